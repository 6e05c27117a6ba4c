#pragma once

#include "app/shell/commandlist.h"

namespace app {

/// Finds a command, or one of `more`, by a few letters of its name, and runs it.
void showPalette(QMainWindow* window, const std::vector<CommandEntry>& more);

} // namespace app
