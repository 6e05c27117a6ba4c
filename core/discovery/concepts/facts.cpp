#include "core/discovery/concepts/facts.h"

#include "core/base/text.h"
#include "core/reasoning/deadline.h"

#include <algorithm>
#include <unordered_set>

namespace core::concepts {

namespace {

using Kind = Axiom::Kind;

std::vector<Expression> nodesFor(const std::vector<Expression>& witnesses)
{
    std::vector<Expression> nodes;
    nodes.reserve(witnesses.size());
    for (const Expression& witness : witnesses) {
        nodes.push_back(joined(Op::And, {witness.operand(), restricted(Op::Some, witness.role.inverse(), {})}));
    }
    return nodes;
}

template <typename T>
void makeSet(std::vector<T>& items)
{
    std::sort(items.begin(), items.end());
    items.erase(std::unique(items.begin(), items.end()), items.end());
}

/// Adds to the links all that the axioms about roles imply.
class Closure {
public:
    Closure(Facts& facts, const reasoning::Deadline& deadline)
        : m_facts(facts)
        , m_deadline(deadline)
    {
    }

    /// Whether any of `edges` was new. Nothing links back from a witness, since many nodes share it.
    bool add(Role role, const Edges& edges)
    {
        Edges& forward = role.isData() ? m_facts.data[role.property] : m_facts.links[role.slot()];
        const size_t before = forward.size();
        forward.insert(forward.end(), edges.begin(), edges.end());
        makeSet(forward);
        m_count += forward.size() - before;
        if (!role.isData() && forward.size() > before) {
            Edges& backward = m_facts.links[role.inverse().slot()];
            for (const auto& [from, to] : forward) {
                if (size_t(std::max(from, to)) < m_facts.representatives.size()) {
                    backward.emplace_back(to, from);
                }
            }
            makeSet(backward);
        }
        return forward.size() > before;
    }

    void apply(const std::vector<Axiom>& axioms)
    {
        for (bool hasGrown = true; std::exchange(hasGrown, false);) {
            for (const Axiom& axiom : axioms) {
                const bool implies
                    = axiom.kind == Kind::SubRole || axiom.kind == Kind::Transitive || axiom.kind == Kind::Reflexive;
                if (implies && !isTooLarge() && !m_deadline.expired()) {
                    hasGrown |= add(axiom.roles.back(), implied(axiom));
                }
            }
        }
    }

    bool isTooLarge() const { return m_count > maxLinks; }

private:
    Edges implied(const Axiom& axiom) const
    {
        const Edges& first = m_facts.along(axiom.roles.front());
        if (axiom.kind == Kind::Transitive) {
            return followed(first, first, true);
        }
        Edges edges = first;
        if (axiom.kind == Kind::Reflexive) {
            for (const int node : m_facts.representatives) {
                edges.emplace_back(node, node);
            }
        }
        // Links past the limit are cut short, so nothing may be built on them. Adding them refuses the ontology.
        for (size_t step = 1; step + 1 < axiom.roles.size() && edges.size() <= maxLinks; ++step) {
            edges = followed(edges, m_facts.along(axiom.roles[step]), false);
        }
        return edges;
    }

    /// `first`, then `next` once or again and again.
    Edges followed(const Edges& first, const Edges& next, bool repeatedly) const
    {
        Edges edges;
        std::vector<int> reachedFrom(m_facts.nodeCount, -1);
        for (size_t at = 0; at < first.size() && edges.size() <= maxLinks && !m_deadline.expired(); ++at) {
            const int from = first[at].first;
            if (repeatedly && reachedFrom[first[at].second] == from) {
                continue;
            }
            for (std::vector<int> open{first[at].second}; !open.empty();) {
                const int middle = open.back();
                open.pop_back();
                for (const auto& [ignored, to] : edgesFrom(next, middle)) {
                    if (std::exchange(reachedFrom[to], from) != from) {
                        edges.emplace_back(from, to);
                        if (repeatedly) {
                            open.push_back(to);
                        }
                    }
                }
            }
        }
        return edges;
    }

