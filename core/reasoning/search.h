#pragma once

#include "core/reasoning/theory.h"

namespace core::reasoning {

/// Decides a formula without timers. It walks from one eventuality to the next until a state comes round again, and
/// from each dead end it learns a whole set of states to avoid.
Decision searchLasso(const Graph& graph, Theory& theory, Ref root, const Deadline& deadline);

} // namespace core::reasoning
