#pragma once

#include "core/project/store.h"

namespace core {

/// Takes a project from one format to the next, and sets its `user_version`.
using UpgradeStep = Result<> (*)(Database&);

/// The project at `path` in the latest format. `steps` lead there from format 1.
///
/// A writer's file is backed up, and then changed in one transaction. A reader's stays as it is: they get a copy.
Result<Database> upgraded(Database database, const QString& path, Access access, std::span<const UpgradeStep> steps);

} // namespace core
