#include "app/cli/discovercommands.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/discovery/saving.h"

#include <iostream>

namespace cli {
namespace {

using namespace core;
using namespace core::discovery;

constexpr int longestShown = 300;
constexpr int mostWrongShown = 20;
constexpr int longestLine = 16 << 20; ///< In bytes.

void printLines(const QString& text, void (*put)(const QString&), const QString& indent = {})
{
    for (const QString& line : text.split(u'\n', Qt::SkipEmptyParts)) {
        put(indent + line);
    }
}

/// A line that is too long leaves std::cin failed before its end.
std::optional<QString> nextLine()
{
    for (QByteArray line(longestLine + 1, Qt::Uninitialized); std::cin.getline(line.data(), line.size());) {
        const qsizetype length = std::cin.gcount() - (std::cin.eof() ? 0 : 1);
        if (QString typed = QString::fromUtf8(line.constData(), length).trimmed(); !typed.isEmpty()) {
            return typed;
        }
    }
    return std::nullopt;
}

struct Setup {
    std::unique_ptr<Proposer> proposer;
    LoopLimits limits = noLimits;
};

Result<Setup> usualSetup(const LoopOptions& options, const Task& task)
{
    const ModelOptions& model = options.model;
    if (int(!model.provider.isEmpty()) + int(!options.candidates.isEmpty()) + int(options.ask) > 1) {
        return Error{ErrorCode::BadInput, tr("Choose one proposer: --provider, --candidate or --ask.")};
    }
    if (model.provider.isEmpty() && !(model.models.isEmpty() && model.baseUrl.isEmpty() && model.folder.isEmpty())) {
        return Error{ErrorCode::BadInput, tr("Name the model's provider with --provider.")};
    }
    if (options.ask || !options.candidates.isEmpty()) {
        return Setup{options.ask ? typingProposer(nextLine) : typingProposer(options.candidates)};
    }
    if (model.provider.isEmpty()) {
        return Setup{task.search(), usualLimits(Provider::Rules)};
    }
    if (model.models.size() > 1) {
        return Error{ErrorCode::BadInput, tr("Name one model.")};
    }
    const auto endpoint = endpointOf(model);
    if (!endpoint) {
        return endpoint.error();
    }
    return Setup{modelProposer(task, *endpoint), usualLimits(endpoint->provider)};
}

Result<> saveIn(const LoopOptions& options, const Task& task, const Report& report)
{
    auto workspace = Workspace::open(options.save, Access::Create, options.reviewer.value_or(QString()));
    const auto saving = workspace ? save(*workspace, task, report, options.name) : workspace.error();
    const auto committed = saving ? workspace->commit(saving->change) : saving.error();
    if (!committed) {
        return committed.error();
    }
    warn(tr("Saved for review as the document \"%1\".").arg(saving->name));
    return Done{};
}

} // namespace

void addLoopOptions(const Command& command, LoopOptions& options)
{
    addModelOptions(command, options.model);
    command.texts("--candidate", options.candidates, tr("Verify a candidate of your own")).repeated();
    command.flag("--ask", options.ask, tr("Verify each line of standard input as a candidate, until one passes"));
    command.number("--timeout", options.timeout, 0, mostSeconds, tr("Seconds in all; 0 is 10, or 600 for a model"));
    command.number("--rounds", options.rounds, 0, mostRounds, tr("Candidates in all; 0 is 1000, or 10 for a model"));
    command.number("--tokens", options.tokens, 0, mostTokens, tr("A model's tokens in all; 0 is 200000"));
    command.text("--save", options.save, tr("The project in which to put a verified result for review"));
    command.text("--name", options.name, tr("The name of the saved document"));
}

Result<Report> runLoop(const LoopOptions& options, const Task& task)
{
    auto setup = usualSetup(options, task);
    if (!setup) {
        return setup.error();
    }
    LoopLimits& limits = setup->limits;
    limits.rounds = options.rounds > 0 ? options.rounds : limits.rounds;
    limits.tokens = options.tokens > 0 ? options.tokens : limits.tokens;
    if (options.timeout > 0) {
        limits.time = std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(options.timeout));
    }
    int number = 0;
    const auto show = [&](const Round& round) {
        warn(tr("Round %1, %2: %3")
                 .arg(QString::number(++number), outcomeOf(round), round.candidate.simplified().left(longestShown)));
        printLines(round.check.feedback.left(options.ask ? -1 : longestShown), warn, u"  "_s);
    };
    Report report = discover(task, *setup->proposer, limits, {.onRound = show});
    if (report.error) {
        return *report.error;
    }
    if (std::cin.fail() && !std::cin.eof()) {
        return Error{ErrorCode::TooLarge, tr("A line may have %1 MB at most.").arg(longestLine >> 20)};
    }
    if (report.isFound() && !options.save.isEmpty()) {
        if (const auto saved = saveIn(options, task, report); !saved) {
            printLines(report.best()->candidate, warn); // It may have been costly.
            return saved.error();
        }
    }
    return report;
}

Outcome printReport(const LoopOptions& options, const Report& report, Json fields)
{
    const Round* best = report.best();
    if (options.json) {
        fields.update(toJson(report));
        printJson(fields);
    } else if (report.isFound()) {
        printLines(best->candidate, print);
    } else {
        print(verdictOf(report));
        if (best) {
            print(tr("The best candidate, with %1:").arg(outcomeOf(*best)));
            printLines(best->candidate, print, u"  "_s);
            printLines(best->check.wrong.mid(0, mostWrongShown).join(u'\n'), print, u"  - "_s);
        }
    }
    return Exit::Done;
}

} // namespace cli
