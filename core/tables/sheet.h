#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <span>
#include <vector>

namespace core {

/// The most cells that a file may hold, counting the empty ones to the left of a filled one.
constexpr qsizetype maxCells = 5'000'000;

struct SheetRow {
    int number = 0; ///< As a spreadsheet shows it, from 1.
    int line = 0; ///< Where it begins in a text file, from 1. It is 0 in a workbook.
    QStringList cells; ///< Up to the last that is filled. In a workbook, numbers have a point and dates are ISO 8601.

    /// Empty for a column that the row does not reach, and for -1.
    QString cell(qsizetype column) const { return cells.value(column); }
};

struct Sheet {
    QString name; ///< Empty for a text file.
    std::vector<SheetRow> rows; ///< Without the empty ones.
    bool hidden = false;

    /// Adds a row, less its trailing blank cells, unless it is blank throughout.
    void add(SheetRow row);
};

/// Whether the name ends in .xlsx, .xlsm, .ods, .csv or .tsv, in any case.
bool isTableFile(const QString& path);

/// The sheets of an xlsx or ods workbook. A file with any other ending is one sheet of separated text.
Result<std::vector<Sheet>> readSheets(const QString& path);
/// The same, of a file's bytes. `path` gives the ending, and is named in errors.
Result<std::vector<Sheet>> readSheets(const QByteArray& bytes, const QString& path);

/// The index of the row that the table begins with, below any title and notes: its header, if it has one.
/// Only the first hundred rows are looked at, so a streaming reader may pass just those. It is 0 for no rows.
size_t findHeader(std::span<const SheetRow> rows);

/// "A" for column 0, and "AA" for column 26.
QString columnLetters(qsizetype column);

} // namespace core
