#pragma once

#include "core/base/jsonfwd.h"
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
    int page = 0; ///< In the place of `line`, for a source with pages.
    QString requirement; ///< The id of the requirement that it is part of, such as "FUN.5.1".
};

/// A specification as it leaves or enters a project. It is written as one line for each formula.
struct Record {
    QString id;
    QString document;
    std::vector<Quote> quotes; ///< None for an end-to-end formula that no sentence supports.
    std::optional<RecordVerdict> verdict;
    Specification specification; ///< Without `sentences`.
    std::optional<logic::Context> terms; ///< What a decision's formulas rest on.
    QString reason;
    QString run;
    int votes = 0; ///< How many of the run's annotation passes marked it.
    bool suggested = false; ///< The run gave no sentence, so this one is our guess.
    QStringList reviewers; ///< Whose work it is.
    int sourceLine = 0; ///< Where it was read.
    QStringList otherWordings; ///< To look for on import, if its own sentence matches nothing.

    /// Its sentences, with a space between them.
    QString text() const;
    /// Its formulas, or one empty text if it has none: one for each line that it is written as.
    QStringList formulaOfEachLine() const;
};

QString verdictName(RecordVerdict verdict);

/// The line for one of its formulas, or with several a line each in that text.
Json toJson(const Record& record, const QString& formula);
/// Only `sentence` is required.
Result<Record> recordFromLine(const Json& line, int number);

/// JSON Lines.
QByteArray writeRecords(const std::vector<Record>& records);

/// Whether a line is a comment or a Markdown fence, which files of one entry a line may have.
bool isAside(QStringView line);

/// Whether a text is meant as records, and not as a model's reply. A bare array of sentences and formulas could be
/// either, and counts as a reply.
bool looksLikeRecords(const QString& text);

/// Reads JSON Lines or a JSON array, a Record for each formula. An error names the line.
Result<std::vector<Record>> readRecords(const QString& text);

} // namespace core
