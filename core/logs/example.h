#pragma once

#include "core/base/result.h"

namespace core::logs {

/// Gives the example project three simulated cycles of its sterilizer, and bindings for some of its names. In one
/// cycle the relief valve opens too late.
Result<> addExampleLogs(const QString& project);

} // namespace core::logs
