#pragma once

#include "core/interchange/record.h"
#include "core/interchange/sheetcolumns.h"

namespace core {

/// Empty, or a dash or "n/a" that stands for nothing.
bool isBlankCell(const QString& cell);

/// As parseCategory(), and also from one of its words, misspelt or in the plural.
std::optional<Category> categoryInSheet(const QString& cell);

/// A record for each row that has a sentence. A category that is none of the four is left out, with a warning.
/// An error names the row.
Result<std::vector<Record>> readSheetRecords(const Sheet& sheet, const SheetColumns& columns, QStringList& warnings);

} // namespace core
