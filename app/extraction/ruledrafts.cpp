#include "app/extraction/ruledrafts.h"

#include "core/review/runplan.h"

namespace app {

using namespace core;

bool hasOnlyDrafts(const View& view, const DocumentRecord& document)
{
    QStringList runs = runNames(view);
    if (!runs.contains(rulesRunName())) {
        return false;
    }
    runs.removeIf([&](const QString& run) { return !documentsOf(view, run).contains(document.id()); });
    return runs == QStringList(rulesRunName());
}

bool isViewersAlone(const View& view, const DocumentRecord& document)
{
    const Roster& roster = document.roster();
    return roster.finished.isEmpty() && roster.working.count(view.viewer()) == roster.working.size();
}

Change withdrawDrafts(const View& view, const DocumentRecord& document)
{
    Change change;
    const QString rules = rulesRunName();
    for (const Event* reply : view.standing(Kind::Annotation) + view.standing(Kind::Conversion)) {
        if (reply->run == rules && reply->document == document.id()) {
            change.events.push_back(withdrawalOf(*reply));
        }
    }
    for (int sentence = 0; sentence < document.content().sentenceCount(); ++sentence) {
        for (const auto& [event, part] : document.at(sentence)) {
            if (event->kind == Kind::Proposal && event->run == rules && part == 0) {
                change.events.push_back(withdrawalOf(*event));
            }
        }
    }
    return change;
}

} // namespace app
