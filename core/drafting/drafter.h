#pragma once

#include "core/base/specification.h"
#include "core/documents/document.h"

namespace core {

/// Marks sentences by their English wording, with no model. Each specification has one sentence and a category, and
/// they are in reading order. A sentence in a regular form such as "when … shall …" also gets one formula, which
/// parses, with the meanings of its atoms and an explanation. Thread-safe.
std::vector<Specification> draftByRules(const Document& document);

} // namespace core
