#pragma once

#include "core/discovery/concepts/valuation.h"
#include "core/reasoning/deadline.h"

#include <deque>

namespace core::concepts {

/// Concepts, one for each extent, built from the smallest up.
class Pool {
public:
    static constexpr int thing = 0;

    struct Entry {
        Op op = Op::Thing;
        int count = 0;
        Role role;
        int left = -1; ///< The filler of a restriction. None in an atom.
        int right = -1;
        int atom = -1;
        int cost = 0; ///< About its size.
        size_t key = 0;
        Valuation::Extent extent;
        int breadth = 0; ///< How many bits of the extent are set.

        bool isJunction() const { return right >= 0; }
    };

    /// The first two must outlive it.
    Pool(const Ontology& ontology, const Valuation& valuation, std::vector<Expression> atoms);

    int size() const { return int(m_entries.size()); }
    const Entry& operator[](int entry) const { return m_entries[entry]; }
    const std::vector<int>& atoms() const { return m_atomEntries; }
    /// The object properties and inverses that link anything.
    const std::vector<Role>& roles() const { return m_roles; }
    Expression expression(int entry) const;

    // These give the entry with that extent, which may be an older one. Nothing if it is certain of no node.
    std::optional<int> join(Op op, int left, int right);
    std::optional<int> quantify(Op op, int count, Role role, int filler);

    /// Adds the atoms and restrictions of this cost, and the junctions that they need as fillers. It stops early once
    /// work() reaches `mostWork`. Costs must come in order, from 1. False if it stopped early or there are no more.
    bool grow(int cost, qint64 mostWork, const reasoning::Deadline& deadline);
    /// Adds what each entry becomes when one small concept is joined to one filler in it.
    void vary(const std::vector<int>& entries, const reasoning::Deadline& deadline);

    /// A measure of the time taken so far that is the same on every machine: about a nanosecond a unit.
    qint64 work() const { return m_work; }

private:
    std::optional<int> add(Entry entry);
    void restrictAll(int cost, Role role, const std::function<bool()>& mayGoOn);
    std::vector<int> variants(int entry, bool isFiller, const std::vector<int>& small);
    /// Of many, the broadest come first: they are the likeliest to cover the positives if the work is cut short.
    std::vector<int> level(int cost) const;
    size_t bytes() const;

    const Ontology& m_ontology;
    const Valuation& m_valuation;
    std::vector<Expression> m_atoms;
    std::vector<int> m_atomEntries;
    std::vector<Role> m_roles;
    std::vector<int> m_degrees; ///< By slot: the most neighbours that a node has.
    std::deque<Entry> m_entries;
    std::vector<std::vector<int>> m_levels; ///< By cost.
    std::unordered_map<size_t, int> m_byExtent;
    qint64 m_work = 0;
};

} // namespace core::concepts
