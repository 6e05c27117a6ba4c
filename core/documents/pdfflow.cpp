#include "core/documents/pdfflow.h"

#include "core/base/stablesort.h"

#include "core/documents/cues.h"
#include "core/documents/requirementids.h"
#include "core/documents/splitter.h"

namespace core::pdf {
namespace {

using Rows = std::vector<Row>;

/// Where a page is set in two columns: at about its middle, with full lines of running text on either side.
/// A table's cells are told from that by starting their sentences side by side.
std::optional<float> gutterOf(const Rows& rows)
{
    float left = std::numeric_limits<float>::max();
    float right = 0;
    for (const Row& row : rows) {
        left = std::min(left, row.lines.front().left);
        right = std::max(right, row.lines.back().right);
    }
    const float middle = (left + right) / 2;
    const float wide = 0.36F * (right - left);
    std::array<int, 2> full{};
    std::array<int, 2> all{};
    int pairs = 0;
    int starts = 0;
    for (const Row& row : rows) {
        for (const Line& line : row.lines) {
            if (line.right < middle || line.left > middle) {
                ++all.at(line.left > middle);
                full.at(line.left > middle) += line.right - line.left > wide ? 1 : 0;
            }
        }
        const auto opens = [](const Line& line) { return line.text.front().isUpper(); };
        if (row.lines.size() == 2) {
            pairs += opens(row.lines[0]) ? 1 : 0;
            starts += opens(row.lines[0]) && opens(row.lines[1]) ? 1 : 0;
        }
    }
    constexpr int fewest = 6;
    const bool inColumns = full[0] >= fewest && 5 * full[0] > 2 * all[0] && full[1] >= 2 && 4 * full[1] > all[1]
        && (starts < 3 || 5 * starts < 4 * pairs);
    return inColumns ? std::optional(middle) : std::nullopt;
}

/// The page in parts that are each read from top to bottom.
std::vector<Rows> zonesOf(Rows rows)
{
    const auto gutter = gutterOf(rows);
    if (!gutter) {
        return {std::move(rows)};
    }
    std::vector<Rows> zones;
    bool wasAcross = false;
    for (Row& row : rows) {
        const bool across
            = std::ranges::any_of(row.lines, [&](const Line& l) { return l.left < *gutter && l.right > *gutter; });
        if (std::exchange(wasAcross, across) != across || zones.empty()) {
            zones.resize(zones.size() + 2);
        }
        Row second{.y = row.y, .size = row.size};
        if (!across) {
            const auto split = std::ranges::lower_bound(row.lines, *gutter, {}, &Line::left);
            std::move(split, row.lines.end(), std::back_inserter(second.lines));
            row.lines.erase(split, row.lines.end());
        }
        if (!row.lines.empty()) {
            zones[zones.size() - 2].push_back(std::move(row));
        }
        if (!second.lines.empty()) {
            zones.back().push_back(std::move(second));
        }
    }
    return zones;
}

float leftOf(const Paragraph& paragraph)
{
    return std::ranges::min_element(paragraph.lines, {}, &Line::left)->left;
}

float rightOf(const Paragraph& paragraph)
{
    return std::ranges::max_element(paragraph.lines, {}, &Line::right)->right;
}

float topOf(const Paragraph& paragraph)
{
    return paragraph.lines.front().y;
}

Band cellsOf(std::vector<Paragraph> paragraphs)
{
    sortStably(paragraphs, leftOf);
    Band band;
    float right = 0;
    for (Paragraph& paragraph : paragraphs) {
        if (band.empty() || leftOf(paragraph) > right) {
            band.emplace_back();
        }
        right = std::max(right, rightOf(paragraph));
        band.back().push_back(std::move(paragraph));
    }
    for (Cell& cell : band) {
        sortStably(cell, [](const Paragraph& paragraph) { return std::round(topOf(paragraph) / 3); });
    }
    return band;
}

std::vector<Band> bandsOf(std::vector<Paragraph> paragraphs)
{
    std::vector<Band> bands;
    std::vector<Paragraph> beside;
    float bottom = 0;
    for (Paragraph& paragraph : paragraphs) {
        if (!beside.empty() && topOf(paragraph) > bottom) {
            bands.push_back(cellsOf(std::exchange(beside, {})));
        }
        const float end = paragraph.lines.back().y + 0.7F * paragraph.lines.back().size;
        bottom = beside.empty() ? end : std::max(bottom, end);
        beside.push_back(std::move(paragraph));
    }
    if (!beside.empty()) {
        bands.push_back(cellsOf(std::move(beside)));
    }
    return bands;
}

bool isHeader(const Band& band)
{
    return band.size() > 1
        && std::ranges::all_of(band, [](const Cell& cell) { return cell.front().lines.front().isBold(); });
}

/// Footnotes, a figure or a table's repeated header may lie between the two halves of a sentence.
class Seam {
public:
    /// The last `count` bands of `flow` are those of the column before.
    Seam(std::vector<Band>& flow, size_t count, const Body& body)
    {
        const auto isFootnote
            = [&](const Band& band) { return band.back().back().lines.back().size < 0.93F * body.size; };
        for (size_t back = 1; back <= count; ++back) {
            Band& band = flow[flow.size() - back];
            if (back == 1 || !isFootnote(band)) {
                m_ends.push_back(&band);
            }
            if (!isFootnote(band)) {
                break;
            }
        }
    }

