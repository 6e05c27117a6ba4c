#include "core/review/groundtruth.h"

#include "core/base/phrases.h"
#include "core/base/stablesort.h"
#include "core/base/text.h"
#include "core/review/agreement.h"

#include <QSet>
#include <map>

namespace core {
namespace {

int approvalsOf(const View& view, const Glossary& glossary, int index)
{
    return int(std::ranges::count_if(ownWork(view, view.documents()[index]), [&](const Event* event) {
        return isApproval(event->kind) && event->round > view.documents()[index].roster().openRounds
            && !isReopened(*event, view, glossary);
    }));
}

void countWaiting(GroundTruth& truth, const Project& project, const QString& asker)
{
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
                const View view(project, reviewer);
                views.try_emplace(reviewer, view, Glossary(view));
            }
            const auto& [view, glossary] = views.at(reviewer);
            most = std::max(most, approvalsOf(view, glossary, index));
        }
        truth.waiting += most;
    }
    truth.waitingFor.removeDuplicates();
}

void gatherItems(GroundTruth& truth, const std::stop_token& stop)
{
    const Glossary glossary(truth.view);
    for (const int index : truth.documents) {
        const DocumentRecord& document = truth.view.documents()[index];
        Agreement agreement = agreementOn(truth.view, glossary, document, stop);
        truth.agreed += int(agreement.agreed.size());
        truth.disputed += agreement.disputed;

        for (Decision& decision : agreement.agreed) {
            truth.items.push_back({index, std::move(decision), document.roster().members()});
        }
        for (int sentence = 0; sentence < document.content().sentenceCount(); ++sentence) {
            // What this project's reviewers made of a card replaces what was imported for it.
            const bool reviewed = std::ranges::any_of(document.at(sentence), [](const Placed& placed) {
                return placed.part == 0 && isDecision(placed.event->kind);
            });
            for (const auto& [event, part] : document.at(sentence)) {
                if (event->kind == Kind::Truth && part == 0 && !reviewed) {
                    truth.items.push_back({index, readDecision(*event, truth.view, glossary)});
                }
            }
        }
        QSet<std::pair<Id, int>> outdated;
        for (const Event* event : document.outdated()) {
            if (isApproval(event->kind) || event->kind == Kind::Truth) {
                outdated.insert({event->version, event->spans.front().begin});
            }
        }
        truth.outdated += int(outdated.size());
    }
    sortStably(truth.items, [](const auto& item) {
        return std::pair(item.document, item.decision.specification.sentences.front());
    });
}

} // namespace

QString GroundTruth::summary() const
{
    QStringList parts = {tr("%1 agreed").arg(agreed)};
    if (const auto imported = std::ssize(items) - agreed; imported > 0) {
        parts << tr("%1 imported").arg(imported);
    }
    if (disputed > 0) {
        parts << tr("%1 disputed").arg(disputed);
    }
    if (outdated > 0) {
        parts << tr("%1 outdated").arg(outdated);
    }
    if (blindPassesOpen) {
        const QString who = listOfNames(waitingFor);
        parts << (waiting > 0 ? tr("%1 waiting for %2").arg(QString::number(waiting), who)
                              : tr("waiting for %1").arg(who));
    }
    QSet<int> covered;
    for (const Item& item : items) {
        covered << item.document;
    }
    const auto untouched = std::ranges::count_if(documents, [&](int index) {
        return !covered.contains(index) && view.documents()[index].roster().members().isEmpty();
    });
    if (untouched > 0 && documents.size() > 1) {
        parts << counted(untouched, tr("%1 document not reviewed"), tr("%1 documents not reviewed"));
    }
    return clauseList(parts);
}

GroundTruth groundTruthOf(const Project& project, const QString& asker, std::vector<int> documents,
                          const std::stop_token& stop)
{
    GroundTruth truth{.view = View(project, {}), .documents = std::move(documents)};
    countWaiting(truth, project, asker);
    gatherItems(truth, stop);
    return truth;
}

} // namespace core
