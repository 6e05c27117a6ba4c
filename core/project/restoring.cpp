#include "core/project/restoring.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/project/eventlog.h"
#include "core/project/parcel.h"
#include "core/project/writelock.h"

namespace core {
namespace {

struct State {
    Identity identity;
    EventLog log;
};

/// Unlike opening a project, it checks every stored content too.
Result<State> readWhole(const QString& path)
{
    auto parcel = readParcel(path);
    if (!parcel) {
        return parcel.error();
    }
    auto& events = parcel->change.events;
    const ContentReader read = [&](const Id& hash) -> Result<QByteArray> {
        if (!parcel->change.contents.contains(hash)) {
            return Error{ErrorCode::Damaged, tr("%1 lacks the text of one of its documents.").arg(path)};
        }
        return parcel->change.contents.value(hash);
    };
    auto log = EventLog().with({std::move_iterator(events.begin()), std::move_iterator(events.end())}, read);
    return log ? Result<State>(State{parcel->identity, std::move(*log)}) : log.error();
}

bool isDamage(const Error& error)
{
    return error.code == ErrorCode::Damaged || error.code == ErrorCode::BadInput;
}

bool hasFinished(const Roster& roster, const QString& reviewer, int round)
{
    return roster.openRounds >= round || (roster.round >= round && roster.finished.contains(reviewer));
}

Result<> checkBlindness(const State& now, const State& then, const QString& asker)
{
    // The others work in copies of their own, which the restore does not touch.
    QSet<QString> here = {asker.toCaseFolded(), now.identity.recipient.toCaseFolded()};
    for (const Event* event : then.log.events()) {
        if (event->audience == Audience::Author && (event->kind == Kind::Draft || isDecision(event->kind))) {
            here << event->author.toCaseFolded();
        }
    }
    for (const Id& document : then.log.documents()) {
        const Roster later = now.log.rosters().of(document);
        const Roster earlier = then.log.rosters().of(document);
        for (const QString& reviewer : later.openRounds > 0 ? later.members() : QStringList()) {
            if (here.contains(reviewer.toCaseFolded())
                && !hasFinished(earlier, reviewer, std::min(later.openRounds, earlier.round))) {
                return Error{ErrorCode::BadInput,
                             tr("In this backup %1 is still reviewing %2 blind, but the reviews have been open to "
                                "each other since. Choose a later backup.")
                                 .arg(reviewer, then.log.historyOf(document).back().second->name)};
            }
        }
    }
    return Done{};
}

Result<> checkRestorable(const QString& project, const Result<State>& now, const Backup& backup, const QString& asker)
{
    const auto then = readWhole(backup.path);
    if (!then) {
        return then.error();
    }
    // An earlier restore may have put aside the state in which the reviews were open.
    for (const Backup& later : backupsOf(project)) {
        if (later.cause != Backup::Cause::Restore || later.number <= backup.number) {
            continue;
        }
        if (const auto replaced = readWhole(later.path);
            replaced && replaced->identity.project == then->identity.project) {
            if (auto blind = checkBlindness(*replaced, *then, asker); !blind) {
                return blind;
            }
        }
    }
    if (!now) {
        const ErrorCode code = now.error().code;
        const bool isLost = isDamage(now.error()) || code == ErrorCode::NotFound || code == ErrorCode::NewerFormat;
        return isLost ? Result<>(Done{}) : now.error();
    }
    if (now->identity.project != then->identity.project) {
        return Error{ErrorCode::BadInput,
                     tr("%1 is a backup of another project that had this name. Copy it elsewhere to work on it.")
                         .arg(backup.path)};
    }
    return checkBlindness(*now, *then, asker);
}

} // namespace

Result<std::optional<Backup>> restore(const QString& project, const Backup& backup, const QString& reviewer)
{
    const QString path = truePath(project);
    const auto lock = lockForWriting(path);
    if (!lock) {
        return lock.error();
    }
    const auto now = readWhole(path);
    const auto allowed = checkRestorable(path, now, backup, reviewer);
    const auto bytes = allowed ? readFile(backup.path, maxProjectBytes) : allowed.error();
    if (!bytes) {
        return bytes.error();
    }
    std::optional<Backup> replaced;
    if (QFileInfo::exists(path)) {
        const bool damaged = !now && isDamage(now.error());
        auto kept = keepAsItIs(path, damaged ? Backup::Cause::Damage : Backup::Cause::Restore);
        if (!kept) {
            return kept.error();
        }
        replaced = std::move(*kept);
    }
    // Reading has rolled back any change that could be. A journal that is left must not be played into another file.
    QFile journal(path + "-journal"_L1);
    if (journal.exists() && !journal.remove()) {
        return Error{ErrorCode::Storage, tr("Cannot write %1: %2.").arg(journal.fileName(), journal.errorString())};
    }
    if (const auto written = writeFile(path, *bytes); !written) {
        if (replaced) {
            removeBackup(*replaced);
        }
        return written.error();
    }
    return replaced;
}

QString restoreSummary(const Backup& backup, const std::optional<Backup>& replaced)
{
    const QString time = timeText(backup);
    if (!replaced) {
        return tr("The project is as it was on %1.").arg(time);
    }
    return (replaced->cause == Backup::Cause::Damage
                ? tr("The project is as it was on %1. The damaged file is kept as backup %2.")
                : tr("The project is as it was on %1. What it held until now is kept as backup %2, which you can "
                     "restore or merge."))
        .arg(time, QString::number(replaced->number));
}

} // namespace core
