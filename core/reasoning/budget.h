#pragma once

#include "core/base/span.h"

#include <QString>

#include <chrono>
#include <stop_token>

namespace core::reasoning {

/// What one call may spend. A stop request ends it within about 20 ms.
struct Budget {
    std::chrono::milliseconds time = std::chrono::seconds(1);
    std::stop_token stop;
};

enum class Answer { Yes, No, Unknown };

/// Why an answer is unknown.
enum class Cause {
    OutOfTime,
    Cancelled,
    TooLarge, ///< Too many states, too long a trace, or a number that cannot be held exactly.
    UnboundParameter, ///< The answer could not be shown to be the same for every value.
    BetweenSteps,
    BadBound, ///< It is no time or is out of range, or the time settings are malformed.
    NonLinear,
    UnknownConstant, ///< A constant without a value ties comparisons at different steps together.
    TypeClash,
    UnitClash,
    BadTrace, ///< The trace lacks a row of the formula, or is malformed.
    Internal, ///< A witness failed its check. This is a bug.
};

struct Reason {
    Cause cause = Cause::OutOfTime;
    QString message; ///< A translated sentence.
    Span span; ///< The place in the formula at fault. Empty where there is none.
};

/// The reason with the general sentence for its cause.
Reason reasonFor(Cause cause, Span span = {});

} // namespace core::reasoning
