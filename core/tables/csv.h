#pragma once

#include "core/tables/sheet.h"

#include <QByteArrayView>

namespace core {

/// The tab, semicolon, comma or bar that cuts the start of a UTF-8 text into the most regular table, or the one that
/// a first line such as "sep=;" names. It is a comma for a single column. The text may be cut off anywhere.
char findSeparator(QByteArrayView text);

/// The rows in the first 64 KB of a UTF-8 text, for findHeader(). It stops at what it cannot read.
std::vector<SheetRow> firstRows(QByteArrayView text, char separator);

/// Reads UTF-8 text with no byte order mark, quoted as in RFC 4180. Errors name `fileName` and the line.
Result<Sheet> parseSeparated(QByteArrayView text, char separator, const QString& fileName);

/// Whether a spreadsheet would run this cell of a CSV file as a formula, once any leading apostrophes are gone.
/// Such a cell is written with one more apostrophe, and read with one fewer.
bool looksLikeFormula(QStringView cell);

} // namespace core
