#include "core/documents/pdffurniture.h"

#include "core/documents/cues.h"
#include "core/documents/furniture.h"
#include "core/documents/splitter.h"

#include <QSet>

#include <map>

namespace core::pdf {
namespace {

enum class Edge { Top, Bottom };

/// The row of a page that is nearest to an edge.
struct Outermost {
    Page* page = nullptr;
    const Row* row = nullptr;
    QString key;
    bool apart = false; ///< More than a line's space lies between it and the rest.
};

/// By their distance from the edge.
std::vector<std::vector<Outermost>> outermostRows(std::vector<Page>& pages, Edge edge, float bodySize)
{
    std::multimap<float, Outermost> rows;
    for (Page& page : pages) {
        if (page.rows.empty()) {
            continue;
        }
        const size_t at = edge == Edge::Top ? 0 : page.rows.size() - 1;
        const size_t inner = edge == Edge::Top ? 1 : at - 1;
        const Row& row = page.rows[at];
        const float distance = edge == Edge::Top ? row.y : page.height - row.y;
        const bool apart = inner >= page.rows.size() || std::abs(page.rows[inner].y - row.y) > 1.8F * bodySize;
        if (distance < 0.2F * page.height) {
            rows.insert({distance, {&page, &row, furniture::runningKey(row.text), apart}});
        }
    }
    std::vector<std::vector<Outermost>> levels;
    float level = 0;
    for (const auto& [distance, row] : rows) {
        if (levels.empty() || distance - level > 2) {
            levels.emplace_back();
            level = distance;
        }
        levels.back().push_back(row);
    }
    return levels;
}

/// A head may name the chapter, and then is not repeated often. It is known by standing where repeated ones do.
std::vector<Page*> pagesWithFurniture(const std::vector<Outermost>& level, qsizetype pages, float bodySize,
                                      bool isOutermost)
{
    QHash<QString, qsizetype> keys;
    QHash<QString, qsizetype> texts;
    for (const Outermost& each : level) {
        ++keys[each.key];
        ++texts[each.row->text];
    }
    const auto isProse = [](const Row& row) { return endsSentence(row.text) || cues::demands(row.text); };
    const auto isRepeated = [&](const Outermost& each) {
        const qsizetype times = keys[each.key];
        if (isProse(*each.row) || each.row->size > 1.15F * bodySize) {
            // Requirements may differ in nothing but their numbers.
            return times > 1 && 2 * times > pages && (each.apart || each.row->size < 0.95F * bodySize)
                && (texts[each.row->text] == times
                    || (!cues::demands(each.row->text) && each.row->size < 0.95F * bodySize));
        }
        return times > 1 && (each.apart || (2 * times > pages && !each.row->text.front().isLower()));
    };
    const bool isMargin = 2 * std::ranges::count_if(level, isRepeated) >= std::ssize(level)
        && 10 * std::ranges::count_if(level, &Outermost::apart) >= 9 * std::ssize(level)
        && 3 * std::ssize(level) > pages;
    std::vector<Page*> found;
    for (const Outermost& each : level) {
        const bool common
            = 2 * keys[each.key] > pages || isMargin || (isOutermost && each.row->size < 0.95F * bodySize);
        if ((isRepeated(each) && common) || (each.apart && furniture::isPageNumber(each.row->text))
            || (isMargin && isOutermost && each.apart && !isProse(*each.row) && each.row->size < 1.05F * bodySize)) {
            found.push_back(each.page);
        }
    }
    return found;
}

void dropMargins(std::vector<Page>& pages, Edge edge, float bodySize)
{
    constexpr int mostRows = 6;
    const qsizetype printed = std::ranges::count_if(pages, [](const Page& page) { return !page.rows.empty(); });
    for (int round = 0; round < mostRows; ++round) {
        for (const auto& level : outermostRows(pages, edge, bodySize)) {
            for (Page* page : pagesWithFurniture(level, printed, bodySize, round == 0)) {
                page->rows.erase(edge == Edge::Top ? page->rows.begin() : page->rows.end() - 1);
            }
        }
    }
}

/// A long table repeats its header at the top of each page, perhaps between the halves of a sentence.
void dropRepeatedHeaders(std::vector<Page>& pages)
{
    const auto mayBeHeader = [](const Row& row) {
        return row.lines.size() > 1 && std::ranges::none_of(row.text, [](QChar c) { return c.isDigit(); })
            && std::ranges::all_of(
                   row.lines, [](const Line& line) { return !line.text.front().isLower() && line.words.size() < 5; })
            && !cues::demands(row.text);
    };
    QSet<QString> seen;
    for (Page& page : pages) {
        if (!page.rows.empty() && seen.contains(page.rows.front().text)) {
            page.rows.erase(page.rows.begin());
        }
        for (const Row& row : page.rows) {
            if (mayBeHeader(row)) {
                seen << row.text;
            }
        }
    }
}

void dropContents(std::vector<Page>& pages)
{
    QList<QStringView> texts;
    for (const Page& page : pages) {
        for (const Row& row : page.rows) {
            texts << row.text;
        }
    }
    const std::vector<bool> contents = furniture::contentsAmong(texts);
    size_t index = 0;
    for (Page& page : pages) {
        std::erase_if(page.rows, [&](const Row&) { return contents[index++]; });
    }
}

} // namespace

void dropFurniture(std::vector<Page>& pages, float bodySize)
{
    dropMargins(pages, Edge::Top, bodySize);
    dropMargins(pages, Edge::Bottom, bodySize);
    dropRepeatedHeaders(pages);
    dropContents(pages);
}

} // namespace core::pdf
