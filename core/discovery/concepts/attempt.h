#pragma once

#include "core/discovery/concepts/problem.h"
#include "core/discovery/concepts/valuation.h"
#include "core/reasoning/deadline.h"

#include <unordered_set>

namespace core::concepts {

struct Attempt {
    Expression expression;
    int faults = 0; ///< As far as the search can tell.
};

/// The best concept that can be found on a valuation: the one with the fewest faults, and a small one of those. Unless
/// the deadline cuts it short, it is the same on every machine. No operand at its top has one of the `barred` keys.
Attempt attempt(const Problem& problem, const Valuation& valuation, const std::unordered_set<size_t>& barred,
                const reasoning::Deadline& deadline);

} // namespace core::concepts
