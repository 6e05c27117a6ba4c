#include "app/cli/logcommands.h"

#include "app/cli/commands.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/logs/batch.h"
#include "core/logs/survey.h"

namespace cli {
namespace {

using namespace core;
using namespace core::logs;

struct Options : Common {
    QString file;
    QStringList logs;
    Layout layout;
    bool finished = false;

    QStringList bindings;
    QString bindingsFile;
    std::optional<QString> run;
    bool groundTruth = false;
    QString step;
    bool cases = false;
    bool skipUnbound = false;
    QString junit;

    std::optional<QString> name;
    std::optional<QString> expression;
    QString unit;

    Ending ending() const { return finished ? Ending::Finished : Ending::Open; }
};

Result<Workspace> openProject(const QString& path, Access access, const Options& options)
{
    return Workspace::open(path, access, options.reviewer.value_or(QString()));
}

Result<Batch> projectBatch(const Options& options)
{
    auto workspace = openProject(options.file, Access::Read, options);
    if (!workspace) {
        return workspace.error();
    }
    const bool isOwn = options.reviewer && !options.groundTruth;
    return batchOf(*workspace,
                   options.run ? Party{Party::Role::Run, *options.run}
                               : Party{isOwn ? Party::Role::Reviewer : Party::Role::GroundTruth});
}

Result<Batch> batchFor(const Options& options)
{
    auto batch = isProjectFile(options.file) ? projectBatch(options) : batchOf(options.file);
    const auto listed = options.bindingsFile.isEmpty() ? QString() : readTextFile(options.bindingsFile);
    const auto bound = batch && listed ? batch->bind(listed->split(u'\n') + options.bindings)
                                       : (batch ? listed.error() : batch.error());
    const auto stepped = bound && !options.step.isEmpty() ? batch->setStep(options.step) : bound;
    if (!stepped) {
        return stepped.error();
    }
    if (!options.logs.isEmpty()) {
        batch->logs.clear();
    }
    for (const QString& path : options.logs) {
        batch->logs.push_back({.stored = {.name = path, .layout = options.layout}, .path = path});
    }
    if (batch->logs.empty()) {
        return Error{ErrorCode::BadInput, tr("Name at least one log.")};
    }
    return batch;
}

void printResult(const Reported& result, const Options& options)
{
    const auto& cases = result.outcome.cases;
    for (size_t index = 0; options.cases && index < cases.size(); ++index) {
        options.json ? printJson(toJson(result, index))
                     : print(u"%1\t%2\t%3\t%4"_s.arg(verdictName(cases[index].verdict), result.formula, result.log,
                                                     result.caseNames[qsizetype(index)]));
    }
    if (options.cases && !cases.empty()) {
        return;
    }
    if (options.json) {
        printJson(toJson(result));
        return;
    }
    print(u"%1\t%2\t%3"_s.arg(verdictName(result.outcome.verdict), result.formula, result.log));
    if (result.outcome.verdict < Verdict::NeverTriggered || cases.size() > 1) {
        print("  "_L1 + result.outcome.explanation);
    }
}

Outcome monitor(const Options& options)
{
    const auto writable = checkExportPath(options.junit);
    const auto batch = writable ? batchFor(options) : writable.error();
    auto results = batch ? batch->run(options.ending(), warn) : batch.error();
    if (!results) {
        return results.error();
    }
    if (options.skipUnbound) {
        const auto skipped
            = std::erase_if(*results, [](const Reported& each) { return !each.outcome.unbound.isEmpty(); });
        if (results->empty()) {
            return Error{ErrorCode::BadInput,
                         tr("Nothing was checked, since every formula has a name that is not bound.")};
        }
        if (skipped > 0) {
            warn(counted(qsizetype(skipped), tr("%1 check with an unbound name was skipped."),
                         tr("%1 checks with an unbound name were skipped.")));
        }
    }
    Verdict gravest = Verdict::Satisfied;
    for (const Reported& result : *results) {
        printResult(result, options);
        gravest = std::min(gravest, result.outcome.verdict);
    }
    if (const auto written = options.junit.isEmpty() ? Done{} : writeFile(options.junit, junitXml(*results));
        !written) {
        return written.error();
    }
    return gravest == Verdict::NotChecked ? Exit::BadInput
        : gravest == Verdict::Violated    ? Exit::Violation
                                          : Exit::Done;
}

Outcome listSignals(const Options& options)
{
    const auto log = readLog({options.file, options.file}, {options.layout});
    if (!log) {
        return log.error();
    }
    std::ranges::for_each(QStringList(describe(*log)) + log->notes, warn);
    for (const Column& column : log->columns()) {
        options.json ? printJson({{"name", column.name}, {"unit", column.unit}, {"values", column.words}})
                     : print(QStringList{column.name, column.unit, column.words.join(", "_L1)}.join(u'\t').trimmed());
    }
    return Exit::Done;
}

Outcome addLog(const Options& options)
{
    auto workspace = openProject(options.project, Access::Write, options);
    const auto committed = workspace
        ? workspace->commit(
              addLogs(workspace->view(), options.project, sourcesAt(options.logs), {options.layout, options.ending()}))
        : workspace.error();
    if (!committed) {
        return committed.error();
    }
    for (const StoredLog& log : logsOf(workspace->view())) {
        const bool isInside = !log.content.isNull();
        options.json ? printJson({{"name", log.name}, {"bytes", log.size}, {"inside", isInside}})
                     : print(log.name + u'\t' + (isInside ? tr("in the project") : log.paths.value(0)));
    }
    return Exit::Done;
}

void printNames(const Workspace& workspace, const Options& options)
{
    const View& view = workspace.view();
    const Glossary glossary(view);
    Library library(options.project);
    std::vector<CardRule> rules = cardRules(view, glossary);
    std::erase_if(rules, [&](const CardRule& card) { return options.name && !findAtom(card.atoms, *options.name); });
    Survey survey = surveyOf(std::move(rules), view, library);
    addNames(survey, view, glossary, options.project);
    for (const NameUse& use : survey.names) {
        QStringList suggestions;
        std::ranges::transform(use.suggestions, std::back_inserter(suggestions), &Binding::expression);
        const Binding binding = use.binding.value_or(Binding());
        if (options.name && options.name != use.atom.name) {
            continue;
        }
        if (options.json) {
            printJson({{"name", use.atom.name},
                       {"expression", use.binding ? Json(binding.expression) : Json()},
                       {"unit", binding.unit},
                       {"unbound_in", use.unboundIn},
                       {"suggestions", suggestions}});
        } else {
            const QString advice = suggestions.isEmpty() ? QString() : tr("perhaps %1").arg(suggestions.join("; "_L1));
            print(QStringList{use.atom.name, statusOf(use, survey), binding.expression, advice}.join(u'\t').trimmed());
        }
    }
}

Outcome bind(const Options& options)
{
    auto workspace = openProject(options.project, options.expression ? Access::Write : Access::Read, options);
    if (!workspace) {
        return workspace.error();
    }
    if (!options.expression) {
        printNames(*workspace, options);
        return Exit::Done;
    }
    const Bindings bindings(workspace->view(), Glossary(workspace->view()));
    const auto committed = workspace->commit(bindings.bind({*options.name}, {*options.expression, options.unit}));
    return committed ? Outcome(Exit::Done) : committed.error();
}

} // namespace

void addLayout(const Command& command, Layout& layout)
{
    command.text("--time-column", layout.timeColumn, tr("The column of timestamps, or none"));
    command.text("--time-unit", layout.timeUnit, tr("The unit of timestamps that are numbers, such as us"));
    command.text("--dates", layout.dates, tr("How to read a date such as 01/02/2024")).oneOf({u"dmy"_s, u"mdy"_s});
    command.text("--case-column", layout.caseColumn, tr("In an event log, the column of cases, or none"));
    command.text("--activity-column", layout.activityColumn, tr("In an event log, the column of activities, or none"));
    command.text("--empty-cells", layout.emptyCells, tr("Whether an empty cell holds the last value or is missing"))
        .oneOf({u"hold"_s, u"missing"_s});
    command.text("--max-gap", layout.longestHold,
                 tr("How long a value may hold before it is unknown, such as 2s, or none"));
}

void addLogCommands(Program& program)
{
    const auto [monitoring, run] = program.add("monitor", monitor, tr("Check formulas against logs"));
    monitoring.text("FORMULAS", run.file, tr("A file with a formula a line, or a project")).required();
    monitoring.texts("LOG", run.logs, tr("CSV, TSV, JSON Lines, XES or ULog files; by default the project's own"));
    monitoring.flag("--finished", run.finished, tr("An obligation that is open at the end is a violation"));
    monitoring.text("--junit", run.junit, tr("Also write JUnit XML to this file"));
    monitoring.texts("--bind", run.bindings, tr("NAME = EXPRESSION, or NAME (UNIT) = EXPRESSION; may be repeated"))
        .repeated();
    monitoring.text("--bindings", run.bindingsFile, tr("A file with such a binding a line"));
    monitoring.text("--run", run.run, tr("Check this run's proposals"));
    monitoring.flag("--ground-truth", run.groundTruth, tr("Check the ground truth, as is done without --reviewer"));
    monitoring.flag("--cases", run.cases, tr("A line for each case of an event log"));
    monitoring.flag("--skip-unbound", run.skipUnbound, tr("Leave out formulas that name what a log does not have"));
    monitoring.text("--step", run.step, tr("The length of a row in a log without timestamps; 1s by default"));
    addLayout(monitoring, run.layout);

    const auto [listing, list] = program.add("signals", listSignals, tr("List the signals and parameters of a log"));
    listing.text("LOG", list.file, tr("The log, or - for standard input")).required();
    addLayout(listing, list.layout);

    const auto [adding, add] = program.add("add-log", addLog, tr("Add logs to a project, and list those that it has"));
    adding.onProject();
    adding.texts("LOG", add.logs, tr("CSV, TSV, JSON Lines, XES or ULog files"));
    adding.flag("--finished", add.finished, tr("In these, an obligation that is open at the end is a violation"));
    addLayout(adding, add.layout);

    const auto [binding, named] = program.add("bind", bind, tr("Bind a name to what logs call it, or list the names"));
    binding.onProject();
    binding.text("NAME", named.name, tr("A name that formulas use"));
    binding.text("EXPRESSION", named.expression, tr("A column, an expression over columns, or \"\" for none"));
    binding.text("--unit", named.unit, tr("The unit of its value"));
}

} // namespace cli
