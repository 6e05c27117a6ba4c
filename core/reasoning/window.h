#pragma once

#include "core/base/result.h"
#include "core/logic/formula.h"
#include "core/logic/glossary.h"
#include "core/reasoning/budget.h"

#include <limits>

namespace core::reasoning {

/// The number of steps of an operator without a bound.
constexpr int unlimited = std::numeric_limits<int>::max();

enum class Direction { Future, Past };

/// The steps that a temporal operator looks at, counted from now. It is empty if `last` is below `first`.
struct Window {
    /// Which ends are parameters without a value.
    enum class Unbound { Neither, Last, First };

    int first = 0;
    int last = unlimited;
    Unbound unbound = Unbound::Neither; ///< If First, the last may be too.
    const logic::Bound* bound = nullptr; ///< As written. It is set if an end is unbound.
};

Result<Window, Reason> windowOf(const logic::Formula& temporal, const logic::Context& context);

/// From now to the end of the operator's window.
Result<Window, Reason> windowFromNow(const logic::Formula& temporal, const logic::Context& context);

/// Whether two windows with an unbound end cover the same steps whatever the parameters are.
bool sameSteps(const Window& one, const Window& other);

} // namespace core::reasoning
