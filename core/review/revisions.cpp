#include "core/review/revisions.h"

#include "core/base/stablesort.h"
#include "core/base/text.h"
#include "core/documents/leadins.h"
#include "core/project/rewrittentext.h"

#include <map>

namespace core {
namespace {

constexpr qsizetype mostLinesShownWhole = 8;

/// The first line and those that `other` lacks, with an ellipsis for the rest.
QString withoutCommonLines(const QStringList& lines, const QStringList& other)
{
    const QSet<QString> common(other.begin(), other.end());
    QStringList kept;
    for (const QString& line : lines) {
        if (kept.isEmpty() || !common.contains(line)) {
            kept << line;
        } else if (kept.back() != u'…') {
            kept << u"…"_s;
        }
    }
    return kept.join(u'\n');
}

Wordings comparePassages(const QString& passage, const QStringList& now)
{
    const QStringList before = linesOfPassage(passage);
    if (std::max(before.size(), now.size()) > mostLinesShownWhole) {
        // If only their order changed, nothing would be left to see.
        if (Wordings few{withoutCommonLines(before, now), withoutCommonLines(now, before)}; few.before != few.now) {
            return few;
        }
    }
    return {before.join(u'\n'), now.join(u'\n')};
}

/// From where each sentence of a version ends, to it and to where it was in the version before.
using Origins = std::map<int, std::pair<Span, Span>>;

Origins originsOf(const Succession& step)
{
    Origins origins;
    for (const auto& [from, to] : step.moves) {
        origins[to + from.length()] = {{to, to + from.length()}, from};
    }
    for (const auto& rewrite : step.rewrites) {
        if (!rewrite.isRemoval()) {
            origins[rewrite.to.end] = {rewrite.to, rewrite.from};
        }
    }
    return origins;
}

/// Whether `step` starts from the text that `origins` are of. One that was undone does not.
bool startsFrom(const Succession& step, const Origins& origins)
{
    return std::ranges::all_of(origins, [&](const auto& origin) {
        const Span span = origin.second.first;
        const auto move = std::ranges::upper_bound(step.moves, span.begin, {}, [](auto each) { return each.from.end; });
        return step.rewriteOf(span) || (move != step.moves.end() && move->from.begin < span.end);
    });
}

/// For each of the document's successions, the current sentences that it added.
std::vector<std::vector<int>> addedSentences(const DocumentRecord& document)
{
    const auto steps = document.successions();
    std::vector<std::vector<int>> added(steps.size());
    std::vector<std::pair<int, Span>> traced;
    for (int sentence = 0; !steps.empty() && sentence < document.content().sentenceCount(); ++sentence) {
        traced.emplace_back(sentence, document.content().sentences[size_t(sentence)].span);
    }
    for (size_t step = 0; step < steps.size(); ++step) {
        const Origins origins = originsOf(*steps[step]);
        if (step > 0 && !startsFrom(*steps[step - 1], origins)) {
            break;
        }
        for (const auto& [sentence, span] : std::exchange(traced, {})) {
            const auto origin = origins.upper_bound(span.begin);
            if (origin != origins.end() && origin->second.first.begin < span.end) {
                traced.emplace_back(sentence, origin->second.second);
            } else {
                added[step].push_back(sentence);
            }
        }
    }
    return added;
}

} // namespace

std::vector<const Event*> earlierWork(const View& view, const DocumentRecord& document, int sentence)
{
    std::vector<const Event*> work;
    std::vector<const Event*> proposals;
    for (const Event* event : document.outdatedAt(sentence)) {
        if (event->author == view.viewer() ? isCardWork(event->kind) : isApproval(event->kind)) {
            work.push_back(event);
        } else if (event->kind == Kind::Proposal || event->kind == Kind::Truth) {
            proposals.push_back(event);
        }
    }
    sortStably(work, [&](const Event* event) { return event->author != view.viewer(); });
    return work.empty() ? proposals : work;
}

QString versionSummary(const View& view, const DocumentRecord& document)
{
    const auto steps = document.successions();
    if (steps.empty()) {
        return {};
    }
    const Succession& step = *steps.front();
    const auto removed = std::ranges::count_if(step.rewrites, &Succession::Rewrite::isRemoval);
    const auto changed = std::ssize(step.rewrites) - removed;
    const auto all = std::ssize(document.content().sentences) + std::ssize(document.content().excluded);
    int returned = 0;
    for (int sentence = 0; sentence < document.content().sentenceCount(); ++sentence) {
        returned += !earlierWork(view, document, sentence).empty() && ownWork(view, document, sentence).empty() ? 1 : 0;
    }
    const QString summary = tr("Sentences: %1 unchanged, %2 changed, %3 new and %4 removed.")
                                .arg(step.moves.size())
                                .arg(changed)
                                .arg(std::max<qsizetype>(0, all - std::ssize(step.moves) - changed))
                                .arg(removed);
    return returned == 0 ? summary
                         : summary + u' '
            + counted(returned, tr("%1 card is back in the queue."), tr("%1 cards are back in the queue."));
}

Wordings wordingsOf(const QString& before, const QString& words, const Document& document,
                    const std::vector<int>& sentences)
{
    if (!isPassage(before)) {
        return {before, words};
    }
    std::vector<Span> spans;
    std::ranges::transform(sentences, std::back_inserter(spans),
                           [&](int sentence) { return document.sentences[size_t(sentence)].span; });
    return comparePassages(before, LeadIns(document).passageOf(spans));
}

QString Revision::label() const
{
    return std::array{tr("New"), tr("Changed"), tr("Its list or lead-in changed"), tr("Removed")}.at(size_t(is));
}

std::vector<Revision> revisionsOf(const View& view, const Glossary& glossary, const DocumentRecord& document,
                                  size_t versions)
{
    QHash<QString, QStringList> formulas;
    for (const Event* event : document.outdated()) {
        if (isApproval(event->kind) || event->kind == Kind::Truth) {
            QStringList& known = formulas[document.fateOf(*event).before];
            known << readDecision(*event, view, glossary).specification.formulas;
            known.removeDuplicates();
        }
    }
    std::vector<Revision> revisions;
    const Document& content = document.content();
    const LeadIns leadIns(content);
    const auto steps = document.successions();
    const auto added = addedSentences(document);
    for (size_t step = 0; step < std::min(steps.size(), versions); ++step) {
        for (const int sentence : added[step]) {
            revisions.push_back({Revision::Is::New, {.now = content.sentenceText(sentence).toString()}, sentence});
        }
        for (const auto& rewrite : steps[step]->rewrites) {
            const QString passage = formerPassage(rewrite);
            Revision revision{.is = rewrite.isRemoval() ? Revision::Is::Removed : Revision::Is::Changed,
                              .words = {formerWords(rewrite)},
                              .formulas = formulas.value(passage)};
            const auto now = document.sentencesOf({.version = document.event().version, .spans = {rewrite.to}});
            if (step == 0 && !rewrite.isRemoval() && !now.empty()) {
                revision.sentence = now.front();
                revision.words.now = rewrite.to.in(content.text).toString().replace(u'\n', u' ');
            }
            if (revision.words.now == revision.words.before && isPassage(passage)) {
                revision.is = Revision::Is::Surrounded;
                revision.words = comparePassages(passage, leadIns.passageOf({rewrite.to}));
            }
            revisions.push_back(std::move(revision));
        }
    }
    return revisions;
}

std::vector<int> unreadSentences(const View& view, const DocumentRecord& document)
{
    int unfinished = document.roster().round - 1; // Of the rounds that versions can have opened.
    for (const Event* finish : view.standing(Kind::Finish)) {
        if (finish->document == document.id() && finish->author == view.viewer()) {
            unfinished = std::min(unfinished, document.roster().round - finish->round);
        }
    }
    if (unfinished <= 0) {
        return {};
    }
    const auto steps = document.successions();
    const auto added = addedSentences(document);
    std::vector<int> sentences;
    for (size_t step = 0; step < steps.size() && unfinished > 0; ++step) {
        std::ranges::copy(added[step], std::back_inserter(sentences));
        // A version that only removes or moves text opens no round.
        unfinished -= int(!added[step].empty()
                          || !std::ranges::all_of(steps[step]->rewrites, &Succession::Rewrite::isRemoval));
    }
    std::ranges::sort(sentences);
    return sentences;
}

} // namespace core
