#pragma once

#include "core/logic/rational.h"

#include <map>

namespace core::reasoning {

using logic::Rational;

/// Coefficients, none of them zero, by the number of the variable.
using Sum = std::map<int, Rational>;

/// A sum plus a constant.
struct Linear {
    Sum sum;
    Rational constant;
    bool exact = true; ///< False once anything has overflowed; the rest then means nothing.

    bool isConstant() const { return sum.empty(); }
    /// Adds `factor` times `other`.
    Linear& add(const Linear& other, Rational factor = 1);
    Linear times(Rational factor) const;

    auto operator<=>(const Linear&) const = default;
};

} // namespace core::reasoning
