#pragma once

#include "app/session.h"
#include "core/review/bulk.h"

namespace app {

/// Lists what `rewrite` would do to the open cards, and applies it to those left ticked, as one undo step.
void previewBulkEdit(QWidget* parent, const QString& title, Session& session, const core::Rewrite& rewrite,
                     std::optional<int> document);

} // namespace app
