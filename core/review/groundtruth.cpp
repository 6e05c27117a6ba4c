#include "core/review/groundtruth.h"

#include "core/base/stablesort.h"
#include "core/base/text.h"
#include "core/review/agreement.h"

#include <QSet>

namespace core {
namespace {

int approvalsOf(const View& view, const Glossary& glossary, int index)
{
    return int(std::ranges::count_if(ownWork(view, view.documents()[index]), [&](const Event* event) {
        return isApproval(event->kind) && event->round > view.documents()[index].roster().openRounds
            && !isReopened(*event, view, glossary);
    }));
}

void countWaiting(GroundTruth& truth, const Workspace& workspace)
{
    const Project& project = workspace.project();
    const QString& asker = workspace.reviewer();
    std::map<QString, std::pair<View, Glossary>> views;
    for (const int index : truth.documents) {
        const Roster& roster = truth.view.documents()[index].roster();
        const QStringList begun = roster.members();
        if (roster.allFinished() || begun.isEmpty()) {
            continue;
        }
        truth.blindPassesOpen = true;
        truth.waitingFor << roster.awaited(project.reviewers());
        int most = 0;
        for (const QString& reviewer : asker.isEmpty() ? begun : QStringList(asker)) {
            if (!views.contains(reviewer)) {
                const View view = reviewer == asker ? workspace.view() : View(project, reviewer);
                views.try_emplace(reviewer, view, Glossary(view));
            }
            const auto& [view, glossary] = views.at(reviewer);
            most = std::max(most, approvalsOf(view, glossary, index));
        }
        truth.waiting += most;
    }
    truth.waitingFor.removeDuplicates();
}

TruthPart partOf(const View& view, const Glossary& glossary, int index, const std::stop_token& stop)
{
    const DocumentRecord& document = view.documents()[index];
    const QStringList members = document.roster().members();
    const bool isFinished = document.roster().isOpenTo({}) && !members.isEmpty();
    Agreement agreement = agreementOn(view, glossary, document, stop);
    TruthPart part{.agreed = int(agreement.agreed.size()), .disputed = agreement.disputed};
    for (Decision& decision : agreement.agreed) {
        part.items.push_back({index, std::move(decision), members});
    }
    for (int sentence = 0; sentence < document.content().sentenceCount(); ++sentence) {
        if (isFinished && std::ranges::all_of(members, [&](const QString& reviewer) {
                return findsInexpressible(reviewer, document, sentence);
            })) {
            part.inexpressible.push_back(sentence);
        }
        // What this project's reviewers made of a card replaces what was imported for it.
        const bool reviewed = std::ranges::any_of(document.at(sentence), [](const Placed& placed) {
            return placed.part == 0 && isDecision(placed.event->kind);
        });
        for (const Placed& placed : document.at(sentence)) {
            if (placed.event->kind == Kind::Truth && placed.part == 0 && !reviewed) {
                part.items.push_back({index, readDecision(*placed.event, view, glossary)});
            }
        }
    }
    sortStably(part.items, [](const auto& item) { return item.decision.specification.sentences.front(); });
    QSet<std::pair<Id, int>> outdated;
    for (const Event* event : document.outdated()) {
        if (isApproval(event->kind) || event->kind == Kind::Truth) {
            outdated.insert({event->version, event->spans.front().begin});
        }
    }
    part.outdated = int(outdated.size());
    return part;
}

} // namespace

bool findsInexpressible(const QString& reviewer, const DocumentRecord& document, int sentence)
{
    bool found = false;
    for (const Placed& placed : document.at(sentence)) {
        const Event& event = *placed.event;
        if (event.author == reviewer && isDecision(event.kind)) {
            if (event.kind != Kind::Reject || !event.body.contains(R"("reason":"not expressible")")) {
                return false;
            }
            found = true;
        }
    }
    return found;
}

Tally GroundTruth::tally() const
{
    QSet<int> covered;
    for (const Item& item : items) {
        covered << item.document;
    }
    const auto untouched = std::ranges::count_if(documents, [&](int index) {
        return !covered.contains(index) && view.documents()[index].roster().members().isEmpty();
    });
    return {.agreed = agreed,
            .imported = int(items.size()) - agreed,
            .disputed = disputed,
            .outdated = outdated,
            .waiting = waiting,
            .blindPassesOpen = blindPassesOpen,
            .waitingFor = waitingFor,
            .notReviewed = documents.size() > 1 ? int(untouched) : 0};
}

GroundTruth groundTruthOf(const Workspace& workspace, std::vector<int> documents, const std::stop_token& stop,
                          TruthMemory* memory)
{
    GroundTruth truth{.view = View(workspace.project(), {}), .documents = std::move(documents)};
    truth.past = workspace.past(truth.view);
    truth.stamps = stampsOf(truth.view, truth.past);
    countWaiting(truth, workspace);
    const Glossary glossary(truth.view);
    std::vector<int> ascending = truth.documents;
    std::ranges::sort(ascending);
    for (const int index : ascending) {
        TruthPart part = recalled(memory, index, truth.stamps[size_t(index)], stop,
                                  [&] { return partOf(truth.view, glossary, index, stop); });
        std::ranges::move(part.items, std::back_inserter(truth.items));
        if (!part.inexpressible.empty()) {
            truth.inexpressible[index] = std::move(part.inexpressible);
        }
        truth.agreed += part.agreed;
        truth.disputed += part.disputed;
        truth.outdated += part.outdated;
    }
    return truth;
}

} // namespace core
