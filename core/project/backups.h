#pragma once

#include "core/base/result.h"

#include <QDateTime>

#include <optional>
#include <vector>

namespace core {

/// The largest project that can be shared or restored, which passes through memory.
constexpr qint64 maxProjectBytes = qint64(2000) * 1024 * 1024;

/// So many of the backups that merges make are kept.
constexpr int keptMergeBackups = 10;

/// A whole, read-only copy of a project, in a folder beside it.
struct Backup {
    enum class Cause {
        Merge,
        Upgrade,
        Request,
        Restore, ///< It is what a restore replaced.
        Damage, ///< The same, of a file that did not open.
    };

    int number = 0; ///< Later ones have higher numbers, whatever the clock says.
    Cause cause = Cause::Merge;
    QDateTime time;
    QString path;
    qint64 size = 0;
};

/// For scripts and file names, such as "merge".
QString causeName(Backup::Cause cause);
QString causeLabel(Backup::Cause cause);
/// When it was made, as people here write it.
QString timeText(const Backup& backup);

QString backupFolder(const QString& project);
/// Newest first. It opens none of them, so it works for a project that is damaged or gone.
std::vector<Backup> backupsOf(const QString& project);
/// The one to offer when a project fails to open in this way: if it is damaged or gone, the newest that is not itself a
/// damaged file.
std::optional<Backup> backupAgainst(const Error& error, const QString& project);

// The caller of these holds the project's lock.

/// It is on disk when this succeeds, and is never listed half written.
Result<Backup> backUp(const QString& project, Backup::Cause cause);
/// The same, byte for byte, of a file that nothing has open and that may be damaged.
Result<Backup> keepAsItIs(const QString& project, Backup::Cause cause);
void removeBackup(const Backup& backup);
/// Deletes the older backups that merges made, as far as the project is sure to hold all that they do.
void pruneBackups(const QString& project);

/// Writes what is committed in a project to a new file.
Result<> copyProject(const QString& project, const QString& copy);

} // namespace core
