#include "core/reasoning/constraints.h"

#include <unordered_set>

namespace core::reasoning {

Constraints::Constraints(Problem& problem, std::span<const Ref> premises)
    : m_graph(problem.graph())
    , m_premises(int(premises.size()))
    , m_users(m_graph.atomCount())
{
    Graph& graph = problem.graph();
    for (const Ref premise : premises) {
        add(premise);
    }
    add(problem.lowering().lifetime());
    for (const Ref unchanging : graph.conjunctsOf(problem.theory().rigidity())) {
        add(unchanging);
    }
    for (const Form& form : problem.theory().forms()) {
        std::vector<Ref> order;
        for (size_t index = 1; index < form.thresholds.size(); ++index) {
            order.push_back(graph.any({!form.thresholds[index - 1].atom, form.thresholds[index].atom}));
        }
        add(graph.always(Direction::Future, graph.all(std::move(order))));
    }
}

int Constraints::add(Ref formula)
{
    for (const int atom : m_atoms.emplace_back(atomsOf(formula))) {
        m_users[atom].push_back(size());
    }
    m_refs.push_back(formula);
    return size() - 1;
}

/// Graph::cone() would take time for the whole graph.
std::vector<int> Constraints::atomsOf(Ref formula) const
{
    std::vector<int> atoms;
    std::unordered_set<int> seen;
    for (std::vector open{formula}; !open.empty();) {
        const Ref ref = open.back();
        open.pop_back();
        if (!seen.insert(ref.node()).second) {
            continue;
        }
        if (m_graph.kind(ref) == Graph::Kind::Atom) {
            atoms.push_back(m_graph.number(ref));
        }
        std::ranges::copy(m_graph.operands(ref), std::back_inserter(open));
    }
    return atoms;
}

std::vector<int> Constraints::around(std::span<const Ref> formulas, size_t count,
                                     const std::function<bool(int)>& isWanted) const
{
    std::vector<int> found;
    std::vector<bool> isFound(m_refs.size());
    std::vector<bool> isFollowed(m_users.size());
    const auto follow = [&](const std::vector<int>& atoms) {
        for (const int atom : atoms) {
            for (size_t at = 0; !isFollowed[atom] && at < m_users[atom].size() && found.size() < count; ++at) {
                if (const int user = m_users[atom][at]; !isFound[user] && isWanted(user)) {
                    isFound[user] = true;
                    found.push_back(user);
                }
            }
            isFollowed[atom] = true;
        }
    };
    for (const Ref formula : formulas) {
        follow(atomsOf(formula));
    }
    for (size_t next = 0; next < found.size() && found.size() < count; ++next) {
        follow(m_atoms[found[next]]);
    }
    return found;
}

} // namespace core::reasoning
