#include "core/documents/pdflines.h"

#include "core/base/stablesort.h"
#include "core/base/text.h"
#include "core/documents/splitter.h"

#include <QRegularExpression>

#include <ranges>
#include <span>

// Fractions in this file are of the font's size.

namespace core::pdf {
namespace {

struct Strip {
    std::vector<Word> words;
    float y = 0;
    float size = 0;
};

/// The word that sets the height and size of those around it. Signs and indexes have their own.
const Word& typical(std::span<const Word> words)
{
    return *std::ranges::max_element(words, {}, [](const Word& word) {
        return word.size * word.size * float(std::min<qsizetype>(word.text.size(), 4))
            + (word.text.front().isLetter() ? 1.0F : 0.0F);
    });
}

void moveWords(Strip& from, Strip& to)
{
    std::ranges::move(from.words, std::back_inserter(to.words));
    from.words.clear();
}

/// Whether all of `minor` is indexes and signs that sit between or beside the words of `main`.
bool belongsTo(const Strip& minor, const Strip& main)
{
    const auto fits = [&](const Word& word) {
        const auto touches = [&](const Word& other) {
            return word.left < other.right + main.size && word.right > other.left - main.size;
        };
        const auto covers = [&](const Word& other) {
            return std::min(word.right, other.right) - std::max(word.left, other.left) > 0.3F * main.size;
        };
        return (word.size < 0.9F * main.size || word.text.size() <= 2) && std::ranges::any_of(main.words, touches)
            && std::ranges::none_of(main.words, covers);
    };
    constexpr size_t most = 20;
    return minor.words.size() <= std::min(most, 2 * main.words.size()) && minor.size <= 1.05F * main.size
        && std::abs(minor.y - main.y) < 0.75F * main.size && std::ranges::all_of(minor.words, fits);
}

std::vector<Strip> stripsOf(std::vector<Word> words)
{
    std::vector<Strip> runs;
    for (size_t first = 0, end = 1; first < words.size(); ++end) {
        const Word& last = words[end - 1];
        if (end == words.size() || std::abs(words[end].y - last.y) > 0.6F * std::max(last.size, words[end].size)
            || !(last.lineGoesOn || std::abs(words[end].left - last.right) < 0.3F * last.size)) {
            const auto run = std::span(words).subspan(first, end - first);
            Strip strip{{}, typical(run).y, typical(run).size};
            std::ranges::move(run, std::back_inserter(strip.words));
            runs.push_back(std::move(strip));
            first = end;
        }
    }
    sortStably(runs, &Strip::y);
    std::vector<Strip> strips;
    for (Strip& run : runs) {
        if (strips.empty() || run.y - strips.back().y > 0.35F * std::min(run.size, strips.back().size)) {
            strips.push_back(std::move(run));
        } else {
            moveWords(run, strips.back());
        }
    }
    for (size_t at = 0; at < strips.size(); ++at) {
        if (at > 0 && belongsTo(strips[at], strips[at - 1])) {
            moveWords(strips[at], strips[at - 1]);
        } else if (at + 1 < strips.size() && belongsTo(strips[at], strips[at + 1])) {
            moveWords(strips[at], strips[at + 1]);
        }
    }
    std::erase_if(strips, [](const Strip& strip) { return strip.words.empty(); });
    for (Strip& strip : strips) {
        sortStably(strip.words, &Word::left);
    }
    return strips;
}

float gapBefore(const Strip& strip, size_t index)
{
    return index == 0 || index >= strip.words.size() ? 0 : strip.words[index].left - strip.words[index - 1].right;
}

/// Tells the space between two cells or columns from a wide one between words.
class Gutters {
public:
    explicit Gutters(const std::vector<Strip>& strips)
        : m_strips(strips)
    {
        for (const Strip& strip : strips) {
            for (size_t index = 0; index < strip.words.size(); ++index) {
                if (isClearStart(strip, index)) {
                    m_starts.push_back(strip.words[index].left);
                }
            }
        }
        std::ranges::sort(m_starts);
    }

