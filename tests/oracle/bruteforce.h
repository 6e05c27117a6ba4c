#pragma once

// The language's definitions, written out as quantifiers. It shares no code with the solver or its evaluator.

#include "core/reasoning/trace.h"

namespace oracle {

using core::logic::Formula;

struct Word {
    int length = 1;
    std::optional<int> loopStart; ///< Nothing if it ends.
    std::function<bool(const Formula& proposition, int step)> value;
};

/// The word of a trace. It refers to the trace.
Word wordOf(const core::reasoning::Trace& trace);

/// Bounds must be bare whole numbers.
bool satisfies(const Word& word, const Formula& formula);

/// Whether any word of up to `maxLength` steps over the propositions a and b satisfies the formula.
bool hasShortModel(const Formula& formula, int maxLength, bool finite);

/// A formula without temporal operators, over the variables x and y.
bool holdsAt(const Formula& formula, double x, double y);

/// The steps that the bound of an operator covers, or that it covers without one. `last` is nothing for ∞.
struct Range {
    int first = 0;
    std::optional<int> last;
};
Range rangeOf(const Formula& temporal);

} // namespace oracle
