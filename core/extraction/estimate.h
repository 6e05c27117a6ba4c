#pragma once

#include "core/extraction/plan.h"

namespace core {

/// What a plan will probably cost, without any thinking that a model does in private.
struct Estimate {
    int requests = 0;
    qint64 inputTokens = 0;
    qint64 outputTokens = 0;
};

/// Words the prompts that are certain. For the rest it supposes that half of the new sentences will be marked.
Estimate estimateOf(const ExtractionPlan& plan);

/// Where the text goes and about how much of it, in a sentence or two.
QString forecastOf(const ExtractionOptions& options, const Estimate& estimate);

} // namespace core
