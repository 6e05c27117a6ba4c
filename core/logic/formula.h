#pragma once

#include "core/base/span.h"
#include "core/logic/units.h"

#include <functional>
#include <memory>
#include <vector>

namespace core::logic {

enum class Op {
    True,
    False,
    /// text(): a proposition, or within a comparison or bound a variable, value or parameter. Dots, indexes and
    /// arguments are part of the text, in one spelling: "nav.at(home, 2)", "motor[1]". Quotes are not.
    Name,

    Not,
    And, ///< Two or more operands.
    Or, ///< Two or more operands.
    Implies,
    Iff,

    // One operand. The first four may have a bound() whose ends are equal: X[3] is X X X at a step of one unit.
    Next, ///< Weak on finite traces.
    StrongNext,
    Yesterday,
    WeakYesterday,
    Always,
    Eventually,
    Historically,
    Once,
    // Two operands. These and the four above may have any bound(). a W[l,u] b is (a U[l,u] b) ∨ G[0,u] a.
    Until,
    WeakUntil,
    Release,
    Since,
    Triggered,

    // Two terms. A side of Equal or NotEqual may also be True or False.
    Equal,
    NotEqual,
    Less,
    LessEqual,
    Greater,
    GreaterEqual,
    /// The conjunction of its operands, which are two or more of the six above, each starting with the term that the
    /// one before ends with. Both 0 ≤ h < 30 and h ∈ [0,30) are read as this.
    Chain,
    In, ///< The first operand equals one of the others: mode ∈ {RTL, LAND}.

    // Terms, which occur only within comparisons and bounds.
    Number, ///< quantity(), never negative: -2 is Negate of 2.
    Text, ///< text(): a value in single quotes, such as 'RTL'. It is an enumeration value, never a variable.
    Negate,
    Add,
    Subtract,
    Multiply,
    Divide,
    Abs,
    Min, ///< Two or more operands.
    Max, ///< Two or more operands.
};

constexpr bool isUnaryTemporal(Op op)
{
    return op >= Op::Next && op <= Op::Once;
}
constexpr bool isBinaryTemporal(Op op)
{
    return op >= Op::Until && op <= Op::Triggered;
}
constexpr bool isTemporal(Op op)
{
    return isUnaryTemporal(op) || isBinaryTemporal(op);
}
/// X, X[!], Y and Z.
constexpr bool isStep(Op op)
{
    return op >= Op::Next && op <= Op::WeakYesterday;
}
/// The six relations, Chain and In.
constexpr bool isComparison(Op op)
{
    return op >= Op::Equal && op <= Op::In;
}
/// What can only be a term. Name can be a term or a formula.
constexpr bool isTerm(Op op)
{
    return op >= Op::Number;
}

struct Bound;

/// A formula or a term. It is immutable and shares its nodes, so it is cheap to copy and safe to read from any thread.
class Formula {
public:
    /// The formula `true`.
    Formula();

    static Formula constant(bool value, Span span = {});
    static Formula name(QString text, Span span = {});
    static Formula quotedValue(QString text, Span span = {});
    static Formula number(Quantity quantity, Span span = {});
    /// And or Or of one operand is that operand, and of none `true` or `false`.
    static Formula make(Op op, std::vector<Formula> operands, Span span = {});
    static Formula make(Op op, std::vector<Formula> operands, std::optional<Bound> bound, Span span = {});

    Op op() const;
    const std::vector<Formula>& operands() const;
    const Formula& operand(size_t index = 0) const { return operands()[index]; }
    const QString& text() const;
    const Quantity& quantity() const;
    /// Null where there is none. It lives as long as the formula.
    const Bound* bound() const;
    /// Its place in the parsed text, without brackets around the whole. Empty for a formula that was built.
    Span span() const;
    /// The number of nodes on the longest way down, from 1.
    int depth() const;

    /// The same operator, bound and span over other operands.
    Formula withOperands(std::vector<Formula> operands) const;

    /// Compares structure and spelling of names and units, not spans.
    bool operator==(const Formula& other) const;

private:
    struct Node;
    explicit Formula(Node node);

    std::shared_ptr<const Node> m_node;
};

/// The time window of a temporal operator. Its ends are terms: numbers, parameters, or arithmetic over them.
struct Bound {
    Formula lower;
    std::optional<Formula> upper; ///< Nothing for ∞.
    bool lowerOpen = false;
    bool upperOpen = false; ///< Always false with no upper end.
    bool single = false; ///< Written as [2]; both ends are then that term.
    Span span; ///< With its brackets.

    /// Ignores the span.
    bool operator==(const Bound& other) const;
};

/// Calls `visitor` on every node, parents first, including the terms of bounds.
void forEachNode(const Formula& formula, const std::function<void(const Formula&)>& visitor);

} // namespace core::logic
