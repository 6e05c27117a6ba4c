#pragma once

#include "core/base/jsonfwd.h"

#include <QStringList>

namespace core {

/// How far a review has come: what its ground truth holds, and what it leaves out.
struct Tally {
    int agreed = 0;
    int imported = 0;
    int disputed = 0;
    int outdated = 0;
    int waiting = 0;
    bool blindPassesOpen = false;
    QStringList waitingFor;
    int notReviewed = 0; ///< Documents.

    /// Such as "0 agreed, 3 waiting for Ben".
    QString summary() const;
};

Json toJson(const Tally& tally);
Tally tallyFromJson(const Json& json);

} // namespace core
