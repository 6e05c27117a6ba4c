#pragma once

#include "app/session.h"
#include "core/review/inquiry.h"

namespace app {

/// The matching that askMatches() suggests. Nothing if it leaves a name over in both versions, or is too long to take
/// in at a glance.
std::vector<core::Match> evidentMatches(const core::Strangers& strangers);

/// Both names, with their meanings.
QString matchText(const core::Match& match);

/// Asks which names of the second version stand for which of the first.
void askMatches(QWidget* parent, const core::Inquiry& inquiry,
                const std::function<core::Result<>(const std::vector<core::Match>&)>& submit);

/// Lists the confirmed matches, and takes back those that the reviewer unticks. `key` is the one that matches names.
void showMatches(QWidget* parent, Session& session, const QString& key);

} // namespace app
