#pragma once

#include "core/discovery/traces/logsample.h"

namespace core::traces {

/// Those of all the logs, each once.
QStringList activitiesOf(const std::vector<ExampleLog>& logs);

/// Propositions that all logs can answer and that are not barred. In event logs they are the activities. Otherwise
/// they are each flag, each value of a mode, and for a number the round thresholds that best part the good logs'
/// extremes from the bad ones'. The project's names come first, and stand in for the columns that they rename.
QStringList propositionsFor(const ExampleLogs& all);

} // namespace core::traces
