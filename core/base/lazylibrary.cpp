#include "core/base/lazylibrary.h"

#include "core/base/text.h"

namespace core {

LazyLibrary::LazyLibrary(const char* file)
    : m_library(QString::fromUtf8(file))
{
}

QFunctionPointer LazyLibrary::find(const char* name)
{
    const QFunctionPointer function = m_loaded ? m_library.resolve(name) : nullptr;
    if (m_loaded && !function) {
        const QString cause = m_library.isLoaded()
            ? tr("%1 has no function %2.").arg(m_library.fileName(), QLatin1String(name))
            : m_library.errorString();
        m_loaded = Error{ErrorCode::NotFound, tr("Countersign is not fully installed. %1").arg(cause)};
    }
    return function;
}

} // namespace core
