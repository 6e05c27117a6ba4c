#include "tests/fuzz/checks.h"

#include "core/base/text.h"

#include <QTemporaryFile>

namespace fuzz {

void require(bool holds, const char* property, const QString& detail)
{
    if (!holds) {
        qFatal("This does not hold: %s. %s", property, qUtf8Printable(detail));
    }
}

QString scratchFile(const QByteArray& bytes)
{
    static QTemporaryFile file;
    require(file.open() && file.resize(0) && file.seek(0) && file.write(bytes) == bytes.size() && file.flush(),
            "a temporary file can be written");
    return file.fileName();
}

} // namespace fuzz
