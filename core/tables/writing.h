#pragma once

#include "core/base/result.h"

#include <QByteArray>
#include <QStringList>

#include <span>
#include <variant>
#include <vector>

namespace core {

/// A number that is not finite is written as an empty cell.
using TableCell = std::variant<QString, double>;

struct Table {
    QString name; ///< Of its sheet in a workbook: up to 31 characters, none of them []:*?/\.
    QStringList header;
    std::vector<std::vector<TableCell>> rows;
};

/// RFC 4180 in UTF-8, with the byte order mark that Excel needs. Text that a spreadsheet would run as a formula gets
/// an apostrophe in front, which readSheets() takes off again.
QByteArray writeCsv(const Table& table);

/// A workbook with a sheet for each table, its header bold and frozen and its columns fitted. Text is always stored as
/// text. A cell of more than Excel's 32,767 characters is an error.
Result<QByteArray> writeXlsx(std::span<const Table> tables);

} // namespace core
