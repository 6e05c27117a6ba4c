#pragma once

// The readers behind parseFile. Text has "\n" line ends. Each may find no sentences.

#include "core/documents/reader.h"

namespace core {

/// How deep lists, quotations and the like may be nested in Markdown and reStructuredText.
constexpr int maxBlockNesting = 200;

Result<Document> parseMarkdown(const QString& text);
Result<Document> parseReStructuredText(const QString& text);
Document parsePlainText(const QString& text);
Result<Document> parseHtml(const QString& text);
bool isFretJson(const QString& json);
Result<Document> parseFret(const QString& json);

Result<Reading> parsePdf(const QByteArray& bytes, const ReadOptions& options);
Result<Document> parseDocx(const QByteArray& bytes, const QString& path);
Result<Reading> parseTable(const QByteArray& bytes, const QString& path, const ReadOptions& options);
Result<Reading> parseRequirementObjects(const QByteArray& bytes, const QString& path, const ReadOptions& options);

/// The error for a column that was asked for and is not there, or with no `name` for finding none with sentences.
Error missingColumn(const QString& name, const std::vector<ColumnOffer>& columns);

} // namespace core
