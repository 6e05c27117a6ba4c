#pragma once

#include "core/base/result.h"
#include "core/reasoning/deadline.h"
#include "core/reasoning/trace.h"

namespace core::reasoning {

/// The plain evaluator. It works on the formula as written, step by step, and takes each cell at its word.
/// With unbound parameters it answers only what is so for every value.
Result<bool, Reason> holdsOn(const logic::Formula& formula, const Trace& trace, const logic::Context& context,
                             const Deadline& deadline);

} // namespace core::reasoning
