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
        m_loaded
            = Error{ErrorCode::NotFound, tr("Countersign is not fully installed. %1").arg(m_library.errorString())};
    }
    return function;
}

} // namespace core
