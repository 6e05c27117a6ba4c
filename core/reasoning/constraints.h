#pragma once

#include "core/reasoning/problem.h"

#include <functional>

namespace core::reasoning {

/// All that a trace of a Problem must satisfy, by the atoms that each part mentions: some premises, which keep their
/// numbers, and after them the laws of arithmetic and of finite traces.
class Constraints {
public:
    Constraints(Problem& problem, std::span<const Ref> premises);

    int size() const { return int(m_refs.size()); }
    Ref operator[](int constraint) const { return m_refs[constraint]; }
    bool isLaw(int constraint) const { return constraint >= m_premises; }
    /// Gives it the next number.
    int add(Ref formula);

    /// In order.
    const std::vector<int>& usersOf(int atom) const { return m_users[atom]; }
    /// Up to `count` wanted ones that are linked with the formulas, through atoms and each other. The closest come
    /// first.
    std::vector<int> around(std::span<const Ref> formulas, size_t count,
                            const std::function<bool(int)>& isWanted) const;

private:
    std::vector<int> atomsOf(Ref formula) const;

    const Graph& m_graph;
    int m_premises;
    std::vector<Ref> m_refs;
    std::vector<std::vector<int>> m_atoms; ///< By constraint.
    std::vector<std::vector<int>> m_users; ///< By atom.
};

} // namespace core::reasoning
