#pragma once

#include "core/logs/log.h"

#include <QSet>

namespace core::traces {

struct Signals {
    const logs::Log* log = nullptr;
    bool good = true;
};

/// Propositions over the columns that all logs have, apart from those with these keys: each flag, each value of a
/// mode, and for a number the round thresholds that best part the good logs' extremes from the bad ones'.
QStringList propositionsFor(const std::vector<Signals>& logs, const QSet<QString>& barredKeys);

} // namespace core::traces
