#include "app/cli/commands.h"
#include "app/cli/discovercommands.h"
#include "app/cli/logcommands.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/discovery/traces/formulatask.h"
#include "core/discovery/traces/logsample.h"
#include "core/discovery/traces/tracefile.h"
#include "core/discovery/traces/tree.h"
#include "core/logic/parser.h"
#include "core/project/workspace.h"

namespace cli {
namespace {

using namespace core;
using namespace core::traces;

struct Options : LoopOptions {
    QStringList files;
    QStringList positive;
    QStringList negative;
    QString split;
    QString project;
    QStringList propositions;
    QString start;
    bool dropsConflicts = false;
    logs::Layout layout;
};

Result<Sample> readLogs(const Options& options)
{
    std::vector<MarkedLog> marked;
    for (const auto& [paths, marking] : {std::pair(options.positive, Marking{Mark::Good}),
                                         {options.negative, {Mark::Bad}},
                                         {options.files, {.split = options.split}}}) {
        for (const QString& path : paths) {
            marked.push_back({{path, path}, options.layout, marking});
        }
    }
    if (options.project.isEmpty()) {
        return sampleOf(marked, options.propositions, {});
    }
    const auto workspace = Workspace::open(options.project, Access::Read, options.reviewer.value_or(QString()));
    if (!workspace) {
        return workspace.error();
    }
    const View& view = workspace->view();
    const Glossary glossary(view);
    return marked.empty() ? sampleOf(view, glossary, options.project, options.propositions)
                          : sampleOf(marked, options.propositions, projectNamesOf(view, glossary));
}

Result<Sample> readSample(const Options& options)
{
    const bool fromLogs = !options.positive.isEmpty() || !options.negative.isEmpty() || !options.split.isEmpty()
        || !options.project.isEmpty();
    if (!fromLogs && options.files.size() == 1 && options.propositions.isEmpty()) {
        return readTraceFile(options.files.front());
    }
    if (!fromLogs || options.files.isEmpty() != options.split.isEmpty() || !options.start.isEmpty()) {
        return Error{ErrorCode::BadInput,
                     tr("Give one .trace file, or logs: --positive LOG... --negative LOG..., or LOG... --split "
                        "CONDITION. --from is for a .trace file, and --proposition and --project are for logs.")};
    }
    return readLogs(options);
}

Outcome learnFormula(const Options& options)
{
    FormulaTask::Options settings{.dropsConflicts = options.dropsConflicts};
    if (!options.start.isEmpty()) {
        const auto start = logic::parse(options.start);
        if (!start) {
            return Error{ErrorCode::BadInput,
                         tr("The formula to start from does not parse. %1").arg(start.error().message)};
        }
        settings.start = *start;
    }
    auto sample = readSample(options);
    const auto task = sample ? FormulaTask::make(std::move(*sample), settings) : sample.error();
    const auto report = task ? runLoop(options, **task) : task.error();
    if (!report) {
        return report.error();
    }
    Json fields = {{"found", report->isFound()}, {"formula", nullptr}, {"size", nullptr}};
    if (report->isFound()) {
        fields["formula"] = report->best()->candidate;
        fields["size"] = sizeOf(*logic::parse(report->best()->candidate));
    }
    return printReport(options, *report, fields);
}

} // namespace

void addFormulaCommand(Program& program)
{
    const auto [command, options] = program.add("learn-formula", learnFormula,
                                                tr("Find a formula that holds on good traces and fails on bad ones"));
    command.texts("FILE", options.files, tr("A .trace file, or the logs to --split"));
    command.texts("--positive", options.positive, tr("Logs on which, or on each of whose cases, it must hold"));
    command.texts("--negative", options.negative, tr("Logs on which, or on each of whose cases, it must fail"));
    command.text("--split", options.split,
                 tr("A case or log is good if this holds at some time, such as \"Age >= 65\""));
    command.text("--project", options.project,
                 tr("A project, for its names and bindings, and with no logs for its marked ones"));
    command.texts("--proposition", options.propositions, tr("One to use, in place of those chosen from the logs"))
        .repeated();
    command.text("--from", options.start, tr("A formula to change as little as it can"));
    command.flag("--drop-conflicts", options.dropsConflicts, tr("Leave out traces that are both good and bad"));
    addLayout(command, options.layout);
    addLoopOptions(command, options);
}

} // namespace cli
