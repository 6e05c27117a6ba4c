#pragma once

// The readers behind parseDocument. Each takes text with "\n" line ends, and may find no sentences.

#include "core/base/result.h"
#include "core/documents/document.h"

namespace core {

Result<Document> parseMarkdown(const QString& text);
Result<Document> parseReStructuredText(const QString& text);
Document parsePlainText(const QString& text);

} // namespace core
