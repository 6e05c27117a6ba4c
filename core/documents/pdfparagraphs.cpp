#include "core/documents/pdfparagraphs.h"

#include "core/base/text.h"
#include "core/documents/cues.h"
#include "core/documents/requirementids.h"
#include "core/documents/splitter.h"

#include <QRegularExpression>

#include <map>
#include <ranges>

namespace core::pdf {
namespace {

/// Farther than this many sizes below a line, no line goes on from it.
constexpr float reach = 2.7F;

float commonest(const std::map<float, qsizetype>& counts, float fallback)
{
    const auto found = std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; });
    return found == counts.end() ? fallback : found->first;
}

bool isNear(float a, float b, float tolerance)
{
    return std::abs(a - b) <= tolerance;
}

class Linker {
public:
    Linker(std::vector<Row> rows, const Body& body)
        : m_rows(std::move(rows))
        , m_body(body)
    {
        for (const Row& row : m_rows) {
            m_left = std::min(m_left, row.lines.front().left);
        }
        const auto hasId
            = [this](const Row& row) { return !isInset(row.lines.front()) && isRequirementId(row.lines.front().text); };
        const auto startsBesideId = [&](const Row& row) {
            return hasId(row) && row.lines.size() > 1 && !row.lines[1].text.front().isLower();
        };
        m_idsAtTop = 10 * std::ranges::count_if(m_rows, startsBesideId) > 8 * std::ranges::count_if(m_rows, hasId);
    }

    std::vector<Paragraph> link()
    {
        for (m_row = 0; m_row < m_rows.size(); ++m_row) {
            std::erase_if(m_open,
                          [&](size_t open) { return m_rows[m_row].y - last(open).y > reach * last(open).size; });
            mendRow();
            addRow();
        }
        return std::move(m_paragraphs);
    }

private:
    /// Whether there is room for a cell to its left.
    bool isInset(const Line& line) const { return line.left > m_left + 4 * line.size; }

    const Line& last(size_t paragraph) const { return m_paragraphs[paragraph].lines.back(); }

    std::optional<size_t> above(const Line& line) const
    {
        std::optional<size_t> best;
        for (const size_t open : m_open) {
            const Line& other = last(open);
            if (other.overlap(line) > 0 && line.y - other.y > 0.5F * line.size
                && (!best || other.y > last(*best).y + 2
                    || (other.y > last(*best).y - 2
                        && other.right - other.left > last(*best).right - last(*best).left))) {
                best = open;
            }
        }
        return best;
    }

    /// What looked like two cells is one line if both lie under a line that runs on into them.
    void mendRow()
    {
        std::vector<Line>& lines = m_rows[m_row].lines;
        for (size_t at = 0; at + 1 < lines.size();) {
            const auto over = above(lines[at]);
            if (over && over == above(lines[at + 1]) && runsOn(last(*over), lines[at]) && goesOn(*over, lines[at])) {
                extend(lines[at], lines[at + 1]);
                lines.erase(lines.begin() + qsizetype(at) + 1);
            } else {
                ++at;
            }
        }
    }

    void addRow()
    {
        const std::vector<Line>& lines = m_rows[m_row].lines;
        std::vector<std::optional<size_t>> overs;
        std::vector<bool> linked;
        for (const Line& line : lines) {
            const auto over = above(line);
            linked.push_back(over && std::ranges::count(overs, over) == 0 && goesOn(*over, line));
            overs.push_back(over);
        }
        for (size_t at = 0; at < lines.size(); ++at) {
            if (linked[at] && !startsTableRow(at, overs, linked)) {
                m_paragraphs[*overs[at]].lines.push_back(lines[at]);
                m_paragraphs[*overs[at]].endsFull = isFull(lines[at], 4 * lines[at].size);
            } else {
                m_open.push_back(m_paragraphs.size());
                m_paragraphs.push_back({{lines[at]}, isFull(lines[at], 4 * lines[at].size)});
                m_hasLeftCell.push_back(at > 0);
            }
        }
    }