    void join(std::vector<Band>& next) const
    {
        for (Band* end : m_ends) {
            for (Cell& cell : *end) {
                joinCell(cell.back(), *end, next);
            }
        }
    }

private:
    static void joinCell(Paragraph& open, const Band& home, std::vector<Band>& next)
    {
        const bool inTable = home.size() > 1;
        const bool isInner = &open != &home.front().back(); // What goes on from it has no cell to its left.
        constexpr size_t mostSkipped = 12;
        const Line& last = open.lines.back();
        if ((endsSentence(last.text) && !runsOn(last, last)) || cues::isCaption(open.lines.front().text)) {
            return;
        }

        bool isFirst = true;
        for (size_t at = 0; at < std::min(next.size(), inTable ? 2 : mostSkipped); ++at) {
            Band& band = next[at];
            const bool newRow = isRequirementId(band.front().front().lines.front().text);
            for (auto cell = band.begin(); cell != band.end() && !newRow && !isHeader(band); ++cell) {
                const Line& first = cell->front().lines.front();
                const bool inPlace = (!inTable && band.size() == 1) || std::abs(first.left - last.left) < 2 * last.size;
                const bool isRest
                    = inTable && cell == band.begin() && isInner && (demands(open) || open.lines.size() > 1);
                const bool fits = isRest
                    || (isFirst ? runsOn(last, first)
                                || (open.endsFull && first.isBold() == last.isBold() && band.size() == 1)
                                : open.endsFull && first.text.front().isLower() && (inTable || band.size() == 1));
                if (inPlace && fits && std::abs(first.size - last.size) < 0.07F * last.size && !startsItem(first)
                    && !cues::isCaption(first.text)) {
                    open.endsFull = cell->front().endsFull;
                    std::ranges::move(cell->front().lines, std::back_inserter(open.lines));
                    cell->erase(cell->begin());
                    std::erase_if(band, [](const Cell& each) { return each.empty(); });
                    std::erase_if(next, [](const Band& each) { return each.empty(); });
                    return;
                }
            }
            isFirst = isFirst && isHeader(band);
        }
    }

    std::vector<Band*> m_ends;
};

} // namespace

std::vector<Band> flowOf(std::vector<Page> pages, const Body& body)
{
    std::vector<Band> flow;
    size_t count = 0;
    for (Page& page : pages) {
        for (Rows& zone : zonesOf(std::move(page.rows))) {
            std::vector<Band> bands = bandsOf(paragraphsOf(std::move(zone), body));
            Seam(flow, count, body).join(bands);
            count = bands.empty() ? count : bands.size();
            std::ranges::move(bands, std::back_inserter(flow));
        }
    }
    return flow;
}

} // namespace core::pdf
