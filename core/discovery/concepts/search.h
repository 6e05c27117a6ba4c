#pragma once

#include "core/discovery/concepts/problem.h"
#include "core/discovery/task.h"

namespace core::concepts {

/// The built-in search, which `problem` must outlive. `verifying` is about how long the reasoner takes on the ontology,
/// which the search leaves over.
std::unique_ptr<discovery::Proposer> conceptSearch(const Problem& problem, std::chrono::milliseconds verifying);

} // namespace core::concepts
