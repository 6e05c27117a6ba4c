#pragma once

// What the readers behind readSheets() share.

#include "core/tables/sheet.h"

namespace core {

class ZipArchive;

Result<std::vector<Sheet>> readXlsx(ZipArchive& archive);
Result<std::vector<Sheet>> readOds(ZipArchive& archive);

Error tooManyCells(const QString& fileName);

} // namespace core
