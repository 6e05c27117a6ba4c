#pragma once

#include "core/base/result.h"
#include "core/documents/document.h"
#include "core/extraction/reply.h"
#include "core/llm/endpoint.h"

#include <QHash>

#include <functional>
#include <memory>
#include <stop_token>

namespace core {

constexpr int maxAnnotationRuns = 25;

struct ExtractionPlan {
    Endpoint endpoint;
    int runs = 3; ///< How many times each document is annotated.
    std::vector<std::shared_ptr<const Document>> documents;
    /// From Reply::key to the text of each reply with no problem that this run already has. These are read again, and
    /// neither requested nor delivered.
    QHash<QString, QString> stored;
};

/// Counts requests. The total is an estimate until every annotation is in.
struct ExtractionProgress {
    int done = 0;
    int total = 0;
};

/// Annotates the documents `runs` times, then converts every sentence that any pass marked. Blocks, and calls
/// `deliver` and `progress` on the calling thread. An error from `deliver` stops the work and is returned.
///
/// A reply that cannot be read is delivered with its problem while the rest goes on, and the result is then an error
/// with ErrorCode::Service. So is a failure that every request would meet, such as a wrong key, which stops at once.
Result<> extract(const ExtractionPlan& plan, std::stop_token stop,
                 const std::function<Result<>(int documentIndex, Reply)>& deliver,
                 const std::function<void(ExtractionProgress)>& progress);

} // namespace core
