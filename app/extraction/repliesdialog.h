#pragma once

#include "app/context.h"

namespace app {

/// Shows the current document's formulas that nothing supports, and the raw replies about it with their prompts and
/// what was dropped from them.
void showReplies(const Context& context);

} // namespace app
