#pragma once

#include "core/logic/formula.h"
#include "core/logic/glossary.h"
#include "core/reasoning/budget.h"

#include <optional>
#include <vector>

namespace core::reasoning {

struct Renaming {
    Answer answer = Answer::Unknown; ///< Whether there is one.
    /// From names of the left to names of the right, one to one, for logic::renameAtoms(). Names that stay are left
    /// out, so it is empty for formulas that are equivalent as they are.
    QHash<QString, QString> names;
    std::optional<Reason> reason; ///< If Unknown.
};

/// Looks for a renaming of the left's atoms that makes it equivalent to the right, keeping shared spellings where it
/// can. Propositions go to propositions, and the names within comparisons and bounds to such names. Two different
/// glossary entries are never matched.
Renaming findRenaming(const std::vector<logic::Formula>& left, const std::vector<logic::Formula>& right,
                      const logic::Context& context, const Budget& budget = {});

} // namespace core::reasoning
