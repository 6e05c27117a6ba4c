#include "core/release/itemhistory.h"

#include "core/base/json.h"
#include "core/review/difference.h"

namespace core {
namespace {

using Events = std::vector<const Event*>;

/// The standing approvals that put the item into the ground truth.
Events approvalsOf(const GroundTruth::Item& item, const View& view, const Glossary& glossary)
{
    const Decision& decision = item.decision;
    const DocumentRecord& document = view.documents()[item.document];
    const std::vector<int>& sentences = decision.specification.sentences;
    Events approvals = {decision.event};
    for (const QString& reviewer : item.reviewers) {
        Events candidates;
        for (const auto& [event, part] : document.at(sentences.front())) {
            if (isApproval(event->kind) && event->author == reviewer && reviewer != decision.event->author
                && std::ranges::is_permutation(document.sentencesOf(*event), sentences)) {
                candidates.push_back(event);
            }
        }
        const auto match = std::ranges::find_if(candidates, [&](const Event* event) {
            return candidates.size() == 1
                || differenceBetween(decision, readDecision(*event, view, glossary)) == Difference::None;
        });
        if (match != candidates.end()) {
            approvals.push_back(*match);
        }
    }
    return approvals;
}

Events withAllThatTheyReplaced(Events events, const QHash<Id, const Event*>& past)
{
    QSet<const Event*> known(events.begin(), events.end());
    for (size_t at = 0; at < events.size(); ++at) {
        for (const Id& id : events[at]->supersedes) {
            if (const Event* earlier = past.value(id); earlier && !known.contains(earlier)) {
                known << earlier;
                events.push_back(earlier);
            }
        }
    }
    std::ranges::sort(events, comesBefore);
    return events;
}

HistoryStep stepOf(const Event& event, const Json& body)
{
    return {event.kind,
            event.kind == Kind::Proposal ? event.run : event.author,
            event.time,
            parseCategory(textOf(body, "category")).value_or(Category::None),
            textsOf(body, "formulas"),
            parseMode(textOf(body, "mode"))};
}

} // namespace

std::vector<HistoryStep> historyOf(const GroundTruth::Item& item, const View& view, const Glossary& glossary,
                                   const QHash<Id, const Event*>& past)
{
    const Events approvals = approvalsOf(item, view, glossary);
    Events proposals;
    std::vector<HistoryStep> steps;
    for (const Event* event : withAllThatTheyReplaced(approvals, past)) {
        if (!isDecision(event->kind) && event->kind != Kind::Truth) {
            continue;
        }
        const Json body = event->fields();
        HistoryStep step = stepOf(*event, body);
        step.stands = std::ranges::count(approvals, event) > 0;
        // A decision that was undone and made again is one step.
        const auto last
            = std::ranges::find(steps.rbegin(), steps.rend() - std::ssize(proposals), step.who, &HistoryStep::who);
        if (last != steps.rend() - std::ssize(proposals) && !last->stands
            && std::tie(last->kind, last->category, last->formulas, last->mode)
                == std::tie(step.kind, step.category, step.formulas, step.mode)) {
            steps.erase(std::next(last).base());
        }
        steps.push_back(std::move(step));
        const Event* proposal = view.standing(Id::fromString(textOf(body, "proposal")));
        if (proposal && std::ranges::count(proposals, proposal) == 0) {
            steps.insert(steps.begin() + std::ssize(proposals), stepOf(*proposal, proposal->fields()));
            proposals.push_back(proposal);
        }
    }
    return steps;
}

} // namespace core
