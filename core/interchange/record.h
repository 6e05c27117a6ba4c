#pragma once

#include "core/base/result.h"
#include "core/base/span.h"
#include "core/base/specification.h"
#include "core/logic/glossary.h"

namespace core {

enum class RecordVerdict { Proposed, Accepted, Rejected, Unsure, Outdated };

/// A sentence of a record.
struct Quote {
    QString text;
    std::optional<Span> place; ///< In the document's text, in code points. Nothing if it is outdated or not given.
    int line = 0; ///< In the source file; 0 if unknown.
};

/// A specification as it leaves or enters a project. It is written as one line for each formula.
struct Record {
    QString id;
    QString document;
    std::vector<Quote> quotes; ///< At least one.
    std::optional<RecordVerdict> verdict;
    Specification specification; ///< Without `sentences`.
    std::optional<logic::Context> terms; ///< What a decision's formulas rest on.
    QString reason;
    QString run;
    int votes = 0; ///< How many of the run's annotation passes marked it.
    QStringList reviewers; ///< Whose work it is.
    int sourceLine = 0; ///< Where it was read.
};

enum class RecordFormat { JsonLines, Csv };

/// CSV for a name that ends so, and otherwise JSON Lines.
RecordFormat formatOf(const QString& path);

QByteArray writeRecords(const std::vector<Record>& records, RecordFormat format);

/// Writes a file that other programs open as it is meant: spreadsheets need a byte order mark to read UTF-8.
Result<> saveRecords(const QString& path, const std::vector<Record>& records, RecordFormat format);

/// Whether a text is meant as records, and not as a model's reply. A bare array of sentences and formulas could be
/// either, and counts as a reply.
bool looksLikeRecords(const QString& text);

/// Reads JSON Lines or a JSON array, a Record for each formula. An error names the line.
Result<std::vector<Record>> readRecords(const QString& text);

} // namespace core
