#pragma once

#include "core/base/result.h"

#include <QFileInfo>
#include <QLockFile>

#include <memory>

namespace core {

/// The one name of a project's file, which need not exist. Links to it share its lock and its backups.
QString truePath(const QString& path);

/// Keeps other writers from the project at this true path.
Result<std::unique_ptr<QLockFile>> lockForWriting(const QString& path);

} // namespace core
