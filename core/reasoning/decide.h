#pragma once

#include "core/reasoning/theory.h"

namespace core::reasoning {

/// Whether the formula is satisfiable, by the cheapest method that can tell. Each letter of the lasso is possible by
/// itself, if products are taken for variables. `alive` is as for guessLasso().
Decision decide(Graph& graph, Theory& theory, Ref root, Ref alive, const Deadline& deadline);

} // namespace core::reasoning
