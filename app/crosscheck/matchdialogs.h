#pragma once

#include "app/session.h"
#include "core/review/inquiry.h"

namespace app {

/// Asks which names of the second version stand for which of the first.
void askMatches(QWidget* parent, const core::Inquiry& inquiry,
                const std::function<core::Result<>(const std::vector<core::Match>&)>& submit);

/// Lists the confirmed matches, and takes back those that the reviewer unticks. `key` is the one that matches names.
void showMatches(QWidget* parent, Session& session, const QString& key);

} // namespace app
