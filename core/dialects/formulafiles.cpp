#include "core/dialects/formulafiles.h"

#include "core/base/text.h"

namespace core {

void Written::leaveOut(const Statement& statement, const QString& what, const QString& reason)
{
    leftOut << u"%1: %2 (%3)"_s.arg(statement.id, what.simplified().left(200), reason);
}

QStringList Written::remarks() const
{
    QStringList lines = notes;
    for (const QString& line : leftOut) {
        lines << tr("Left out: %1").arg(line);
    }
    return lines;
}

} // namespace core
