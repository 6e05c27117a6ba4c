#include "core/documents/furniture.h"

#include "core/base/text.h"
#include "core/documents/cues.h"
#include "core/documents/splitter.h"

#include <QRegularExpression>

namespace core::furniture {
namespace {

struct Entry {
    int page = 0; ///< 0 for a Roman numeral.
    bool dotted = false;
};

std::optional<Entry> entryIn(QStringView line)
{
    static const QRegularExpression ending(uR"((?:((?:[.·…_] ?){3})|\s)\s*(?:[A-Z\d]{1,2}-)?(\d{1,4}|[ivx]{1,6})$)"_s);
    constexpr qsizetype reach = 40;
    if (line.isEmpty() || !(line.back().isDigit() || QStringView(u"ivx").contains(line.back()))) {
        return std::nullopt;
    }
    const auto match = ending.match(line.right(reach));
    if (!match.hasMatch() || (!match.hasCaptured(1) && cues::demands(line))) {
        return std::nullopt;
    }
    return Entry{match.capturedView(2).toInt(), match.hasCaptured(1)};
}

bool isIndex(QStringView title)
{
    return title.startsWith(u"Index", Qt::CaseInsensitive);
}

/// The end of the entries from `first` on. Their pages ascend, and one may wrap over three lines.
qsizetype endOfEntries(const QList<QStringView>& lines, qsizetype first, int& dotted)
{
    constexpr qsizetype mostWrapped = 2;
    qsizetype end = first;
    int page = 0;
    for (qsizetype at = first; at < lines.size() && at - end <= mostWrapped; ++at) {
        const auto entry = entryIn(lines[at]);
        if (entry && (entry->page >= page || (entry->dotted && dotted > 3))
            && (entry->dotted || dotted == 0 || at == end)) {
            page = entry->page;
            dotted += entry->dotted ? 1 : 0;
            end = at + 1;
        } else if (endsSentence(lines[at]) || cues::demands(lines[at]) || isContentsTitle(lines[at])) {
            break;
        }
    }
    return end;
}

} // namespace

bool isPageNumber(QStringView line)
{
    static const QRegularExpression number(
        uR"(^[-–—\[( ]*(?:(?:Page|Seite|S\.|第) ?)?(?:\d{1,4}|[ivx]{1,6})(?: ?页)?(?:[ ，,]*(?:of|von|/|共) ?\d{1,4}(?: ?页)?)?[-–—\]) ]*$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return number.match(line).hasMatch();
}

QString runningKey(QStringView line)
{
    static const QRegularExpression changing(uR"([\d\s]+|\b[ivx]+\b)"_s);
    return line.toString().remove(changing);
}

bool isContentsTitle(QStringView line)
{
    static const QRegularExpression title(
        uR"(^(?:(?:Table of )?Contents|(?:List|Table) of (?:Figures|Tables)|Index|Inhalt|(?:Inhalts|Abbildungs|Tabellen)verzeichnis|目 ?[录次錄]):?$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return title.match(line).hasMatch();
}

bool isEntryUnder(QStringView title, QStringView line)
{
    constexpr qsizetype longest = 100;
    if (entryIn(line)) {
        return true;
    }
    // "Contents" alone may as well head a packing list.
    const bool plain
        = title.startsWith(u"Contents", Qt::CaseInsensitive) || title.endsWith(u"halt", Qt::CaseInsensitive);
    return !endsSentence(line) && !cues::demands(line) && (line.size() < longest || isIndex(title))
        && (!plain || cues::depthOfNumber(line) > 1);
}

std::vector<bool> contentsAmong(const QList<QStringView>& lines)
{
    constexpr int fewestUntitled = 5;
    std::vector<bool> contents(size_t(lines.size()));
    for (qsizetype at = 0; at < lines.size(); ++at) {
        const bool titled = isContentsTitle(lines[at]) && !isIndex(lines[at]);
        if (!titled && !entryIn(lines[at]).value_or(Entry()).dotted) {
            continue;
        }
        int dotted = 0;
        const qsizetype end = endOfEntries(lines, titled ? at + 1 : at, dotted);
        if (titled ? end > at + 1 : dotted >= fewestUntitled) {
            // A chapter's own entry often has no dots.
            const qsizetype first = !titled && at > 0 && entryIn(lines[at - 1]) ? at - 1 : at;
            std::fill(contents.begin() + first, contents.begin() + end, true);
            at = end - 1;
        }
    }
    return contents;
}

} // namespace core::furniture
