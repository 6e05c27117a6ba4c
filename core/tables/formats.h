#pragma once

// What the readers behind readSheets() share.

#include "core/tables/sheet.h"

namespace core {

class ZipArchive;

Result<std::vector<Sheet>> readXlsx(ZipArchive& archive);
Result<std::vector<Sheet>> readOds(ZipArchive& archive);

/// The most characters in all the cells of a workbook, which may store a text once and repeat it.
constexpr qsizetype maxCellText = 100'000'000;

Error tooManyCells(const QString& fileName);
Error tooMuchText(const QString& fileName);
Error noSheets(const QString& fileName);

} // namespace core
