#pragma once

#include "core/base/result.h"
#include "core/documents/document.h"

#include <QStringList>

namespace core {

enum class DocumentFormat { Markdown, ReStructuredText, PlainText, StudyJson };

/// The most that a document's file may hold.
constexpr qint64 maxDocumentBytes = qint64(64) * 1024 * 1024;

/// Reads a file in the format that its ending names. "-" is standard input, which is Markdown or the study's JSON.
/// A document with no title of its own is named after its file. Errors name the file. No other file is opened.
Result<Document> readDocument(const QString& path);

/// Reads text with "\n" line ends. A document with no sentences is an error.
Result<Document> parseDocument(const QString& text, DocumentFormat format);

/// The endings that readDocument knows, in lower case and without the dot.
QStringList documentEndings();

} // namespace core
