#include "app/extraction/ruledrafts.h"

#include "core/review/decision.h"
#include "core/review/runplan.h"

namespace app {

using namespace core;

std::vector<int> documentsToDraft(const View& view, const QList<Id>& documents, bool untouchedToo)
{
    const QSet<Id> drafted = documentsOf(view, rulesRunName());
    QSet<Id> touched;
    for (const QString& run : runNames(view)) {
        touched += documentsOf(view, run);
    }
    std::vector<int> indexes;
    for (const Id& id : documents) {
        const int index = view.indexOf(id);
        if ((drafted.contains(id) || (untouchedToo && !touched.contains(id)))
            && !view.documents()[index].roster().independent) {
            indexes.push_back(index);
        }
    }
    return indexes;
}

int marksOfRulesAlone(const View& view, const DocumentRecord& document)
{
    const QString rules = rulesRunName();
    int count = 0;
    for (int sentence = 0; sentence < document.content().sentenceCount(); ++sentence) {
        bool byRules = false;
        bool byOthers = false;
        for (const auto& [event, part] : document.at(sentence)) {
            (event->run == rules ? byRules : byOthers) |= isOffer(event->kind);
        }
        count += int(byRules && !byOthers && ownWork(view, document, sentence).empty());
    }
    return count;
}

} // namespace app
