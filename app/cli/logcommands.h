#pragma once

#include "app/cli/program.h"
#include "core/logs/reading/reader.h"

namespace cli {

/// Declares the options that say how to read a log.
void addLayout(const Command& command, core::logs::Layout& layout);

} // namespace cli
