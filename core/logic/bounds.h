#pragma once

#include "core/base/result.h"
#include "core/logic/formula.h"
#include "core/logic/glossary.h"

namespace core::logic {

/// A closed range of steps. It is empty if `last` is below `first`, as for (0,1).
struct Steps {
    qint64 first = 0;
    std::optional<qint64> last; ///< Nothing for ∞.

    bool operator==(const Steps&) const = default;
};

struct BoundError {
    enum class Kind { UnboundParameter, NotATime, BetweenSteps, OutOfRange, BadSettings };

    Kind kind = Kind::OutOfRange;
    Span span;
    QString message;
};

/// The value of a Constant with its unit. Nothing for another kind, or where the value is missing or malformed.
std::optional<Quantity> constantValue(const Entry& entry);

/// The length of one end of a bound, in seconds.
Result<Rational, BoundError> secondsOf(const Formula& end, const Context& context);

/// The steps that a bound covers. Nothing is rounded: an end that falls between two steps is an error.
Result<Steps, BoundError> stepsOf(const Bound& bound, const Context& context);

} // namespace core::logic
