#pragma once

#include "app/session.h"

namespace app {

/// Sets the project's mode and guidelines and, unless `document` is -1, that document's mode and reviewers.
void askProtocol(QWidget* parent, Session& session, int document);

} // namespace app
