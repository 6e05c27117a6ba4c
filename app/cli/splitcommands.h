#pragma once

#include "app/cli/program.h"
#include "core/project/view.h"

namespace cli {

/// The document of that name or, with none given, the only one.
core::Result<const core::DocumentRecord*> chosenDocument(const core::View& view, const std::optional<QString>& name);

/// split, join, exclude and include.
void addSplitCommands(Program& program);

} // namespace cli
