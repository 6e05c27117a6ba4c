#pragma once

#include "core/discovery/concepts/literal.h"

#include <functional>
#include <vector>

namespace core::concepts {

/// How deep an expression may be nested, in an ontology or a candidate.
constexpr int maxNesting = 100;
/// The largest number in `min`, `max` and `exactly`. The reasoner builds that many neighbours.
constexpr int maxCount = 1000;

/// A property, by its place among the ontology's object or data properties.
struct Role {
    enum class Kind { Forward, Inverse, Data };

    int property = 0;
    Kind kind = Kind::Forward;

    bool isData() const { return kind == Kind::Data; }
    Role inverse() const { return {property, kind == Kind::Forward ? Kind::Inverse : Kind::Forward}; }
    /// Numbers the object properties and their inverses from 0.
    size_t slot() const { return size_t(property) * 2 + (kind == Kind::Inverse ? 1 : 0); }
    static Role inSlot(size_t slot) { return {int(slot / 2), slot % 2 != 0 ? Kind::Inverse : Kind::Forward}; }
    bool operator==(const Role&) const = default;
};

enum class Op {
    Thing, ///< Below a data property, every value.
    Nothing,
    Class,
    Individual, ///< The class of one individual.
    Not,
    And,
    Or,
    Some,
    Only,
    Min,
    Max,
    Exactly,
    Self,
    // Below a data property only.
    Type,
    Value,
    AtLeast,
    Above,
    AtMost,
    Below,
};

/// A concept or, below a data property, a range of values. `r value a` is `r some {a}`.
struct Expression {
    Op op = Op::Thing;
    int number = 0; ///< The class, the individual, or the count of a restriction.
    Role role;
    std::vector<Expression> operands;
    const Datatype* type = nullptr;
    Literal value; ///< Of a Value, or the limit of a comparison, which only values of its space meet.

    bool isRestriction() const { return op >= Op::Some && op <= Op::Exactly; }
    bool isCounting() const { return op >= Op::Min && op <= Op::Exactly; }
    bool isComparison() const { return op >= Op::AtLeast; }
    bool isSingle() const { return op == Op::Individual || op == Op::Value; }
    /// Whether it is `r value a`.
    bool statesValue() const { return op == Op::Some && operand().isSingle(); }
    bool hasRole() const { return isRestriction() || op == Op::Self; }
    const Expression& operand() const { return operands.front(); }
    bool operator==(const Expression&) const = default;
};

Expression negated(Expression operand);
/// `op` is And or Or. One operand stands for itself.
Expression joined(Op op, std::vector<Expression> operands);
Expression restricted(Op op, Role role, Expression filler, int count = 0);

/// Calls `visit` on an expression and on all that is in it, outside first.
void forEachPart(const Expression& expression, const std::function<void(const Expression&)>& visit);

/// How many names and operators it has. A property and its quantifier count as one.
int sizeOf(const Expression& expression);

/// A hash of an expression, in which the order of operands does not count.
size_t keyOf(const Expression& expression);
/// The same for one that has operands, from the sum of their keys.
size_t keyOf(Op op, int number, Role role, size_t operands);

/// Whether a range of values holds this one.
bool holds(const Expression& range, const Literal& value);

} // namespace core::concepts
