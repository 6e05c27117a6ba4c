#pragma once

#include "core/project/courier.h"

namespace core {

/// What a merge will change, in sentences that tell nothing of work that is still private.
struct MergeNews {
    QStringList changes;
    QStringList conflicts; ///< What two copies changed differently, and what becomes of it.
};

MergeNews describe(const Outlook& outlook);

} // namespace core
