#pragma once

#include "core/base/span.h"

#include <QHash>
#include <QString>

namespace core::logic {

/// Renames all at once, keeping the rest of the text as it is and quoting a name where it would be misread.
/// The structure of the formula never changes. In malformed text, what reads as a name is renamed.
QString renameAtoms(const QString& text, const QHash<QString, QString>& names);

/// A name as it is typed: bare where that reads as this one name, and otherwise in double quotes.
QString spelledName(const QString& name);

/// The text between two of `mark`, with that mark and backslashes escaped.
QString inQuotes(QString text, QChar mark);

/// The text with `replacement` in place of `span`.
QString replaced(const QString& text, Span span, const QString& replacement);

} // namespace core::logic