    Facts& m_facts;
    const reasoning::Deadline& m_deadline;
    size_t m_count = 0;
};

} // namespace

std::span<const std::pair<int, int>> edgesFrom(const Edges& edges, int node)
{
    return std::ranges::equal_range(edges, node, {}, &std::pair<int, int>::first);
}

std::vector<Expression> restrictionsOf(const Ontology& ontology)
{
    std::vector<Expression> restrictions;
    std::unordered_set<size_t> seen;
    const auto note = [&](const Expression& part) {
        if (part.hasRole() && seen.insert(keyOf(part)).second) {
            restrictions.push_back(part);
        }
    };
    for (const Axiom& axiom : ontology.axioms) {
        for (const Expression& expression : axiom.expressions) {
            forEachPart(expression, note);
        }
    }
    for (const Membership& membership : ontology.memberships) {
        if (!membership.expression.statesValue()) {
            forEachPart(membership.expression, note);
        }
    }
    return restrictions;
}

Result<Facts> gatherFacts(const Ontology& ontology, const reasoning::Budget& budget, std::vector<Expression> witnesses)
{
    const reasoning::Deadline deadline(budget);
    // The witnesses' nodes, then who has each witness, then who has each value.
    const size_t witnessCount = witnesses.size();
    std::vector<Expression> queries = nodesFor(witnesses);
    queries.insert(queries.end(), witnesses.begin(), witnesses.end());
    std::ranges::copy_if(restrictionsOf(ontology), std::back_inserter(queries), &Expression::statesValue);
    Result<Entailments> answer = classify(ontology, queries, budget, witnessCount);
    if (!answer) {
        return answer.error();
    }

    const int individualCount = ontology.individuals.size();
    Facts facts{std::move(witnesses), individualCount + witnessCount, std::move(answer->representatives),
                std::move(answer->classes)};
    facts.links.resize(size_t(ontology.objectProperties.size()) * 2);
    facts.data.resize(ontology.dataProperties.size());
    ontology.forEachExpression([&](const Expression& part) {
        if (part.op == Op::Value) {
            facts.values.push_back(part.value);
        }
    });
    makeSet(facts.values);

    std::vector<Edges> links(facts.links.size());
    std::vector<Edges> data(facts.data.size());
    const auto link = [&](int from, Role role, int to) {
        (role.isData() ? data[role.property] : links[role.slot()])
            .emplace_back(from < individualCount ? facts.representatives[from] : from, to);
    };
    const auto targetOf = [&](const Expression& statement) {
        const Expression& target = statement.operand();
        return target.op == Op::Individual
            ? facts.representatives[target.number]
            : int(std::lower_bound(facts.values.begin(), facts.values.end(), target.value) - facts.values.begin());
    };
    for (const Link& asserted : ontology.links) {
        link(asserted.subject, {asserted.property}, facts.representatives[asserted.object]);
    }
    for (const Membership& membership : ontology.memberships) {
        if (membership.expression.statesValue()) {
            link(membership.individual, membership.expression.role, targetOf(membership.expression));
        }
    }
    for (size_t query = witnessCount; query < queries.size(); ++query) {
        const int to
            = query < 2 * witnessCount ? int(individualCount + query - witnessCount) : targetOf(queries[query]);
        forEachNode(answer->queries[query], [&](size_t node) { link(int(node), queries[query].role, to); });
    }

    Closure closure(facts, deadline);
    for (size_t slot = 0; slot < links.size(); ++slot) {
        closure.add(Role::inSlot(slot), links[slot]);
    }
    for (size_t property = 0; property < data.size(); ++property) {
        closure.add({int(property), Role::Kind::Data}, data[property]);
    }
    closure.apply(ontology.axioms);
    if (closure.isTooLarge()) {
        return Error{ErrorCode::TooLarge,
                     tr("The ontology implies more than %1 links between individuals.").arg(maxLinks)};
    }
    if (deadline.expired()) {
        return Error{ErrorCode::Cancelled, tr("Cancelled.")};
    }
    return facts;
}

Result<std::vector<NodeSet>> instancesOf(const std::vector<Expression>& queries, const Facts& facts,
                                         const Ontology& ontology, const reasoning::Budget& budget)
{
    std::vector<Expression> all = nodesFor(facts.witnesses);
    all.insert(all.end(), queries.begin(), queries.end());
    const Result<Entailments> answer = classify(ontology, all, budget, facts.witnesses.size());
    if (!answer) {
        return answer.error();
    }
    return std::vector(answer->queries.end() - std::ssize(queries), answer->queries.end());
}

} // namespace core::concepts
