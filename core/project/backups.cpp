#include "core/project/backups.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/project/store.h"
#include "core/project/writelock.h"

#include <QDir>
#include <QLocale>
#include <QRegularExpression>

namespace core {
namespace {

struct Spelling {
    const char* name;
    const char* label;
};

constexpr std::array<Spelling, size_t(Backup::Cause::Damage) + 1> causes = {{
    {"merge", QT_TRANSLATE_NOOP("core", "Before a merge")},
    {"upgrade", QT_TRANSLATE_NOOP("core", "Before an upgrade of the file format")},
    {"request", QT_TRANSLATE_NOOP("core", "Made on request")},
    {"restore", QT_TRANSLATE_NOOP("core", "Before a restore")},
    {"damaged", QT_TRANSLATE_NOOP("core", "The damaged file that a restore replaced")},
}};

std::optional<Backup> backupAt(const QFileInfo& file)
{
    static const QRegularExpression form(uR"(^(\d{1,9})-([a-z]+)-(\d{4}-\d\d-\d\dT\d\d-\d\d-\d\dZ)\.countersign$)"_s);
    const QRegularExpressionMatch match = form.match(file.fileName());
    const auto* cause
        = std::ranges::find(causes, match.captured(2), [](const Spelling& each) { return QLatin1String(each.name); });
    if (cause == causes.end()) {
        return std::nullopt;
    }
    const QString time = match.captured(3).replace(13, 1, u':').replace(16, 1, u':');
    return Backup{match.captured(1).toInt(), Backup::Cause(cause - causes.begin()),
                  QDateTime::fromString(time, Qt::ISODate), file.filePath(), file.size()};
}

Error cannotWrite(const QString& path, const QString& reason)
{
    return {ErrorCode::Storage, tr("Cannot write %1: %2.").arg(path, reason)};
}

/// `write` makes the file under a name that is not a backup's.
Result<Backup> addBackup(const QString& project, Backup::Cause cause,
                         const std::function<Result<>(const QString&)>& write)
{
    const QDir folder(backupFolder(project));
    if (!folder.exists() && !QDir().mkdir(folder.path())) {
        return Error{ErrorCode::Storage, tr("Cannot make the folder %1.").arg(folder.path())};
    }
    const std::vector<Backup> earlier = backupsOf(project);
    const QString path = folder.filePath(
        u"%1-%2-%3"_s.arg(QString::number(earlier.empty() ? 1 : earlier.front().number + 1), causeName(cause),
                          QDateTime::currentDateTimeUtc().toString(Qt::ISODate).replace(u':', u'-'))
        + projectEnding);
    QFile draft(folder.filePath(u"unfinished"_s));
    const auto clear = [name = draft.fileName()] {
        QFile::remove(name + "-journal"_L1);
        QFile::remove(name);
    };
    clear(); // A killed program may have left one.
    auto written = write(draft.fileName());
    if (written && !draft.rename(path)) {
        written = cannotWrite(path, draft.errorString());
    }
    if (!written) {
        clear();
        return written.error();
    }
    // Work that someone did in a backup would be lost when it is pruned.
    draft.setPermissions(QFile::permissions(project) & (QFile::ReadOwner | QFile::ReadGroup | QFile::ReadOther));
    return *backupAt(QFileInfo(path));
}

Id projectIn(const QString& path)
{
    const auto store = Store::open(path, Access::Read);
    return store ? store->identity().project : Id();
}

} // namespace

QString causeName(Backup::Cause cause)
{
    return QString::fromLatin1(causes.at(size_t(cause)).name);
}

QString causeLabel(Backup::Cause cause)
{
    return tr(causes.at(size_t(cause)).label);
}

QString timeText(const Backup& backup)
{
    return QLocale().toString(backup.time.toLocalTime(), QLocale::ShortFormat);
}

QString backupFolder(const QString& project)
{
    return truePath(project) + ".backups"_L1;
}

std::vector<Backup> backupsOf(const QString& project)
{
    std::vector<Backup> backups;
    for (const QFileInfo& file : QDir(backupFolder(project)).entryInfoList(QDir::Files)) {
        if (auto backup = backupAt(file)) {
            backups.push_back(std::move(*backup));
        }
    }
    std::ranges::sort(backups, std::greater(), &Backup::number);
    return backups;
}

std::optional<Backup> backupAgainst(const Error& error, const QString& project)
{
    if (error.code != ErrorCode::Damaged && error.code != ErrorCode::NotFound) {
        return std::nullopt;
    }
    const std::vector<Backup> backups = backupsOf(project);
    const auto found
        = std::ranges::find_if(backups, [](const Backup& each) { return each.cause != Backup::Cause::Damage; });
    return found == backups.end() ? std::nullopt : std::optional(*found);
}

Result<> copyProject(const QString& project, const QString& copy)
{
    auto database = Database::open(project, Database::Missing::Fail);
    const QByteArray name = copy.toUtf8();
    const std::array<Database::Value, 1> target = {QByteArrayView(name)};
    // Since SQLite 3.40 the copy is synced as the original is.
    const auto set = database ? database->run("PRAGMA synchronous = EXTRA") : database.error();
    return set ? database->run("VACUUM INTO ?", target) : set;
}

Result<Backup> backUp(const QString& project, Backup::Cause cause)
{
    auto backup = addBackup(project, cause, std::bind_front(copyProject, project));
    if (!backup) {
        return Error{backup.error().code,
                     tr("No backup could be made in %1, so nothing was changed. %2")
                         .arg(backupFolder(project), backup.error().message)};
    }
    return backup;
}

Result<Backup> keepAsItIs(const QString& project, Backup::Cause cause)
{
    return addBackup(project, cause, [&](const QString& draft) {
        const auto bytes = readFile(project, maxProjectBytes);
        return bytes ? writeFile(draft, *bytes) : bytes.error();
    });
}

void removeBackup(const Backup& backup)
{
    // Some systems delete no read-only file.
    QFile::setPermissions(backup.path, QFile::ReadOwner | QFile::WriteOwner);
    QFile::remove(backup.path);
}

void pruneBackups(const QString& project)
{
    int merges = 0;
    for (const Backup& backup : backupsOf(project)) {
        // A project only grows, until it is restored, or deleted and begun anew under its name.
        if (backup.cause == Backup::Cause::Restore || backup.cause == Backup::Cause::Damage) {
            return;
        }
        if (backup.cause == Backup::Cause::Merge && ++merges > keptMergeBackups
            && projectIn(backup.path) == projectIn(project)) {
            removeBackup(backup);
        }
    }
}

} // namespace core