    /// Rows of a table may be no farther apart than lines. A cell then starts anew because its neighbour does.
    bool startsTableRow(size_t at, const std::vector<std::optional<size_t>>& overs,
                        const std::vector<bool>& linked) const
    {
        const std::vector<Line>& lines = m_rows[m_row].lines;
        const Paragraph& own = m_paragraphs[*overs[at]];
        if (cues::breaksWord(own.lines.back().text, lines[at].text)) {
            return false;
        }
        const bool opens
            = lines[at].text.front().isUpper() && !isTight(*overs[at], lines[at]) && isRequirementId(lines[0].text);
        if (at > 0 && !linked[0] && (opens || !runsOn(own.lines.back(), lines[at]))
            && (isRequirementId(lines[0].text)
                    ? (m_idsAtTop && (m_hasLeftCell[*overs[at]] || !demands(own) || !isTight(*overs[at], lines[at])))
                        || endsSentence(own.lines.back().text)
                    : m_hasLeftCell[*overs[at]]
                        && (endsSentence(own.lines.back().text) || !overs[0] || own.lines.size() == 1))) {
            return true;
        }
        const auto width = [](const Line& line) { return line.right - line.left; };
        for (size_t other = at + 1; other < lines.size(); ++other) {
            if (!linked[other] && width(lines[other]) > 2 * std::max(width(lines[at]), width(own.lines.back()))
                && !demands(own)) {
                return true;
            }
        }
        return false;
    }

    /// Whether a word of this width would not have fitted on the line, to judge by the lines around it.
    bool isFull(const Line& line, float word) const
    {
        constexpr size_t around = 6;
        float edge = line.right;
        float wall = std::numeric_limits<float>::max();
        const auto near = std::span(m_rows).subspan(m_row - std::min(m_row, around));
        for (const Row& row : near.first(std::min(near.size(), 2 * around))) {
            for (const Line& other : row.lines) {
                wall = other.left > line.right && isNear(other.y, line.y, line.size / 2) ? std::min(wall, other.left)
                                                                                         : wall;
            }
        }
        for (const Row& row : near.first(std::min(near.size(), 2 * around))) {
            for (const Line& other : row.lines) {
                if (other.right < wall && other.left > line.left - 0.3F * line.size
                    && other.left < line.left + 3 * line.size) {
                    edge = std::max(edge, other.right);
                }
            }
        }
        return line.right + word + line.size > edge && line.right - line.left > 6 * line.size
            && (line.words.size() > 1 || isUnspaced(line.text.back()));
    }

    bool isAligned(size_t paragraph, const Line& line) const
    {
        const Line& over = last(paragraph);
        const float slack = 0.3F * line.size;
        if (isNear(line.left, over.left, slack) || isNear(line.left + line.right, over.left + over.right, slack)) {
            return true;
        }
        // A first line may be indented, hang out, or follow a tab.
        return m_paragraphs[paragraph].lines.size() == 1
            && (line.left < over.left + 4 * line.size
                || std::ranges::any_of(over.words, [&](const Word& word) { return isNear(word.left, line.left, 1); }));
    }

    /// No farther below than the lines of a paragraph are, with no room for a table's rule.
    bool isTight(size_t paragraph, const Line& line) const
    {
        return (line.y - last(paragraph).y) / line.size < m_body.leading + 0.02F;
    }

    bool goesOn(size_t paragraph, const Line& line) const
    {
        const Line& over = last(paragraph);
        const float distance = (line.y - over.y) / std::max(line.size, over.size);
        const bool close = distance < m_body.leading + 0.22F;
        if (!isNear(line.size, over.size, (runsOn(over, line) ? 0.2F : 0.07F) * over.size)) {
            return false;
        }
        if (isRequirementId(line.text)
            && (isRequirementId(over.text)
                || (&line == m_rows[m_row].lines.data() && m_rows[m_row].lines.size() > 1))) {
            return false;
        }
        const bool unspaced = isUnspaced(line.text.front());
        const float firstWord = unspaced ? 2 * line.size : line.words.front().right - line.left;
        const bool full = isFull(over, firstWord);
        if (startsItem(line)) {
            // A sentence may wrap before "12." or an id that it cites.
            const Line& first = m_paragraphs[paragraph].lines.front();
            return close && full && over.text.back().isLower() && line.text.front().isLetterOrNumber()
                && line.words.front().font == over.words.back().font && !line.words.front().text.endsWith(u':')
                && (startsItem(first) ? line.left > first.left + 2 : line.left < over.left + 2)
                && !over.text.endsWith(" and"_L1) && !over.text.endsWith(" or"_L1)
                && !line.words.front().text.endsWith(u')');
        }
        if (runsOn(over, line)) {
            return (close && (full || isAligned(paragraph, line)))
                || (full && isAligned(paragraph, line) && distance < m_body.leading + 1);
        }
        const bool isTitle
            = over.isBold() && !line.isBold() && m_paragraphs[paragraph].lines.size() == 1 && !cues::demands(over.text);
        // A narrow cell shows no right edge, and only its lines' distance tells them from the next row.
        const bool narrow = std::max(over.right - over.left, line.right - line.left) < 12 * line.size;
        const bool wraps = narrow ? isTight(paragraph, line)
                && (full || m_hasLeftCell[paragraph]
                    || (isInset(line) && !endsSentence(over.text)
                        && (over.text.front().isLower() || m_paragraphs[paragraph].lines.size() > 1
                            || m_paragraphs[paragraph].lines.front().y <= m_rows.front().y + 2 * line.size)))
                                  : full && !(m_hasLeftCell[paragraph] && line.left < over.left - line.size);
        return close && isAligned(paragraph, line) && !isTitle && (wraps || (full && demands(m_paragraphs[paragraph])))
            && (!endsSentence(over.text) || line.left < over.left + 2 || m_paragraphs[paragraph].lines.size() == 1);
    }