    bool liesBefore(size_t row, size_t index) const
    {
        const Strip& strip = m_strips[row];
        const Word& word = strip.words[index];
        const float size = std::max(word.size, strip.words[index - 1].size);
        const float gap = gapBefore(strip, index);
        if (gap < 0.3F * size) {
            return false;
        }
        const float before = gapBefore(strip, index - 1);
        const float after = gapBefore(strip, index + 1);
        const float space = std::min(before > 0 ? before : gap, after > 0 ? after : gap);
        const auto others = startsAt(word.left) - (isClearStart(strip, index) ? 1 : 0);
        if (gap < 0.5F * size && (others < 2 || gap < 1.15F * space)) {
            return false;
        }
        const int open = (isOpen(row, index, -1) ? 1 : 0) + (isOpen(row, index, 1) ? 1 : 0);
        if (isJustified(strip, index) || gap < 0.5F * size) {
            return open == 2 ? others >= 2 || gap > 2.5F * size
                             : open == 1 && others >= 2 && after == 0 && !word.text.front().isLower();
        }
        if (others > 0) {
            return open > 0 || gap > 1.5F * size;
        }
        return gap > 4 * size ? open > 0
                              : open == 2 && gap > 0.9F * size
                && (gap > 3.1F * space || space == gap || !endsSentence(strip.words[index - 1].text));
    }

    /// How many lines or cells of the page clearly start there.
    qsizetype startsAt(float x) const
    {
        return std::ranges::upper_bound(m_starts, x + 0.4F) - std::ranges::lower_bound(m_starts, x - 0.4F);
    }

private:
    /// Justifying a line makes all its spaces alike, and leaves none narrower.
    static bool isJustified(const Strip& strip, size_t index)
    {
        const float gap = gapBefore(strip, index);
        bool repeated = false;
        for (const int step : {-1, 1}) {
            size_t other = index + step;
            for (; std::abs(gapBefore(strip, other) - gap) < 0.06F * gap; other += step) {
                repeated = true;
            }
            if (gapBefore(strip, other) > 0.28F * strip.size && gapBefore(strip, other) < 0.4F * gap) {
                return false;
            }
        }
        return repeated;
    }

    static bool isClearStart(const Strip& strip, size_t index)
    {
        return index == 0
            || (gapBefore(strip, index)
                    > (endsSentence(strip.words[index - 1].text) ? 1.5F : 0.9F) * strip.words[index].size
                && !isJustified(strip, index));
    }

    /// Whether enough of the space before a word goes on in the line above or below.
    bool isOpen(size_t row, size_t index, int step) const
    {
        const Word& word = m_strips[row].words[index];
        const float from = m_strips[row].words[index - 1].right;
        const float enough = std::min(0.6F * word.size, 0.8F * (word.left - from));
        for (size_t other = row + step;
             other < m_strips.size() && std::abs(m_strips[other].y - m_strips[row].y) < 1.9F * word.size;
             other += step) {
            const auto& words = m_strips[other].words;
            auto next = std::ranges::lower_bound(words, from, {}, &Word::left);
            float free = next == words.begin() ? from : std::max(from, std::prev(next)->right);
            for (; next != words.end() && next->left < word.left && next->left - free < enough; ++next) {
                free = next->right;
            }
            if (word.left - free < enough) {
                return false;
            }
        }
        return true;
    }

