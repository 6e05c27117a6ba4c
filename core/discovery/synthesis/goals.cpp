#include "core/discovery/synthesis/goals.h"

#include "core/review/consistency.h"

namespace core::synthesis {

std::vector<Goal> goalsOf(const View& view, const Glossary& glossary)
{
    std::vector<Goal> goals;
    for (const Decision& rule : approvedRules(view, glossary)) {
        const DocumentRecord& document = view.documents()[view.indexOf(rule.event->document)];
        goals.push_back({rule.id(), document.id(), document.name(),
                         document.content().sentenceText(rule.specification.sentences.front()).toString(),
                         rule.specification});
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
