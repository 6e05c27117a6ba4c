#pragma once

#include "core/project/backups.h"

namespace core {

/// Puts a backup in the place of a project, which must not be open for writing, and may be damaged or gone. What it
/// replaces becomes a backup itself, which is returned. On failure the project is as it was.
///
/// It refuses a backup in which someone could go on with a blind pass after they have seen the others' work.
/// `reviewer` is who asks, and may be empty.
Result<std::optional<Backup>> restore(const QString& project, const Backup& backup, const QString& reviewer);

/// What a restore did, in sentences.
QString restoreSummary(const Backup& backup, const std::optional<Backup>& replaced);

} // namespace core
