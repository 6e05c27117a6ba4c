#include "app/cli/commands.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/review/merging.h"
#include "core/review/protocol.h"

namespace cli {
namespace {

using namespace core;

struct Options : Common {
    QString recipient;
    QString output;
    QStringList files;
    bool dryRun = false;
    bool noWait = false;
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

} // namespace

void addSharingCommands(Program& program)
{
    const auto [sharing, out]
        = program.add("share", share, "Write a copy for a reviewer, with nobody else's private work");
    sharing.onProject();
    sharing.text("--for", out.recipient, "The reviewer who will open it").required();
    sharing.text("-o,--output", out.output, "The copy, such as for-ben.countersign").required();
    sharing.flag("--no-wait", out.noWait, "Do not make the unfinished documents wait for this reviewer");

    const auto [returning, back]
        = program.add("return", returnReview, "Write one reviewer's work as text, for merging");
    returning.onProject();
    returning.text("-o,--output", back.output, "The review, such as ben.countersign-review").required();
    returning.footer("Without --reviewer, it is the work of the reviewer that this copy was shared with.");

    const auto [merging, in] = program.add("merge", merge, "Take in returned reviews, or other copies of the project");
    merging.onProject();
    merging.texts("FILE", in.files, "Reviews or copies").required();
    merging.flag("--dry-run", in.dryRun, "Only say what would change");
}

} // namespace cli
