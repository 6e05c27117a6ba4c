#include "core/project/writelock.h"

#include "core/base/text.h"

#include <QSysInfo>

namespace core {

QString truePath(const QString& path)
{
    const QFileInfo file(path);
    return file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
}

Result<std::unique_ptr<QLockFile>> lockForWriting(const QString& path)
{
    const QFileInfo file(path);
    const QFileInfo folder(file.absolutePath());
    if (!folder.isDir()) {
        return Error{ErrorCode::NotFound, tr("There is no folder %1.").arg(folder.filePath())};
    }
    if (!folder.isWritable()) {
        return Error{ErrorCode::ReadOnly, tr("The folder %1 is read-only.").arg(folder.filePath())};
    }
    if (file.exists() && !file.isWritable()) {
        return Error{ErrorCode::ReadOnly, tr("%1 is read-only.").arg(path)};
    }
    auto lock = std::make_unique<QLockFile>(path + ".lock"_L1);
    lock->setStaleLockTime(0); // A lock lasts as long as its process, however long that is.
    if (lock->tryLock()) {
        return lock;
    }
    qint64 process = 0;
    QString host;
    // A process that dies while it takes a lock leaves one that names nobody, and Qt would wait for it for ever. The
    // system refuses to remove a lock that a process on this machine holds.
    const bool isLocal = !lock->getLockInfo(&process, &host, nullptr) || host == QSysInfo::machineHostName();
    if (lock->error() == QLockFile::LockFailedError && isLocal && lock->removeStaleLockFile() && lock->tryLock()) {
        return lock;
    }
    if (lock->error() != QLockFile::LockFailedError) {
        return Error{ErrorCode::DiskFull, tr("Cannot write beside %1. Is the disk full?").arg(path)};
    }
    return Error{ErrorCode::InUse,
                 tr("%1 is open in another copy of Countersign (process %2 on %3). Close it there first. If that "
                    "program is gone, delete %1.lock.")
                     .arg(path, QString::number(process), host)};
}

} // namespace core
