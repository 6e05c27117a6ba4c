#pragma once

// Punctuation in the user's language, for text that is only shown.

#include "core/base/text.h"

#include <QStringList>

namespace core {

/// "8 agreed, 3 disputed". Chinese has one comma for clauses and another for lists.
inline QString clauseList(const QStringList& clauses)
{
    return clauses.join(tr(", ", "between clauses"));
}

inline QString withDecimalMark(QString number)
{
    return number.replace(u'.', tr(".", "decimal mark"));
}

/// With this many digits after the decimal mark.
inline QString decimalText(double number, int digits)
{
    return withDecimalMark(QString::number(number, 'f', digits));
}

} // namespace core
