#pragma once

#include "core/discovery/concepts/nodeset.h"
#include "core/discovery/concepts/ontology.h"
#include "core/reasoning/budget.h"

#include <span>

namespace core::concepts {

/// What the reasoner says lies below each class and query. Sets number the individuals first, and then the queries
/// that were asked for as members.
struct Entailments {
    std::vector<NodeSet> classes;
    std::vector<NodeSet> queries;
    /// For each individual, the first of those that are entailed to be the same.
    std::vector<int> representatives;
};

/// Has FaCT++ classify the ontology with `queries`, in a child process. The first `members` queries are placed in the
/// sets like individuals. It is Cancelled when the budget ends. An inconsistent ontology is bad input.
Result<Entailments> classify(const Ontology& ontology, std::span<const Expression> queries,
                             const reasoning::Budget& budget, size_t members = 0);

} // namespace core::concepts
