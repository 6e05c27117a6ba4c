#pragma once

#include "core/discovery/traces/sample.h"

namespace core::traces {

constexpr int maxPropositions = 1000;

/// Reads a .trace file, or the same as JSON with `positive_traces` and `negative_traces`. Errors name the file and
/// line.
Result<Sample> readTraceFile(const QString& path);
Result<Sample> parseTraces(const QByteArray& utf8);

/// As a .trace file.
QByteArray writeTraces(const Sample& sample);

} // namespace core::traces
