#include "core/discovery/messages.h"

#include "core/base/text.h"

namespace core::discovery {

Error onLine(int line, const Error& error)
{
    return {error.code, tr("Line %1: %2").arg(QString::number(line), error.message)};
}

QString excerpt(QStringView text, qsizetype longest)
{
    return text.size() > longest ? text.left(longest).toString() + u'…' : text.toString();
}

} // namespace core::discovery
