#pragma once

#include "core/discovery/concepts/facts.h"

#include <unordered_map>

namespace core::concepts {

enum class World { Open, Closed };

/// Works out concepts on the facts, without the reasoner. In a closed world that is exact. In an open one it gives
/// bounds: it may miss an entailment, and never invents one.
///
/// An extent has two halves of whole words: the nodes that are certainly instances, and those that may be.
class Valuation {
public:
    using Extent = NodeSet;

    /// Both must outlive it.
    Valuation(const Ontology& ontology, const Facts& facts, World world);

    const Facts& facts() const { return m_facts; }
    World world() const { return m_world; }

    bool isCertain(const Extent& extent, size_t node) const { return extent[node]; }
    bool isPossible(const Extent& extent, size_t node) const { return extent[m_half + node]; }
    bool hasCertain(const Extent& extent) const { return extent.next(true) < m_half; }

    Extent of(const Expression& expression) const;
    /// `op` is Some, Only, Min or Max.
    Extent restriction(Op op, int count, Role role, const Extent& filler) const;
    /// Adds what has been learnt of the expression with this key.
    void tighten(Extent& extent, size_t key) const;

    /// Whether some node is known to have no further neighbours along `role`, without which `only` and `max` are idle.
    bool canClose(Role role) const;
    /// Whether two individuals can be known to differ, without which `min` is idle.
    bool canCount() const { return m_world == World::Closed || !m_groups.empty(); }

    /// Takes in for which nodes the reasoner entails `expression`.
    void learn(const Expression& expression, const NodeSet& entailed);

private:
    struct Bounds {
        Extent add;
        Extent keep;
    };

    Extent extentOf(const NodeSet& certain, const NodeSet& possible) const;
    Extent exactly(const NodeSet& nodes) const;
    Extent valuesIn(const Expression& range) const;
    Extent atLeast(int count, Role role, const Extent& filler) const;
    Extent structureOf(const Expression& expression) const;
    /// Whether `count` of the nodes or values at the ends of `edges` are in `filler`, and known to differ.
    bool hasDistinct(int count, std::span<const std::pair<int, int>> edges, Role role, const Extent& filler) const;
    size_t placeOf(Role role) const { return role.isData() ? m_facts.links.size() + role.property : role.slot(); }

    const Facts& m_facts;
    World m_world;
    size_t m_half; ///< Where the second half of an extent begins.
    NodeSet m_all;
    /// For each role, the nodes that may have neighbours beyond those that are known.
    std::vector<NodeSet> m_open;
    /// For each individual, the lists of different individuals that it is in, in order.
    std::unordered_map<int, std::vector<int>> m_groups;
    std::unordered_map<size_t, Bounds> m_learnt;
};

} // namespace core::concepts
