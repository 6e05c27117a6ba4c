#pragma once

// The readers behind parseDocument. Each takes text with "\n" line ends, and may find no sentences.

#include "core/base/result.h"
#include "core/documents/document.h"

namespace core {

/// How deep reStructuredText's blocks and HTML's elements may nest. Their parsers recurse.
constexpr int maxNesting = 200;

Result<Document> parseMarkdown(const QString& text);
Result<Document> parseReStructuredText(const QString& text);
Document parsePlainText(const QString& text);

/// The error for nesting beyond maxNesting.
Error nestedTooDeeply(int line);

} // namespace core
