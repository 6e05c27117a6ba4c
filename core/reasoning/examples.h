#pragma once

#include "core/reasoning/trace.h"

namespace core::reasoning {

/// Two short timelines over the same rows.
struct Examples {
    std::optional<Trace> passing; ///< Nothing if the formula is unsatisfiable, or for `reason`.
    std::optional<Trace> failing; ///< Nothing if it is a tautology, or for `reason`.
    bool triggerFires = false; ///< The formula has a trigger, and one fires in `passing`.
    std::optional<Reason> reason; ///< Why one is missing that may exist.
};

/// Where the formulas allow it, `passing` starts at rest, every trigger fires, and the response is not true all along.
Examples examplesOf(const std::vector<logic::Formula>& conjunction, const logic::Context& context,
                    const Budget& budget = {});

/// The trace with as few columns and true cells as will keep `formula` true on it. For a witness of compare(), pass
/// `left ∧ ¬right`. Out of budget, it returns what it has.
Trace simplified(Trace trace, const logic::Formula& formula, const logic::Context& context, const Budget& budget = {});

} // namespace core::reasoning
