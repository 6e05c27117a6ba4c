#include "core/discovery/synthesis/goals.h"

#include "core/review/decision.h"

namespace core::synthesis {

std::vector<Goal> goalsOf(const View& view, const Glossary& glossary)
{
    std::vector<Goal> goals;
    for (const DocumentRecord& document : view.documents()) {
        for (const Event* event : ownWork(view, document)) {
            const Decision decision = readDecision(*event, view, glossary);
            if (const Specification& said = decision.specification; decision.isApproved() && !said.formulas.isEmpty()) {
                goals.push_back({decision.id(), document.id(), document.name(),
                                 document.content().sentenceText(said.sentences.front()).toString(),
                                 glossary.linked(said)});
            }
        }
    }
    return goals;
}

void aimAt(Statement& statement, const std::vector<Goal>& goals)
{
    Specification all;
    statement.documents.clear();
    for (const Goal& goal : goals) {
        addFormulas(all, goal.specification);
        statement.documents.push_back(goal.document);
    }
    statement.formula = all.formulas.join(u'\n');
}

} // namespace core::synthesis
