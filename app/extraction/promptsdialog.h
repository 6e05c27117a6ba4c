#pragma once

#include "app/session.h"

namespace app {

/// Lets the reviewer reword the project's prompts.
void askPrompts(QWidget* parent, Session& session);

} // namespace app
