#pragma once

#include "core/documents/document.h"
#include "core/extraction/reply.h"

namespace core {

/// The ranges of sentences that are annotated in one request each. Together they cover the document.
std::vector<Span> annotationParts(const Document& document);

/// Groups ascending sentence indexes into requests whose replies fit a model's output.
std::vector<std::vector<int>> conversionBatches(const Document& document, const std::vector<int>& sentences);

/// The stage's prompt with no document in it.
QString promptTemplate(Stage stage);

/// Asks about `sentences`, which ascend, and shows the text around them. That text is written as JSON strings and
/// never searched for placeholders.
QString promptFor(Stage stage, const Document& document, const std::vector<int>& sentences);

} // namespace core
