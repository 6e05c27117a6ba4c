#include "core/documents/requirementids.h"

#include "core/base/text.h"
#include "core/documents/cues.h"

#include <QRegularExpression>
#include <QSet>

namespace core {
namespace {

/// The stem, and the number with what follows it.
constexpr QStringView idPattern
    = uR"(((?=[a-z]{0,2}[A-Z])[A-Za-z]{1,16}+(?:[-_.][A-Za-z]{1,16}+){0,6}+[-_.]?)\d++(?:[-_.]?[A-Za-z\d]++){0,6}+)";

struct Candidate {
    size_t block = 0;
    Span id;
    Span taken; ///< The id with its brackets and punctuation.
    QStringView family;
    bool clear = false; ///< It cannot be the start of the sentence.
    bool marked = false; ///< By brackets or a colon.
};

Span spanOf(const QRegularExpressionMatch& match, int group, int offset)
{
    return {offset + int(match.capturedStart(group)), offset + int(match.capturedEnd(group))};
}

std::optional<Candidate> candidateIn(const Document& document, size_t index)
{
    static const QRegularExpression leading(
        uR"(^(?:\d{1,4} \| )?[\[(【]?(%1|\d{1,2}(?:\.\d{1,3})+)([\])】]?[:：]|[\])】])?\.?( \| | [-–—] |$| |(?<=[：】]))(?!\p{Ll}+\b|(?i:shall|must|should|may|muss|soll)\b|[=<>≤≥(]))"_s
            .arg(idPattern));
    static const QRegularExpression trailing(uR"((?<=[.。] |。)[\[(](%1)[\])]$)"_s.arg(idPattern));
    static const QRegularExpression opening(
        uR"(^(?:(?:The|An?|All|Each|Every|If|When|While|Upon|After|It|Der|Die|Das|Eine?|Wenn|Bei|Nach) |\p{Han}))"_s);
    const Block& block = document.blocks[index];
    const QStringView text = block.span.in(document.text);
    const int at = block.span.begin;
    if (block.label.length() > 0 || block.kind == BlockKind::TableHeader) {
        return std::nullopt;
    }
    constexpr qsizetype reach = 100;
    if (const auto match = leading.match(text.left(reach)); match.hasMatch()) {
        const bool isClause
            = !match.hasCaptured(2) || (match.capturedLength(2) == 2 && match.capturedView(2).endsWith(u'.'));
        const bool opens = opening.match(text.sliced(match.capturedEnd()).left(reach)).hasMatch();
        if (isClause && (block.kind == BlockKind::Heading || !(opens || cues::demands(text)))) {
            return std::nullopt;
        }
        const bool marked = match.hasCaptured(3);
        const bool apart = match.capturedView(4) != u" " || block.kind == BlockKind::Heading;
        if (!isClause && !marked && !apart && !opens && !isRequirementId(match.capturedView(1))) {
            return std::nullopt;
        }
        return Candidate{index,
                         spanOf(match, 1, at),
                         spanOf(match, 0, at),
                         match.capturedView(2),
                         marked || opens || (apart && !isClause),
                         marked};
    }
    if (text.endsWith(u']') || text.endsWith(u')')) {
        const QStringView end = text.right(reach);
        const int from = block.span.end - int(end.size());
        if (const auto match = trailing.match(end); match.hasMatch() && !match.capturedView(2).back().isLetter()) {
            return Candidate{index, spanOf(match, 1, from), spanOf(match, 0, from), match.capturedView(2), true, true};
        }
    }
    return std::nullopt;
}

/// Whether the requirement's text is in the blocks that follow.
bool standsAbove(const Document& document, const Candidate& candidate)
{
    const Block& block = document.blocks[candidate.block];
    return block.kind == BlockKind::Heading || candidate.taken == block.span;
}

void keepFamiliesOfIds(const Document& document, std::vector<Candidate>& candidates)
{
    static const QRegularExpression telling(uR"((?i)req|^(?:N?FR|SRS|SYS|ANF)\b)"_s);
    struct Family {
        QSet<QStringView> ids;
        bool clear = false;
        bool marked = false;
        bool demanding = false;
    };
    QHash<QStringView, Family> families;
    for (const Candidate& each : candidates) {
        Family& family = families[each.family];
        const size_t body = std::min(each.block + (standsAbove(document, each) ? 1 : 0), document.blocks.size() - 1);
        const QStringView text = document.blocks[body].span.in(document.text);
        const bool told = telling.match(each.family).hasMatch();
        family.ids << each.id.in(document.text);
        family.clear |= each.clear || told;
        family.marked |= each.marked || told;
        family.demanding = family.demanding || told || cues::demands(text) || text.contains(u" must ");
    }
    std::erase_if(candidates, [&](const Candidate& each) {
        const Family& family = families[each.family];
        return !family.clear || !family.demanding || (family.ids.size() < 2 && !family.marked);
    });
}

void label(Document& document, const Candidate& candidate, size_t limit)
{
    Block& own = document.blocks[candidate.block];
    own.label = candidate.id;
    const bool above = standsAbove(document, candidate);
    for (size_t index = candidate.block + 1; index < limit; ++index) {
        Block& block = document.blocks[index];
        if (block.kind == BlockKind::Heading || block.label.length() > 0 || !(above || block.level > own.level)) {
            return;
        }
        block.label = candidate.id;
    }
}

void takeOutOfSentences(Document& document, const std::vector<Candidate>& candidates)
{
    auto candidate = candidates.begin();
    for (Sentence& sentence : document.sentences) {
        while (candidate != candidates.end() && candidate->taken.end <= sentence.span.begin) {
            ++candidate;
        }
        if (candidate != candidates.end() && candidate->taken.begin <= sentence.span.begin) {
            sentence.span.begin = candidate->taken.end;
        }
    }
    std::erase_if(document.sentences, [](const Sentence& sentence) { return sentence.span.length() <= 0; });
    const Sentence* previous = nullptr;
    for (Sentence& sentence : document.sentences) {
        sentence.id = previous && previous->section == sentence.section ? previous->id + 1 : 0;
        previous = &sentence;
    }
}

} // namespace

bool isRequirementId(QStringView text)
{
    static const QRegularExpression id(uR"(^%1$)"_s.arg(idPattern));
    static const QRegularExpression distinct(uR"([-_.]\d|\d{3})"_s);
    return id.match(text).hasMatch() && distinct.match(text).hasMatch();
}

void findRequirementIds(Document& document)
{
    std::vector<Candidate> candidates;
    for (size_t index = 0; index < document.blocks.size(); ++index) {
        if (const auto candidate = candidateIn(document, index)) {
            candidates.push_back(*candidate);
        }
    }
    keepFamiliesOfIds(document, candidates);
    for (size_t index = 0; index < candidates.size(); ++index) {
        label(document, candidates[index],
              index + 1 < candidates.size() ? candidates[index + 1].block : document.blocks.size());
    }
    takeOutOfSentences(document, candidates);
}

} // namespace core
