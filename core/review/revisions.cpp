#include "core/review/revisions.h"

#include "core/base/stablesort.h"
#include "core/base/text.h"

namespace core {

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

std::vector<Revision> revisionsOf(const View& view, const Glossary& glossary, const DocumentRecord& document)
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
    const auto steps = document.successions();
    for (const Succession* step : steps) {
        for (const auto& rewrite : step->rewrites) {
            Revision revision{
                .before = rewrite.text, .removed = rewrite.isRemoval(), .formulas = formulas.value(rewrite.text)};
            const auto now = document.sentencesOf({.version = document.event().version, .spans = {rewrite.to}});
            if (step == steps.front() && !revision.removed && !now.empty()) {
                revision.sentence = now.front();
                revision.now = rewrite.to.in(document.content().text).toString();
            }
            revisions.push_back(std::move(revision));
        }
    }
    return revisions;
}

} // namespace core
