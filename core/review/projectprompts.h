#pragma once

#include "core/extraction/prompts.h"
#include "core/project/view.h"

namespace core {

Prompts promptsOf(const View& view);

/// The change that gives the project these wordings. One that equals the built-in text goes back to that, and so
/// follows it from then on.
Result<Change> setPrompts(const View& view, const Prompts& texts);

} // namespace core