    const std::vector<Strip>& m_strips;
    std::vector<float> m_starts;
};

/// A raised number is a power after a number or a unit, and otherwise the mark of a footnote.
void write(Line& line)
{
    const Word* previous = nullptr;
    for (Word& word : line.words) {
        const bool close = previous && word.left - previous->right < 0.13F * line.size;
        if (close && word.size < 0.85F * line.size && word.y < line.y - 0.2F * line.size && previous->size > word.size
            && word.text.back().isDigit()) {
            if (!previous->text.back().isDigit()
                && (previous->text.section(u'/', -1).size() > 2 || !previous->text.back().isLetter())) {
                word.text.clear();
                previous = nullptr;
                continue;
            }
            line.text += u'^';
        }
        const bool joined = close || line.text.isEmpty()
            || (!previous && word.text.front().isPunct() && word.text.size() == 1)
            || (previous && previous->size < 0.85F * word.size && QStringView(u".,;:)").contains(word.text.front()))
            || (previous && isUnspaced(line.text.back()) && isUnspaced(word.text.front())
                && word.left - previous->right < 0.45F * line.size);
        if (!joined) {
            line.text += u' ';
        }
        line.text += word.text;
        previous = &word;
    }
    std::erase_if(line.words, [](const Word& word) { return word.text.isEmpty(); });
}

Line lineOf(std::span<const Word> words, int page)
{
    Line line{{words.begin(), words.end()}, {},  words.front().left, words.back().right, typical(words).y,
              typical(words).size,          page};
    if (words.size() > 1 && words.front().text == "o"_L1) {
        line.words.front().text = words[0].font == words[1].font ? u"o"_s : u"◦"_s;
    }
    write(line);
    return line;
}

/// A bullet or a number, which belongs to the text after it however far away that is.
bool isMarker(std::span<const Word> words)
{
    static const QRegularExpression marker(
        uR"(^(?:[^\p{L}\p{N}]|o|\(?(?:\d{1,3}|[a-zA-Z]|[ivx]+)[.)]|[\dA-Z]\d?(?:\.\d{1,3})+\.?)$)"_s);
    return words.size() == 1
        && (words.front().text.contains(marker) || (words.front().bold && words.front().text.toInt() > 0));
}

/// A justified line of few words looks like cells, but has just the width of a line near it.
void mendJustified(std::vector<Row>& rows, const Gutters& gutters)
{
    for (size_t at = 0; at < rows.size(); ++at) {
        std::vector<Line>& lines = rows[at].lines;
        const auto near = std::span(rows).subspan(at - std::min<size_t>(at, 3)) | std::views::take(7);
        const auto hasTwin = [&](float left, float right) {
            return std::ranges::any_of(near | std::views::transform(&Row::lines) | std::views::join,
                                       [&](const Line& other) {
                                           return std::abs(other.left - left) < 1 && std::abs(other.right - right) < 1;
                                       });
        };
        if (lines.size() > 2 && lines.back().words.size() == 1 && lines.back().text.size() > 1
            && lines.back().text.endsWith(u'-') && lines.end()[-2].words.size() == 1) {
            extend(lines.end()[-2], lines.back());
            lines.pop_back();
        }
        for (size_t first = 0; first < lines.size(); ++first) {
            for (size_t last = first + 1; last < lines.size() && gutters.startsAt(lines[last].left) < 4; ++last) {
                if (hasTwin(lines[first].left, lines[last].right)) {
                    for (; last > first; --last) {
                        extend(lines[first], lines[first + 1]);
                        lines.erase(lines.begin() + qsizetype(first) + 1);
                    }
                    break;
                }
            }
        }
    }
}

} // namespace

bool Line::isBold() const
{
    return std::ranges::all_of(words, [](const Word& word) { return word.bold || word.text.size() == 1; })
        && std::ranges::any_of(words, &Word::bold);
}

void extend(Line& line, const Line& more)
{
    line.words.insert(line.words.end(), more.words.begin(), more.words.end());
    line.text += u' ' + more.text;
    line.right = more.right;
}

Page arrange(PageWords words, int number)
{
    const std::vector<Strip> strips = stripsOf(std::move(words.words));
    const Gutters gutters(strips);
    Page page{.height = words.height};
    for (size_t index = 0; index < strips.size(); ++index) {
        const std::span all(strips[index].words);
        Row row{.y = strips[index].y, .size = typical(all).size};
        for (size_t first = 0, end = 1; first < all.size(); ++end) {
            const auto part = all.subspan(first, end - first);
            if (end == all.size()
                || (gutters.liesBefore(index, end)
                    && !(isMarker(part) && gapBefore(strips[index], end) < 4 * row.size
                         && !all[end].text.front().isDigit()))) {
                row.lines.push_back(lineOf(part, number));
                row.text += (first == 0 ? QString() : u" "_s) + row.lines.back().text;
                first = end;
            }
        }
        page.rows.push_back(std::move(row));
    }
    mendJustified(page.rows, gutters);
    return page;
}

} // namespace core::pdf
