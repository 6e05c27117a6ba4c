#pragma once

#include "core/extraction/plan.h"

#include <stop_token>

namespace core {

/// Counts requests. The total is an estimate until every mark is in.
struct ExtractionProgress {
    int done = 0;
    int total = 0;
};

using ReplySink = std::function<Result<>(int source, Reply)>;
using ProgressSink = std::function<void(ExtractionProgress)>;

/// Asks for all that the plan's run lacks. Blocks, and calls `deliver` and `progress` on the calling thread. An error
/// from `deliver` stops the work and is returned. Prompts that wait in a folder are no error.
///
/// A reply that cannot be read is delivered with its problem while the rest goes on, and the result is then an error
/// with ErrorCode::Service. So is a failure that every request would meet, such as a wrong key, which stops at once.
Result<> extract(const ExtractionPlan& plan, std::stop_token stop, const ReplySink& deliver,
                 const ProgressSink& progress = {});

} // namespace core
