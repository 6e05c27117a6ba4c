#pragma once

#include "core/reasoning/graph.h"

namespace core::reasoning {

/// A formula that `root` implies and that has no timers. Those of up to `limit` steps are written out, so if there are
/// no others the two are equivalent.
Ref withoutTimers(Graph& graph, Ref root, int limit);

/// A formula that implies `root` whatever values `atoms` take, and does not mention them.
Ref despite(Graph& graph, Ref root, std::span<const Ref> atoms);

} // namespace core::reasoning
