#pragma once

#include "app/session.h"

namespace app {

/// Shows the raw replies about a document, with their prompts and what was dropped from them.
void showReplies(QWidget* parent, Session& session, const core::Id& document);

} // namespace app
