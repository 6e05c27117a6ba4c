#pragma once

#include "core/extraction/plan.h"

#include <stop_token>

namespace core {

// Stages that no model answers. Each is about these ascending sentences, and gives all of a Reply but its key.

Reply markByRules(const Document& document, const std::vector<int>& sentences);

/// By the options' command or file of results, or else by the rules. Blocks.
Result<Reply> convertOutside(const ExtractionOptions& options, const Document& document,
                             const std::vector<int>& sentences, const std::stop_token& stop);

} // namespace core
