#pragma once

#include "core/reasoning/graph.h"
#include "core/reasoning/linear.h"

namespace core::reasoning {

struct Variable {
    bool whole = false;
    bool rigid = false; ///< It has one value along the whole trace.
    /// A product or reciprocal stands in as a variable. These are the plain variables in it, with repeats.
    std::vector<int> parts;
    std::vector<int> factors; ///< Of a product, in order: plain variables and reciprocals.
};

/// The atom, or negated atom, that says that a form is at most, or below, a bound.
struct Threshold {
    Rational bound;
    bool strict = false;
    Ref atom;
};

/// A sum that is compared with constants. Multiples of one sum are one form.
struct Form {
    Sum sum;
    bool rigid = false;
    std::vector<Threshold> thresholds; ///< Each implies the next.
};

struct Consistency {
    Answer answer = Answer::Unknown;
    std::vector<Ref> conflict; ///< If No: atoms and negated atoms that cannot all hold.
};

} // namespace core::reasoning
