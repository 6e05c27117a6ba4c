#pragma once

#include "core/reasoning/sat.h"
#include "core/reasoning/sketch.h"

#include <unordered_map>

namespace core::reasoning {

/// Formulas on all lassos of one outline, as a SAT problem. Each variable says that something differs from a given
/// sketch, and the solver makes nothing true without need, so what it finds is close to that sketch.
class Unrolling {
public:
    /// The sketch must not change while this lives.
    Unrolling(Graph& graph, Sketch& origin, const Deadline& deadline);

    /// A literal to assume, which makes the formula surely hold at the first step.
    int switchFor(Ref formula);
    Sat& sat() { return m_sat; }

    /// The atoms that the formulas mention.
    const std::vector<Ref>& atoms() const { return m_atoms; }
    /// Literals to assume, which keep one of them as it is in the sketch.
    std::vector<int> unchanged(Ref atom) const;
    /// After Yes.
    Sketch::Steps stepsOf(Ref atom) const;

private:
    int literalOf(Ref ref, int step);
    void require(int guard, Ref ref, int step);
    void requirePrevious(int guard, Ref ref, int step);
    void requireUnbounded(int guard, Ref ref, int step);
    void requireBounded(int guard, Ref ref, int step);
    void requireAt(int guard, Ref ref, Sketch::Steps steps);
    void requireSomewhere(int guard, Ref ref, Sketch::Steps steps);

    Graph& m_graph;
    Sketch& m_origin;
    Outline m_outline;
    Sat m_sat;
    int m_true = m_sat.newVariable();
    std::unordered_map<int, int> m_firstLiteral; ///< By Ref::index(), the place of its literals.
    std::vector<int> m_literals; ///< One for each step; 0 until asked for.
    std::vector<std::pair<Ref, int>> m_undefined;
    std::vector<Ref> m_atoms;
};

} // namespace core::reasoning