    std::vector<Row> m_rows;
    Body m_body;
    bool m_idsAtTop = false; ///< Beside the first line of their requirement, and not its middle.
    float m_left = std::numeric_limits<float>::max();
    size_t m_row = 0;
    std::vector<Paragraph> m_paragraphs;
    std::vector<bool> m_hasLeftCell; ///< For each paragraph, whether something stands to the left of its first line.
    std::vector<size_t> m_open;
};

} // namespace

bool demands(const Paragraph& paragraph)
{
    constexpr size_t recent = 40;
    return std::ranges::any_of(paragraph.lines | std::views::reverse | std::views::take(recent), cues::demands,
                               &Line::text);
}

bool startsItem(const Line& line)
{
    static const QRegularExpression label(
        uR"(^(?:\((?:[a-z]|[ivx]+)\) |(?:[a-z]|[ivx]+)[.)] |\d+(?:\.\d+)+\.? \p{Lu}|(?:Rationale|Note|NOTE|Example|Verification|Begründung|Hinweis|Anmerkung)(?: \d+)?:))"_s);
    const QString& word = line.words.front().text;
    QStringView bare = word;
    bare = bare.startsWith(u'[') ? bare.sliced(1) : bare;
    bare = bare.endsWith(u']') || bare.endsWith(u':') ? bare.chopped(1) : bare;
    const bool ownFont = line.words.size() > 1 && word.endsWith(u':') && word.front().isUpper()
        && line.words[0].font != line.words[1].font;
    return ownFont || cues::listMarker(line.text).length > 0
        || (line.text.contains(label) && !line.text.startsWith("z. B."_L1) && !line.text.startsWith("d. h."_L1))
        || (line.words.size() > 1 && !line.words[1].text.front().isLower() && isRequirementId(bare));
}

bool runsOn(const Line& line, const Line& next)
{
    static const QRegularExpression unfinished(
        uR"((?:[,，、(]|\b(?:e\.g\.|i\.e\.|the|an?|of|to|in|for|by|with|from|than|be|is|shall|der|die|das|de[mns]|eine[mnrs]?|von|mit|für))$)"_s);
    constexpr qsizetype longest = 8;
    return cues::breaksWord(line.text, next.text) || (next.text.front().isLower() && !endsSentence(line.text))
        || unfinished.match(QStringView(line.text).right(longest)).hasMatch();
}

Body bodyOf(std::span<const Page> pages)
{
    std::map<float, qsizetype> sizes;
    std::map<float, qsizetype> leadings;
    for (const Page& page : pages) {
        for (size_t at = 0; at < page.rows.size(); ++at) {
            for (const Line& line : page.rows[at].lines) {
                sizes[std::round(line.size * 4) / 4] += line.text.size();
                for (const Line& over : at > 0 ? std::span(page.rows[at - 1].lines) : std::span<const Line>()) {
                    const bool wraps = line.text.front().isLower()
                        || (isUnspaced(over.text.back()) && over.text.size() > 25 && over.text.back().isLetter());
                    if (wraps && over.overlap(line) > 0) {
                        ++leadings[std::round((line.y - over.y) / line.size * 100) / 100];
                    }
                }
            }
        }
    }
    return {commonest(sizes, 10), std::clamp(commonest(leadings, 1.3F), 1.1F, reach - 0.3F)};
}

std::vector<Paragraph> paragraphsOf(std::vector<Row> rows, const Body& body)
{
    return Linker(std::move(rows), body).link();
}

} // namespace core::pdf
