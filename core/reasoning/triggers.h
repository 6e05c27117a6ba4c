#pragma once

#include "core/logic/formula.h"

#include <vector>

namespace core::reasoning {

/// An implication that a formula demands, such as `a → F b` in G(a → F b).
struct Trigger {
    logic::Formula condition; ///< `a`, with its span in the formula.
    logic::Formula response; ///< `F b`.
    /// Holds on the traces where the condition is met at a step at which the formula asks for it: `F a`.
    /// The trigger can fire if satisfiable({formula, firing}).
    logic::Formula firing;
};

/// Outer ones first. It looks through ∧, G, X and the right side of →, so G(a → G(b → c)) has two, and the second
/// fires on F(a ∧ F b).
std::vector<Trigger> triggersOf(const logic::Formula& formula);

} // namespace core::reasoning
