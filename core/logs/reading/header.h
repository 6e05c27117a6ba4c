#pragma once

#include "core/logs/reading/reader.h"

namespace core::logs {

/// A column with the name and unit of a heading such as "altitude (m)" or "speed [km/h]".
Column columnNamed(const QString& heading);
/// Takes what the log gives as the column's unit, unless that is empty, a dash or the like.
void stateUnit(Column& column, const QString& text);

/// Which of a table's columns are no signals. -1 stands for none.
struct Roles {
    int time = -1;
    int date = -1; ///< Beside a time of day.
    int caseName = -1;
    int activity = -1;
    QString timeUnit;
};

/// By the layout, and otherwise by the usual names.
Result<Roles> findRoles(const std::vector<Column>& columns, const Layout& layout);

} // namespace core::logs
