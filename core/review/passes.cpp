#include "core/review/passes.h"

#include "core/base/json.h"

namespace core {

std::optional<std::vector<Decision>> blindPass(const QHash<Id, const Event*>& past, const View& view,
                                               const Glossary& glossary, const DocumentRecord& document,
                                               const QString& reviewer)
{
    for (const Event* pass : view.standing(Kind::Finish)) {
        if (pass->document == document.id() && pass->author == reviewer && document.roster().isOpenTo(view.viewer())) {
            std::vector<Decision> decisions;
            const Json body = pass->fields();
            for (const Json& id : elements(member(body, "decisions"))) {
                if (const Event* event = past.value(Id::fromString(asText(id))); event && isDecision(event->kind)) {
                    decisions.push_back(readDecision(*event, view, glossary));
                }
            }
            return decisions;
        }
    }
    return std::nullopt;
}

} // namespace core
