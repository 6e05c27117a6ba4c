#pragma once

#include "core/base/result.h"
#include "core/documents/document.h"

#include <QStringList>

#include <stop_token>

namespace core {

enum class DocumentFormat { Markdown, ReStructuredText, PlainText, Html, StudyJson, Pdf, Docx, Table, Reqif };

/// The most that a document's file may hold.
constexpr qint64 maxDocumentBytes = qint64(64) * 1024 * 1024;

struct ReadOptions {
    /// The column of a table that holds the text, by header, letter or number; or the attribute in ReqIF. By default
    /// the likeliest. Other formats ignore it.
    QString column;
    std::stop_token stop;
};

struct ColumnOffer {
    QString name;
    QStringList samples; ///< Its first values.
    double score = 0; ///< 0 if it has no sentences.
};

struct Reading {
    Document document;
    QStringList warnings; ///< What of the file could not be read.
    std::vector<ColumnOffer> columns; ///< Those of a table.
};

/// Reads a file's bytes in the format that the ending of `path` names. "-" is standard input, which is Markdown, JSON,
/// HTML or PDF. A document with no title of its own is named after its file. Errors name the file. No file is opened.
Result<Reading> parseFile(const QByteArray& bytes, const QString& path, const ReadOptions& options = {});

/// Refuses an unknown ending before it reads anything.
Result<QByteArray> readDocumentBytes(const QString& path);
Result<Document> readDocument(const QString& path);

/// Reads text with "\n" line ends, in a format up to StudyJson. A document with no sentences is an error.
Result<Document> parseDocument(const QString& text, DocumentFormat format);

/// The text of a file in one of those formats. HTML may declare its encoding.
Result<QString> decodeDocument(const QByteArray& bytes, const QString& path);

/// The endings that parseFile knows, in lower case and without the dot.
QStringList documentEndings();

} // namespace core
