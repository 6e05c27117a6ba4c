#include "core/project/upgrade.h"

#include "core/base/text.h"
#include "core/project/backups.h"

#include <QTemporaryDir>

namespace core {
namespace {

Result<Database> afterSteps(Database database, std::span<const UpgradeStep> steps)
{
    const auto done = database.transaction([&] {
        Result<> result = Done{};
        for (const UpgradeStep step : steps) {
            result = result ? step(database) : result;
        }
        return result;
    });
    return done ? Result<Database>(std::move(database)) : done.error();
}

} // namespace

Result<Database> upgraded(Database database, const QString& path, Access access, std::span<const UpgradeStep> steps)
{
    const auto version = database.number("PRAGMA user_version");
    if (!version || *version < 1) {
        return version ? database.damaged() : version.error();
    }
    if (*version > std::ssize(steps) + 1) {
        return newerFormat(path, *version);
    }
    const auto due = steps.subspan(size_t(*version - 1));
    if (due.empty()) {
        return database;
    }
    if (access != Access::Read) {
        const auto backup = backUp(path, Backup::Cause::Upgrade);
        return backup ? afterSteps(std::move(database), due) : backup.error();
    }
    // The copy can still be read once its folder is gone.
    const QTemporaryDir folder;
    if (!folder.isValid()) {
        return Error{ErrorCode::Storage, folder.errorString()};
    }
    const QString copy = folder.filePath(u"upgraded"_s);
    const auto copied = copyProject(path, copy);
    auto opened = copied ? Database::open(copy, Database::Missing::Fail) : copied.error();
    return opened ? afterSteps(std::move(*opened), due) : opened.error();
}

} // namespace core
