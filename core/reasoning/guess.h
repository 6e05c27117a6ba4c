#pragma once

#include "core/reasoning/theory.h"

namespace core::reasoning {

/// Tries a few hundred short lassos, 64 at once, and gives the first that satisfies a formula without past operators.
/// `cone` is the formula's. `alive` is the atom that is true until a finite trace has ended, or `true`.
/// The same formula always gives the same lasso.
std::optional<Lasso> guessLasso(const Graph& graph, Theory& theory, Ref root, std::span<const Ref> cone, Ref alive,
                                const Deadline& deadline);

} // namespace core::reasoning
