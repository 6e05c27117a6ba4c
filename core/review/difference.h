#pragma once

#include "core/reasoning/solver.h"
#include "core/review/decision.h"

namespace core {

/// How two approvals compare. Anything but None keeps them out of the ground truth.
enum class Difference {
    None,
    Sentences,
    Category,
    Atoms, ///< The same spelling is not known to mean the same thing.
    Formulas,
    Unproved, ///< The solver could not tell whether the formulas are equivalent.
    Malformed,
    Trivial, ///< A formula is always or never true, and was not countersigned as it is.
};

/// A sentence that says what is wrong and how to settle it.
QString describe(Difference difference);

Difference differenceBetween(const Decision& left, const Decision& right, const reasoning::Budget& budget = {});

/// Tautology or Unsatisfiable if one of the formulas is, or their conjunction. Failing that, Unknown if any is.
reasoning::Verdict verdictOn(const std::vector<logic::Formula>& formulas, const logic::Context& context,
                             const reasoning::Budget& budget);

/// Whether two lists of formulas are the same up to order and notation, or are proved equivalent by their spelling.
reasoning::Answer saySame(const QStringList& left, const QStringList& right, const logic::Context& context,
                          const reasoning::Budget& budget);

} // namespace core
