#include "core/documents/leadins.h"

#include "core/base/text.h"
#include "core/documents/cues.h"
#include "core/documents/resplit.h"

#include <QRegularExpression>

namespace core {
namespace {

const QRegularExpression& tableName()
{
    static const QRegularExpression name(uR"((?:\b[Tt]able|\bTabelle|表)\s?([A-Z]?[-.]?\d+(?:[-.]\d+)*))"_s);
    return name;
}

bool pointsAhead(QStringView sentence)
{
    static const QRegularExpression cue(
        uR"(\b(?:the following|as follows|these|list(?:s|ed)?|table|tabelle|folgt)\b|\bbelow(?:[.,;:)]| (?:is|are|shall|must)\b)|folgende|nachstehend|下列|以下|如下|下表|表\s?\d)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return cue.match(sentence).hasMatch();
}

bool endsInFullStop(QStringView text)
{
    static const QRegularExpression stop(uR"([.!?。！？]["'”’)）]*$)"_s);
    return stop.match(text.right(4)).hasMatch();
}

/// Whether a line goes on from the one before it, as "the door opens" and "(a) …" do.
bool goesOn(QStringView line)
{
    static const QRegularExpression start(uR"(^(?:\p{Ll}|[(（]?\w{1,3}[)）]))"_s);
    return start.match(line.left(6)).hasMatch();
}

bool isOfTable(const Block* block)
{
    return block && (block->kind == BlockKind::TableHeader || block->kind == BlockKind::TableRow);
}

int depthOf(const Block* block)
{
    return !block || block->kind == BlockKind::Heading ? 0 : block->level;
}

/// The number in a table's caption, or nothing.
QString captionNumber(const Block* block, QStringView text)
{
    const QStringView line = block && !isOfTable(block) ? block->span.in(text) : QStringView();
    const auto match = tableName().match(line.left(40));
    const bool isCaption = match.capturedStart() == 0 && (match.capturedEnd() == line.size() || cues::isCaption(line));
    return isCaption ? match.captured(1) : QString();
}

size_t hashOf(const std::vector<Span>& lines, QStringView text)
{
    size_t hash = 0;
    for (const Span line : lines) {
        hash = qHashMulti(0, hash, line.in(text));
    }
    return hash;
}

} // namespace

LeadIns::LeadIns(const Document& document)
    : m_document(document)
    , m_innermost(document.blocks.size(), -1)
{
    std::ranges::transform(allSentences(document), std::back_inserter(m_sentences), &Sentence::span);
    const auto textAt = [&](int index) { return block(index)->span.in(document.text); };
    const auto endOf = [&](int index, const auto& belongs) {
        while (block(index) && belongs(index)) {
            ++index;
        }
        return index;
    };
    QMultiHash<QString, int> tables;
    for (int first = 0, tableEnd = 0; block(first); ++first) {
        const Block* before = block(first - 1);
        if (isOfTable(block(first)) && first >= tableEnd) {
            // A header may be repeated on each page. Any other begins the next table.
            tableEnd = endOf(first + 1, [&](int at) {
                return block(at)->kind == BlockKind::TableRow
                    || (isOfTable(block(at))
                        && (block(at - 1)->kind == BlockKind::TableHeader || textAt(at) == textAt(first)));
            });
            const QString above = captionNumber(before, document.text);
            const bool mayBeBelow = above.isEmpty() && !isOfTable(block(tableEnd + 1));
            if (const QString number = mayBeBelow ? captionNumber(block(tableEnd), document.text) : above;
                !number.isEmpty()) {
                tables.insert(number, int(m_listings.size()));
            }
            add(first - (above.isEmpty() ? 1 : 2), first, tableEnd);
        } else if (block(first)->kind == BlockKind::ListItem && depthOf(block(first)) > depthOf(before)) {
            add(first - 1, first, endOf(first, [&](int at) { return depthOf(block(at)) > depthOf(before); }));
        } else if (before && !goesOn(textAt(first - 1)) && textAt(first - 1).endsWith(u':')) {
            const int end
                = endOf(first, [&](int at) { return block(at)->kind == BlockKind::Paragraph && goesOn(textAt(at)); });
            if (end > first) {
                add(first - 1, first, end);
            }
        }
    }
    if (!tables.isEmpty()) {
        findReferences(tables);
    }
}

void LeadIns::add(int lead, int first, int end)
{
    const QStringView text = m_document.text;
    const int index = int(m_listings.size());
    Listing listing{.outer = m_innermost[size_t(first)]};
    if (block(first)->kind == BlockKind::TableHeader) {
        listing.header = block(first)->span;
    }
    for (int at = first; at < end; ++at) {
        m_innermost[size_t(at)] = index;
        if (at == first || block(at)->span.in(text) != listing.header.in(text)) {
            listing.lines.push_back(block(at)->span);
        }
    }
    if (block(lead) && !isOfTable(block(lead))) {
        const Span paragraph = block(lead)->span;
        const bool isOpen
            = !endsInFullStop(paragraph.in(text)) || (!isOfTable(block(first)) && goesOn(block(first)->span.in(text)));
        const auto last = std::ranges::lower_bound(m_sentences, paragraph.end, {}, &Span::begin);
        for (auto at = std::ranges::upper_bound(m_sentences, paragraph.begin, {}, &Span::end); at < last; ++at) {
            if ((isOpen && at + 1 == last) || pointsAhead(at->in(text))) {
                // A person may have joined it with the first item.
                listing.leadIns.push_back({at->begin, std::min(at->end, paragraph.end)});
                m_introduced.insert(at->begin, index);
            }
        }
    }
    listing.leadInsHash = hashOf(listing.leadIns, text);
    listing.linesHash = hashOf(listing.lines, text);
    m_listings.push_back(std::move(listing));
}

void LeadIns::findReferences(const QMultiHash<QString, int>& tables)
{
    for (const Span sentence : m_sentences) {
        for (const auto& match : tableName().globalMatch(sentence.in(m_document.text))) {
            // Of tables that share a number, none is known to be meant.
            const auto table = tables.constFind(match.captured(1));
            if (table != tables.constEnd() && tables.count(table.key()) == 1
                && !m_introduced.contains(sentence.begin, *table)
                && captionNumber(block(blockAt(sentence.begin)), m_document.text) != table.key()) {
                m_introduced.insert(sentence.begin, *table);
            }
        }
    }
}

int LeadIns::blockAt(int offset) const
{
    return int(&m_document.blockOf({.span = {offset, offset}}) - m_document.blocks.data());
}

const Block* LeadIns::block(int index) const
{
    return size_t(index) < m_document.blocks.size() ? &m_document.blocks[size_t(index)] : nullptr;
}

bool LeadIns::needsHeader(const Listing& listing, Span sentence) const
{
    // A cell that states a requirement says the same under any header.
    const QStringView words = sentence.in(m_document.text);
    return listing.header.length() > 0 && (words.contains(cellSeparator) || !cues::demands(words));
}

std::vector<Span> LeadIns::surroundingsOf(Span sentence) const
{
    std::vector<Span> spans;
    for (int at = m_innermost[size_t(blockAt(sentence.begin))]; at >= 0; at = m_listings[size_t(at)].outer) {
        const Listing& listing = m_listings[size_t(at)];
        std::ranges::copy(listing.leadIns, std::back_inserter(spans));
        if (needsHeader(listing, sentence)) {
            spans.push_back(listing.header);
        }
    }
    for (const int at : m_introduced.values(sentence.begin)) {
        std::ranges::copy(m_listings[size_t(at)].lines, std::back_inserter(spans));
    }
    return spans;
}

size_t LeadIns::fingerprintOf(Span sentence) const
{
    size_t sum = 0;
    for (int at = m_innermost[size_t(blockAt(sentence.begin))]; at >= 0; at = m_listings[size_t(at)].outer) {
        const Listing& listing = m_listings[size_t(at)];
        sum += listing.leadInsHash + (needsHeader(listing, sentence) ? qHash(listing.header.in(m_document.text)) : 0);
    }
    for (const int at : m_introduced.values(sentence.begin)) {
        sum += m_listings[size_t(at)].linesHash;
    }
    return sum;
}

QStringList LeadIns::passageOf(const std::vector<Span>& sentences) const
{
    std::vector<Span> spans = sentences;
    for (const Span sentence : sentences) {
        std::ranges::copy(surroundingsOf(sentence), std::back_inserter(spans));
    }
    std::ranges::sort(spans, {}, [](Span span) { return std::pair(span.begin, -span.end); });
    QStringList lines;
    int end = 0;
    for (const Span span : spans) {
        if (span.begin >= end) {
            const Block& around = *block(blockAt(span.begin));
            const bool opensItem = around.kind == BlockKind::ListItem && around.span.begin == span.begin;
            lines << (opensItem ? u"• "_s : QString()) + span.in(m_document.text).toString().replace(u'\n', u' ');
            end = span.end;
        }
    }
    return lines;
}

} // namespace core
