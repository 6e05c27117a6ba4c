#pragma once

#include "core/reasoning/interner.h"
#include "core/reasoning/window.h"

namespace core::reasoning {

/// A node of a Graph, or its negation. The default is `true`.
class Ref {
public:
    constexpr Ref() = default;
    constexpr explicit Ref(int node)
        : m_index(node * 2)
    {
    }

    int node() const { return m_index / 2; }
    bool negated() const { return (m_index & 1) != 0; }
    /// Below twice the graph's size.
    int index() const { return m_index; }

    constexpr Ref operator!() const { return negatedIf(true); }
    constexpr Ref negatedIf(bool condition) const
    {
        Ref result;
        result.m_index = m_index ^ int(condition);
        return result;
    }

    auto operator<=>(const Ref&) const = default;

private:
    int m_index = 0;
};

constexpr Ref trueRef;
constexpr Ref falseRef = !trueRef;

/// Formulas over infinite traces in which equal parts are one node. Operands have lower numbers than their parents.
/// Bounds stay numbers.
class Graph {
public:
    enum class Kind {
        True,
        Atom, ///< number() is its place in a letter.
        And,
        Next, ///< number() steps ahead.
        Previous, ///< number() steps back; false where there is no such step.
        Until, ///< The second operand holds within number() steps, and the first until then.
        Since,
    };

    Graph();

    int size() const { return m_nodes.size(); }
    int atomCount() const { return m_atomCount; }
    Kind kind(Ref ref) const { return Kind(m_nodes.tag(ref.node()) >> 32); }
    int number(Ref ref) const { return int(m_nodes.tag(ref.node()) & unlimited); }
    std::span<const Ref> operands(Ref ref) const { return m_nodes[ref.node()]; }
    bool isTemporal(Ref ref) const { return m_temporal[ref.node()]; }
    /// Whether the node itself counts steps: any bound but that of a plain X, Y, U or S.
    bool isTimer(Ref ref) const;
    bool isPast(Ref ref) const { return kind(ref) == Kind::Previous || kind(ref) == Kind::Since; }
    Direction directionOf(Ref ref) const { return isPast(ref) ? Direction::Past : Direction::Future; }
    /// The operand f of G f.
    std::optional<Ref> invariantOf(Ref ref) const;
    /// The operands of a conjunction; anything else by itself.
    std::vector<Ref> conjunctsOf(Ref ref) const;
    /// The nodes that `root` depends on, itself included, operands first.
    std::vector<Ref> cone(Ref root) const;

    Ref newAtom();
    Ref all(std::vector<Ref> conjuncts);
    Ref any(std::vector<Ref> disjuncts);
    Ref shifted(Direction direction, Ref operand, int steps);
    Ref until(Direction direction, Ref hold, Ref goal, int steps = unlimited);
    Ref always(Direction direction, Ref operand, int steps = unlimited);

private:
    Ref make(Kind kind, int number, std::span<const Ref> operands);
    std::optional<Ref> eventualityOf(Ref ref) const;
    bool mergeTemporal(std::vector<Ref>& conjuncts);

    Interner<Ref> m_nodes;
    std::vector<bool> m_temporal;
    int m_atomCount = 0;
};

} // namespace core::reasoning
