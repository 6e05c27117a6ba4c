#pragma once

#include "core/review/glossary.h"

namespace app {

/// Modes that a card may have left out, likeliest first, each as a scope for core::withinScope(): the conditions that
/// nearby cards of its section share, and what the headings name. None that `specification` has already.
std::vector<core::Specification> scopeOffers(const core::View& view, const core::Glossary& glossary,
                                             const core::DocumentRecord& document,
                                             const core::Specification& specification);

} // namespace app
