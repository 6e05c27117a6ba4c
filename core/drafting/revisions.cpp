#include "core/drafting/revisions.h"

#include "core/drafting/phrase.h"

namespace core::drafting {
namespace {

bool titlesHistory(const QString& title)
{
    static const auto wording = pattern(
        uR"(^(?:(?:appendix|annex) \w+\W+|[A-Z]?[\d.]+ )?(?:document )?)"
        "(?:(?:revision|version|change|amendment|document) ?(?:history|log|record|summary)|revisions|amendments"
        "|(?:history|record|list|summary|table) of (?:changes|revisions|amendments)|changes (?:since|from) .+)[:.]?$");
    return title.contains(wording);
}

/// Requirements have versions and dates too, so a table with any other column needs a title that says what it is.
bool headsHistory(const QString& header, bool titled)
{
    static const auto version = pattern(uR"(\b(?:ver(?:sion)?|rev(?:ision)?|issue|edition)\b)");
    static const auto date = pattern(uR"(\bdated?\b)");
    static const auto usualWords
        = pattern(uR"(\b(?:ver(?:sion)?|rev(?:ision)?|issue|edition|dated?|no|number|authors?|editors?|by|changes?)"
                  "|changed|comments?|description|summary|remarks?|notes?|reason|of|for|sections?|pages?|affected"
                  "|status|approved|initials)\\b|\\W");
    return titled ? header.contains(version) || header.contains(date)
                  : header.contains(version) && header.contains(date) && QString(header).remove(usualWords).isEmpty();
}

} // namespace

std::vector<bool> recordsRevisions(const Document& document)
{
    static const auto obligation = pattern(uR"(\b(?:shall|must)\b)");
    std::vector<bool> titled;
    std::ranges::transform(document.sections, std::back_inserter(titled), titlesHistory, &Section::title);

    std::vector<bool> records;
    bool inHistoryTable = false;
    auto block = document.blocks.begin();
    for (const Sentence& sentence : document.sentences) {
        const bool isTitled = titled[size_t(sentence.section)];
        for (; block != document.blocks.end() && block->span.begin <= sentence.span.begin; ++block) {
            if (block->kind != BlockKind::TableRow) {
                inHistoryTable = block->kind == BlockKind::TableHeader
                    && headsHistory(block->span.in(document.text).toString(), isTitled);
            }
        }
        // "Change log" may also be the title of a product's feature, whose rules stand.
        records.push_back(inHistoryTable
                          || (isTitled && !sentence.span.in(document.text).toString().contains(obligation)));
    }
    return records;
}

} // namespace core::drafting
