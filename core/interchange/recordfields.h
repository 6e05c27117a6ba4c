#pragma once

// A record as named texts, for spreadsheets and for formats that hold only text.

#include "core/interchange/record.h"
#include "core/tables/writing.h"

#include <QMap>

namespace core {

/// By the names of a record's fields. Lists and maps have a line for each item.
using RecordFields = QMap<QString, QString>;

/// The names, in the order in which they are written.
const QStringList& recordFieldNames();

/// Those that are not empty. `formula` is as in toJson().
RecordFields fieldsOf(const Record& record, const QString& formula);

/// A `formula` with several lines is several formulas if each parses, and otherwise one that was wrapped.
Result<Record> recordFromFields(const RecordFields& fields, int number);

/// A row for each formula.
Table recordTable(const std::vector<Record>& records);

} // namespace core
