#pragma once

#include "core/documents/document.h"

namespace core::drafting {

/// For each sentence, whether it records a change to the document. Such a record often quotes the rule that changed.
std::vector<bool> recordsRevisions(const Document& document);

} // namespace core::drafting
