#include "app/cli/commands.h"
#include "app/cli/discovercommands.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/discovery/synthesis/goals.h"
#include "core/discovery/synthesis/strategytask.h"
#include "core/discovery/synthesis/syntax.h"
#include "core/discovery/synthesis/transducer.h"
#include "core/project/workspace.h"

namespace cli {
namespace {

using namespace core;
using namespace core::synthesis;

struct Options : LoopOptions {
    QString file;
    QString formula;
    QString from;
    QStringList specifications;
    QString part;
    Partition partition;
    QString admissible;
    QString failing;
    bool moore = false;
    QStringList exports;
};

Result<> takeGoals(Statement& statement, const Options& options)
{
    const auto workspace = Workspace::open(options.from, Access::Read, options.reviewer.value_or(QString()));
    if (!workspace) {
        return workspace.error();
    }
    const Glossary glossary(workspace->view());
    std::vector<Goal> goals = goalsOf(workspace->view(), glossary);
    for (const QString& id : options.specifications) {
        if (std::ranges::count(goals, id, &Goal::id) == 0) {
            return refusal(tr("This reviewer has approved no formula with the id %1.").arg(id));
        }
    }
    std::erase_if(goals, [&](const Goal& goal) {
        return !options.specifications.isEmpty() && !options.specifications.contains(goal.id);
    });
    if (goals.empty()) {
        return refusal(tr("This reviewer has approved no formula. Name another with --reviewer."));
    }
    aimAt(statement, goals);
    statement.context = glossary.context();
    return Done{};
}

Result<> checkUsage(const Options& options)
{
    if (int(!options.file.isEmpty()) + int(!options.formula.isEmpty()) + int(!options.from.isEmpty()) != 1
        || (options.from.isEmpty() && !options.specifications.isEmpty())) {
        return refusal(tr("Give one of FILE, --formula and --from. --specification goes with --from."));
    }
    if (options.part.isEmpty() != (options.partition.inputs || options.partition.outputs)) {
        return refusal(tr("Say who sets what, either with --part or with --inputs and --outputs."));
    }
    for (const QString& path : options.exports) {
        if (auto checked = checkExportPath(path); !checked) {
            return checked;
        }
    }
    return Done{};
}

Result<Statement> statementOf(const Options& options)
{
    Statement statement{options.formula, options.partition};
    statement.order = options.moore ? MoveOrder::Moore : MoveOrder::Mealy;
    for (const auto& [path, target] : {std::pair(options.file, &statement.formula),
                                       {options.admissible, &statement.admissible},
                                       {options.failing, &statement.failing}}) {
        const auto text = path.isEmpty() ? *target : readInput(path);
        if (!text) {
            return text.error();
        }
        *target = *text;
    }
    const auto partition = options.part.isEmpty() ? options.partition : readPartitionFile(options.part);
    if (!partition) {
        return partition.error();
    }
    statement.partition = *partition;
    const auto taken = options.from.isEmpty() ? Done{} : takeGoals(statement, options);
    return taken ? Result<Statement>(statement) : taken.error();
}

Outcome synthesize(const Options& options)
{
    const auto usage = checkUsage(options);
    const auto statement = usage ? statementOf(options) : usage.error();
    const auto task = statement ? StrategyTask::make(*statement) : statement.error();
    const auto report = task ? runLoop(options, **task) : task.error();
    if (!report) {
        return report.error();
    }
    if (!report->isFound()) {
        const bool isProved = report->ending == discovery::Ending::Impossible;
        return printReport(options, *report,
                           {{"verdict", isProved ? "unrealizable" : "unknown"}, {"strategy", nullptr}});
    }
    const Problem& problem = (*task)->problem();
    const Transducer strategy = *readTransducer(report->best()->candidate, problem);
    Json fields = {{"verdict", "realizable"}};
    fields["strategy"] = options.json ? toJson(strategy, problem) : Json();
    Outcome outcome = printReport(options, *report, std::move(fields));
    for (const QString& path : options.exports) {
        if (const auto written = exportTo(path, strategy, problem); !written) {
            return written.error();
        }
    }
    return outcome;
}

} // namespace

void addSynthesisCommand(Program& program)
{
    const auto [command, options]
        = program.add("synthesize", synthesize, tr("Find a controller that brings about an LTLf formula"));
    command.text("FILE", options.file, tr("A .ltlf file: one formula, or one a line"));
    command.text("--formula", options.formula, tr("The formula itself"));
    command.text("--from", options.from, tr("A project, for the formulas that the reviewer has approved"));
    command.texts("--specification", options.specifications, tr("The id of one to take, in place of all")).repeated();
    command.text("--part", options.part, tr("A file with the lines \".inputs: a b\" and \".outputs: c\""));
    command.text("--inputs", options.partition.inputs,
                 tr("The names that the environment sets; by default all others"));
    command.text("--outputs", options.partition.outputs,
                 tr("The names that the controller sets; by default all others"));
    command.text("--admissible", options.admissible,
                 tr("The environment's sequences, one a line: {a}; loop({}; {a, b})"));
    command.text("--failing", options.failing, tr("Plays that are known to fail, to tell a model of"));
    command.flag("--moore", options.moore, tr("The controller sets a step's outputs before it sees the inputs"));
    command.texts("-o,--output", options.exports, tr("Also write the strategy to this .dot, .json or .txt file"))
        .repeated();
    addLoopOptions(command, options);
}

} // namespace cli
