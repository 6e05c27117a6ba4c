#pragma once

#include "core/logic/formula.h"

namespace core::reasoning {

/// What an operand of a product or quotient is.
enum class Factor { Percentage, PlainNumber, Other };

inline Factor factorOf(const logic::Dimension& dimension, bool isPlainNumber)
{
    if (dimension == logic::Dimension::of(logic::BaseUnit::Percent)) {
        return Factor::Percentage;
    }
    return isPlainNumber ? Factor::PlainNumber : Factor::Other;
}

enum class Share { Neither, Left, Right };

/// Which operand counts in hundredths and loses its unit: 50% of something is half of it. Twice 30% is still a
/// percentage, as is 50% of 30%, and 30% / 60% is a plain ratio.
constexpr Share shareIn(logic::Op op, Factor left, Factor right)
{
    if (left == Factor::Percentage && right == Factor::Percentage) {
        return op == logic::Op::Multiply ? Share::Left : Share::Neither;
    }
    if (left == Factor::PlainNumber || right == Factor::PlainNumber) {
        return Share::Neither;
    }
    return left == Factor::Percentage ? Share::Left : right == Factor::Percentage ? Share::Right : Share::Neither;
}

} // namespace core::reasoning
