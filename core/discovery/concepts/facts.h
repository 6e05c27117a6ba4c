#pragma once

#include "core/discovery/concepts/reasoner.h"

namespace core::concepts {

constexpr size_t maxLinks = 10'000'000;

/// The links along one role, sorted. For a data property `to` is a place in Facts::values.
using Edges = std::vector<std::pair<int, int>>;

/// The part of `edges` that starts at `node`.
std::span<const std::pair<int, int>> edgesFrom(const Edges& edges, int node);

/// What is known of each individual, as a graph. Links start and end at representatives only.
///
/// Classes are all that the reasoner entails. Links and values are those asserted or required by a `value` axiom, with
/// all that follows from subproperties, inverses, chains and transitivity.
struct Facts {
    /// Each `r some C` that has a witness: a node after the individuals that stands for any r-neighbour in C.
    std::vector<Expression> witnesses;
    size_t nodeCount = 0;
    std::vector<int> representatives;
    std::vector<NodeSet> classes;
    std::vector<Edges> links; ///< By Role::slot().
    std::vector<Edges> data; ///< By data property.
    std::vector<Literal> values; ///< Sorted.

    const Edges& along(Role role) const { return role.isData() ? data[role.property] : links[role.slot()]; }
};

/// Asks the reasoner. It is Cancelled when the budget ends.
Result<Facts> gatherFacts(const Ontology& ontology, const reasoning::Budget& budget,
                          std::vector<Expression> witnesses = {});

/// The nodes for which each query is entailed. It is Cancelled when the budget ends.
Result<std::vector<NodeSet>> instancesOf(const std::vector<Expression>& queries, const Facts& facts,
                                         const Ontology& ontology, const reasoning::Budget& budget);

/// The distinct restrictions in the axioms and in memberships, but for plain assertions of a value.
std::vector<Expression> restrictionsOf(const Ontology& ontology);

} // namespace core::concepts
