#pragma once

#include "core/discovery/synthesis/alphabet.h"
#include "core/reasoning/graph.h"

namespace core::synthesis {

using reasoning::Ref;

/// Formulas over finite traces, without bounds, in which equal parts are one node. Operands have lower numbers than
/// their parents. It is not a reasoning::Graph, whose laws hold only on infinite traces.
class Circuit {
public:
    enum class Kind {
        True,
        Signal,
        And,
        Next, ///< False at the last step.
        Until,
        Previous, ///< False at the first step.
        Since,
    };
    /// Each step of a bound counts as one.
    static constexpr int mostTemporalNodes = 4000;

    /// Signal n is node n + 1.
    explicit Circuit(int signalCount);

    Result<Ref> add(const logic::Formula& formula, const Alphabet& alphabet, const logic::Context& context);
    Ref all(const std::vector<Ref>& conjuncts);

    int size() const { return m_nodes.size(); }
    static Ref signal(int index) { return Ref(index + 1); }
    Kind kind(Ref ref) const { return Kind(m_nodes.tag(ref.node()) & 7); }
    std::span<const Ref> operands(Ref ref) const { return m_nodes[ref.node()]; }
    /// Whether the node is F G f, which says only that f holds at the last step.
    bool isAboutTheEnd(Ref ref) const;

private:
    class Algebra;
    Ref temporal(Kind kind, std::initializer_list<Ref> operands);

    reasoning::Interner<Ref> m_nodes;
    int m_temporalCount = 0;
};

/// The signals and temporal nodes, in an order that keeps those that bear on each other close together.
std::vector<Ref> orderOf(const Circuit& circuit, Ref root);

} // namespace core::synthesis
