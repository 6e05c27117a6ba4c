#pragma once

#include "core/extraction/plan.h"
#include "core/review/runs.h"

namespace core {

/// What a run's replies about a document amount to for its current version. A recorded annotation counts as a whole
/// pass over the version that it was imported into.
Earlier earlierOf(const DocumentRecord& document, const QString& run, const std::vector<StoredReply>& replies);

} // namespace core
