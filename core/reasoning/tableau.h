#pragma once

#include "core/reasoning/theory.h"

namespace core::reasoning {

/// Decides any formula by exploring its states one by one, depth first, until it finds a cycle that keeps every
/// promise. It gives up with TooLarge after about `effort` steps, of which a SAT call is fifty.
Decision exploreTableau(const Graph& graph, Theory& theory, Ref root, const Deadline& deadline,
                        qint64 effort = 20'000'000);

} // namespace core::reasoning
