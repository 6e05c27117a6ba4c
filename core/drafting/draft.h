#pragma once

#include "core/base/specification.h"

namespace core::drafting {

/// The formula, atoms and explanation for a sentence in a regular form. Empty for any other sentence.
Specification draftOf(const QString& sentence);

} // namespace core::drafting
