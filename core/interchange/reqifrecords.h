#pragma once

#include "core/interchange/statements.h"
#include "core/tables/sheet.h"

#include <QDateTime>

namespace core {

/// ReqIF 1.2: a specification for each document, and an object for each record with its fields as attributes. The same
/// record always gets the same identifier, so another tool updates its object when it imports again.
Written writeReqif(const std::vector<Record>& records, const QDateTime& now);

/// A row for each object of a .reqif or .reqifz file, under the names of the attributes.
Result<Sheet> reqifSheet(const QByteArray& bytes, const QString& path);

} // namespace core
