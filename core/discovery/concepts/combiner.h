#pragma once

#include "core/discovery/concepts/expression.h"
#include "core/discovery/concepts/nodeset.h"
#include "core/reasoning/deadline.h"

#include <deque>
#include <unordered_map>

namespace core::concepts {

/// Joins concepts with `and` and `or` so that they take in the positive examples and leave out the negative. It knows
/// each concept only by the examples that it takes in.
class Combiner {
public:
    struct Term {
        NodeSet taken;
        int cost = 0;
        int missed = 0; ///< Positives that it leaves out.
        int strays = 0; ///< Negatives that it takes in.
        Op op = Op::Thing; ///< And or Or, unless it is a given concept.
        int left = 0; ///< A term, or the number that a given concept came with.
        int right = 0;

        int faults() const { return missed + strays; }
    };

    /// The first `positiveCount` examples are the positive ones.
    Combiner(size_t exampleCount, size_t positiveCount);

    void give(int number, int cost, NodeSet taken);

    /// The term with the fewest faults so far, and of those the cheapest. At least one concept must have been given.
    const Term& best() const { return m_terms[m_best]; }
    Expression expression(const Term& term, const std::function<Expression(int)>& given) const;
    /// The numbers of the given concepts that look best, by each way to weigh faults.
    std::vector<int> promising(size_t each) const;

    /// Looks for small combinations, by a beam search from the cheapest up.
    void combine(const reasoning::Deadline& deadline);
    /// A positive and a negative that no given concept tells apart, which no combination can then separate.
    std::optional<std::pair<size_t, size_t>> confusion();
    /// Builds a disjunction of conjunctions without a fault, however large. There must be no confusion().
    void cover(const reasoning::Deadline& deadline);

private:
    class Shortlist;

    int add(Term term);
    Term joinedTerm(Op op, int left, int right) const;
    void count(Term& term) const;
    void offerAll(Shortlist& list, std::span<const int> lefts, std::span<const int> rights) const;
    std::optional<int> conjunctionFor(size_t seed, const NodeSet& wanted, const reasoning::Deadline& deadline);

    NodeSet m_positives;
    size_t m_positiveCount;
    std::deque<Term> m_terms;
    std::vector<int> m_given;
    std::unordered_map<size_t, int> m_costs; ///< Of the cheapest given concept, by what it takes in.
    int m_best = 0;
    size_t m_toldApart = 0; ///< The positives before this one are confused with no negative.
};

} // namespace core::concepts
