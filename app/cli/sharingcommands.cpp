#include "app/cli/commands.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/project/restoring.h"
#include "core/review/merging.h"
#include "core/review/protocol.h"

#include <QFileInfo>
#include <QLocale>

namespace cli {
namespace {

using namespace core;

struct Options : Common {
    QString recipient;
    QString output;
    QStringList files;
    bool dryRun = false;
    bool noWait = false;
    bool make = false;
    int backup = 0;
};

Outcome report(const Options& options, const Result<Parcel>& parcel, Result<> (*writer)(const QString&, const Parcel&))
{
    if (const auto written = parcel ? writer(options.output, *parcel) : parcel.error(); !written) {
        return written.error();
    }
    if (options.json) {
        printJson({{"file", options.output}, {"events", parcel->change.events.size()}});
    } else {
        print(tr("Wrote %1.").arg(options.output));
    }
    return Exit::Done;
}

Outcome share(const Options& options)
{
    auto workspace = Workspace::open(options.project, Access::Read, options.reviewer.value_or(QString()));
    if (workspace && !options.noWait && !enrol(*workspace, options.recipient).events.empty()) {
        workspace = Workspace::open(options.project, Access::Write, options.reviewer.value_or(QString()));
    }
    auto outcome
        = report(options, workspace ? Courier(*workspace).packFor(options.recipient) : workspace.error(), writeProject);
    const auto enrolled = outcome ? workspace->commit(options.noWait ? Change() : enrol(*workspace, options.recipient))
                                  : outcome.error();
    return enrolled ? outcome : enrolled.error();
}

Outcome returnReview(const Options& options)
{
    auto workspace = Workspace::open(options.project, Access::Read, options.reviewer.value_or(QString()));
    return report(options, workspace ? Courier(*workspace).packOwn() : workspace.error(), writeReview);
}

/// All the files as one, so that a fault in any of them changes nothing.
Result<Parcel> readAll(const QStringList& paths, const Id& project)
{
    Parcel all{{project}};
    for (const QString& path : paths) {
        auto parcel = readParcel(path);
        if (!parcel || parcel->identity.project != project) {
            return parcel;
        }
        all.change.append(std::move(parcel->change));
    }
    return all;
}

Outcome merge(const Options& options)
{
    auto workspace = Workspace::open(options.project, options.dryRun ? Access::Read : Access::Write,
                                     options.reviewer.value_or(QString()));
    const auto parcel = workspace ? readAll(options.files, workspace->project().identity().project) : workspace.error();
    const auto outlook = parcel ? Courier(*workspace).foresight()(*parcel) : parcel.error();
    if (!outlook) {
        return outlook.error();
    }
    if (const auto merged = options.dryRun ? 0 : Courier(*workspace).merge(*parcel); !merged) {
        return merged.error();
    }
    const MergeNews news = describe(*outlook);
    std::ranges::for_each(news.conflicts, warn);
    if (options.json) {
        printJson({{"added", outlook->added}, {"changes", news.changes}, {"conflicts", news.conflicts}});
        return Exit::Done;
    }
    std::ranges::for_each(news.changes, print);
    print(options.dryRun
              ? counted(outlook->added, tr("Merging would add %1 event."), tr("Merging would add %1 events."))
              : counted(outlook->added, tr("Added %1 event."), tr("Added %1 events.")));
    return Exit::Done;
}

Json toJson(const Backup& backup)
{
    return {{"number", backup.number},
            {"time", backup.time.toString(Qt::ISODate)},
            {"cause", causeName(backup.cause)},
            {"file", backup.path},
            {"bytes", backup.size}};
}

Outcome listBackups(const Options& options)
{
    if (options.make) {
        const auto store = Store::open(options.project, Access::Write);
        if (const auto made = store ? backUp(store->path(), Backup::Cause::Request) : store.error(); !made) {
            return made.error();
        }
    }
    const std::vector<Backup> backups = backupsOf(options.project);
    if (backups.empty() && !QFileInfo(options.project).isFile()) {
        return Error{ErrorCode::NotFound, tr("There is no project file %1.").arg(options.project)};
    }
    if (options.json) {
        Json rows = Json::array();
        std::ranges::transform(backups, std::back_inserter(rows), [](const Backup& each) { return toJson(each); });
        printJson({{"backups", rows}});
        return Exit::Done;
    }
    for (const Backup& backup : backups) {
        print(u"%1  %2  %3  %4"_s.arg(
            QString::number(backup.number).rightJustified(3), timeText(backup),
            QLocale().formattedDataSize(backup.size, 1, QLocale::DataSizeSIFormat).rightJustified(9),
            causeLabel(backup.cause)));
    }
    warn(backups.empty() ? tr("There are no backups yet. Each merge makes one, and so does --make.")
                         : tr("They are in %1.").arg(backupFolder(options.project)));
    return Exit::Done;
}

Outcome restoreBackup(const Options& options)
{
    const std::vector<Backup> backups = backupsOf(options.project);
    const auto chosen = std::ranges::find(backups, options.backup, &Backup::number);
    if (chosen == backups.end()) {
        return Error{ErrorCode::NotFound,
                     tr("%1 has no backup %2. The command \"backups\" lists those that there are.")
                         .arg(options.project, QString::number(options.backup))};
    }
    const auto replaced = restore(options.project, *chosen, options.reviewer.value_or(QString()));
    if (!replaced) {
        return replaced.error();
    }
    if (options.json) {
        printJson({{"restored", toJson(*chosen)}, {"replaced", *replaced ? toJson(**replaced) : Json()}});
    } else {
        print(restoreSummary(*chosen, *replaced));
    }
    return Exit::Done;
}

void addBackupCommands(Program& program)
{
    const auto [listing, list] = program.add("backups", listBackups, tr("List a project's backups, newest first"));
    listing.onProject();
    listing.flag("--make", list.make, tr("Make one first"));

    const auto [restoring, back] = program.add("restore", restoreBackup, tr("Put a backup in the place of a project"));
    restoring.onProject();
    restoring.number("BACKUP", back.backup, 1, std::numeric_limits<int>::max(), tr("Its number in the list of backups"))
        .required();
    restoring.footer(tr("What the project holds until then is kept as another backup, even if it is damaged."));
}

} // namespace

void addSharingCommands(Program& program)
{
    const auto [sharing, out]
        = program.add("share", share, tr("Write a copy for a reviewer, with nobody else's private work"));
    sharing.onProject();
    sharing.text("--for", out.recipient, tr("The reviewer who will open it")).required();
    sharing.text("-o,--output", out.output, tr("The copy, such as for-ben.countersign")).required();
    sharing.flag("--no-wait", out.noWait, tr("Do not make the unfinished documents wait for this reviewer"));

    const auto [returning, back]
        = program.add("return", returnReview, tr("Write one reviewer's work as text, for merging"));
    returning.onProject();
    returning.text("-o,--output", back.output, tr("The review, such as ben.countersign-review")).required();
    returning.footer(tr("Without --reviewer, it is the work of the reviewer that this copy was shared with."));

    const auto [merging, in]
        = program.add("merge", merge, tr("Take in returned reviews, or other copies of the project"));
    merging.onProject();
    merging.texts("FILE", in.files, tr("Reviews or copies")).required();
    merging.flag("--dry-run", in.dryRun, tr("Only say what would change"));
    merging.footer(tr("The project is backed up first."));

    addBackupCommands(program);
}

} // namespace cli
