#pragma once

#include "core/base/text.h"

#include <QStringList>

namespace core {

/// "a, b, c", with the comma of the user's language. For text that is only shown.
inline QString commaList(const QStringList& items)
{
    //: What stands between the items of a list, with any space that follows it.
    return items.join(tr(", "));
}

} // namespace core
