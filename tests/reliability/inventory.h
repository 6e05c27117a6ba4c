#pragma once

#include "core/project/workspace.h"

/// All that a reviewer can read in a project, a fact a line. It has no words that are translated or may be improved.
QStringList inventoryOf(core::Workspace& workspace);
