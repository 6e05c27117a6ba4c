#pragma once

#include "core/release/release.h"

namespace core {

/// The SHA-256 of what the items say, whoever approved them, when and on which machine. docs/project-file.md gives the
/// form.
QString contentHash(const std::vector<ReleaseItem>& items);

/// The change that stores a release under `info.name`.
Change releaseChange(const Release& release);

ReleaseInfo readReleaseInfo(const Event& event);
/// The hash under which the rest of it is stored.
Id storedContentOf(const Event& event);

/// Refuses content that does not have the hash that `info` gives.
Result<Release> decodeRelease(const ReleaseInfo& info, const QByteArray& content, const std::stop_token& stop);

Json toJson(const ReleaseInfo& info);
Json toJson(const ReleaseItem& item);

} // namespace core
