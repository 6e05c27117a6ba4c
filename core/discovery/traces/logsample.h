#pragma once

#include "core/discovery/traces/marks.h"
#include "core/discovery/traces/sample.h"

namespace core::traces {

struct MarkedLog {
    logs::Source source;
    logs::Layout layout;
    Marking marking;
};

/// Reads the logs, each of which, or each of whose cases, becomes a finished trace. The log monitor judges formulas on
/// them. With no `propositions`, they are chosen from the logs.
Result<Sample> sampleOf(const std::vector<MarkedLog>& logs, const QStringList& propositions,
                        const logic::Context& context, const std::stop_token& stop = {});

} // namespace core::traces
