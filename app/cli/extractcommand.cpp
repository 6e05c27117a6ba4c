#include "app/cli/commands.h"

#include "app/cli/modeloptions.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/extraction/estimate.h"
#include "core/extraction/extraction.h"
#include "core/interchange/exporting.h"
#include "core/review/projectprompts.h"
#include "core/review/runplan.h"

#include <QThreadPool>

#include <span>

namespace cli {
namespace {

using namespace core;

struct Options : Common {
    QString run;
    QStringList documents;
    ModelOptions model;
    ModelOptions converter; ///< Only what differs from `model`.
    ExtractionOptions extraction;
    QString method;
    bool noExamples = false;
    bool dryRun = false;
};

Result<std::optional<Endpoint>> converterOf(const Options& options, const Endpoint& marker)
{
    const ModelOptions& given = options.converter;
    if (given.provider.isEmpty() && given.baseUrl.isEmpty() && given.models.isEmpty()) {
        return std::optional<Endpoint>();
    }
    ModelOptions converter = options.model;
    if (!given.provider.isEmpty() && given.provider != converter.provider) {
        converter.provider = given.provider;
        converter.baseUrl.clear();
    }
    converter.baseUrl = given.baseUrl.isEmpty() ? converter.baseUrl : given.baseUrl;
    converter.models = given.models;
    const auto endpoint = endpointOf(converter, &marker);
    if (!endpoint) {
        return endpoint.error();
    }
    return std::optional(*endpoint);
}

/// A run for each model.
Result<std::vector<Extraction>> prepare(const View& view, const Options& options)
{
    const auto documents = findDocuments(view, options.documents);
    const auto model = documents ? endpointOf(options.model) : documents.error();
    const auto converter = model ? converterOf(options, *model) : model.error();
    if (!converter) {
        return converter.error();
    }
    ExtractionOptions chosen = options.extraction;
    chosen.method = options.method == methodName(Method::EndToEnd) ? Method::EndToEnd : Method::TwoStage;
    chosen.ownWork = !options.noExamples;
    chosen.converter = *converter;
    chosen.model = *model;
    return Extraction::prepareEach(view, options.run, chosen, QStringList(model->model) + options.model.models.mid(1),
                                   *documents);
}

Result<> carryOut(Extraction& extraction, Workspace& workspace)
{
    // Replies are stored in order on another thread, so that the next request does not wait for the disk.
    QThreadPool writer;
    writer.setMaxThreadCount(1);
    std::optional<Error> storageError;
    std::stop_source stop;
    const auto deliver = [&](int source, const Reply& reply) {
        writer.start([&, source, reply] {
            const auto stored
                = storageError ? *storageError : workspace.commit(extraction.record(workspace.view(), source, reply));
            if (!stored) {
                storageError = stored.error();
                stop.request_stop();
            }
        });
        return Done{};
    };
    int shownTenths = 0;
    const auto progress = [&](ExtractionProgress now) {
        if (const int tenths = 10 * now.done / std::max(now.total, 1); tenths > shownTenths) {
            shownTenths = tenths;
            warn(tr("%1 of %2 requests").arg(now.done).arg(now.total));
        }
    };
    const bool byHand = extraction.plan().options.model.courier != nullptr;
    auto outcome = core::extract(extraction.plan(), stop.get_token(), deliver, byHand ? ProgressSink() : progress);
    writer.waitForDone();
    return storageError ? *storageError : outcome;
}

/// What the run holds now, from this start and all before it.
RunCounts totalsOf(const View& view, const QString& run)
{
    RunCounts totals;
    for (const DocumentRecord& document : view.documents()) {
        QSet<int> marked;
        for (const Proposal& proposal : proposalsOf(view, document, run)) {
            marked += QSet<int>(proposal.specification.sentences.begin(), proposal.specification.sentences.end());
            totals.formulas += int(proposal.specification.formulas.size());
        }
        totals.marked += int(marked.size());
    }
    return totals;
}

/// Prints it for people, and returns it as JSON.
Json report(const View& view, const Extraction& extraction, const Estimate& estimate, const QStringList& waiting,
            const Options& options)
{
    const RunCounts& counts = extraction.counts();
    const RunCounts totals = totalsOf(view, extraction.run());
    for (const QString& item : counts.unmatched) {
        warn(tr("Dropped: %1").arg(item));
    }
    if (!options.json && !options.dryRun) {
        print(tr("The run %1 has %2. This time: %3.")
                  .arg(extraction.run(), totals.summary(), counts.replies == 0 ? tr("nothing new") : counts.summary()));
        if (!waiting.isEmpty()) {
            print(tr("Give each of these prompts to a fresh chat, save its answer as N.reply.txt beside it, and run "
                     "this command again:"));
            std::ranges::for_each(waiting, print);
        }
    }
    return {{"run", extraction.run()},
            {"replies", counts.replies},
            {"marked", counts.marked},
            {"formulas", counts.formulas},
            {"repaired", counts.repaired},
            {"unsupported", counts.unsupported},
            {"unknown_ids", counts.unknownIds},
            {"unmatched", counts.unmatched.size() - counts.unknownIds},
            {"input_tokens", counts.inputTokens},
            {"output_tokens", counts.outputTokens},
            {"total", {{"marked", totals.marked}, {"formulas", totals.formulas}}},
            {"private", extraction.isPrivate()},
            {"waiting", waiting.size()},
            {"prompts", waiting},
            {"estimate",
             {{"requests", estimate.requests},
              {"input_tokens", estimate.inputTokens},
              {"output_tokens", estimate.outputTokens}}}};
}

Outcome extractInto(const Options& options)
{
    auto workspace = Workspace::open(options.project, options.dryRun ? Access::Read : Access::Write,
                                     options.reviewer.value_or(QString()));
    auto extractions = workspace ? prepare(workspace->view(), options) : workspace.error();
    if (!extractions) {
        return extractions.error();
    }
    Json runs = Json::array();
    std::optional<Error> failure;
    qsizetype listed = 0; // The models of a pool share one folder.
    for (Extraction& extraction : *extractions) {
        const ExtractionOptions& chosen = extraction.plan().options;
        const Estimate estimate = estimateOf(extraction.plan());
        // The estimate cannot know which replies lie ready in a folder.
        if (options.dryRun || !chosen.model.courier || !runNames(workspace->view()).contains(extraction.run())) {
            (options.dryRun && !options.json ? print : warn)(forecastOf(chosen, estimate));
        }
        if (extraction.isPrivate()) {
            warn(tr("Your own work goes into the prompts, so other reviewers see this run only when the blind pass is "
                    "over. "
                    "--no-examples leaves it out."));
        }
        const auto done = options.dryRun ? Done{} : carryOut(extraction, *workspace);
        const QStringList waiting
            = unansweredPrompts(chosen.model.courier ? chosen.model : chosen.convertingModel()).mid(listed);
        listed += waiting.size();
        if (done || extraction.counts().replies > 0) {
            runs.push_back(report(workspace->view(), extraction, estimate, waiting, options));
        }
        if (!done) {
            if (failure) {
                warn(failure->message);
            }
            failure = done.error();
        }
    }
    if (options.json && !runs.empty()) {
        printJson(extractions->size() == 1 ? runs.front() : Json{{"runs", runs}});
    }
    if (failure && !runs.empty()) {
        warn(tr("What was done is kept. Run the same command again to continue."));
    }
    return failure ? Outcome(*failure) : Exit::Done;
}

struct PromptOptions : Common {
    QString name;
    QString file;
    bool reset = false;
};

Outcome editPrompts(const PromptOptions& options)
{
    const bool changes = options.reset || !options.file.isEmpty();
    const auto* chosen = std::ranges::find(allPrompts, options.name, promptName);
    if (changes && (chosen == allPrompts.end() || (options.reset && !options.file.isEmpty()))) {
        return Error{ErrorCode::BadInput, tr("Name one prompt, and give either --set or --reset.")};
    }
    auto workspace = Workspace::open(options.project, changes ? Access::Write : Access::Read,
                                     options.reviewer.value_or(QString()));
    if (!workspace) {
        return workspace.error();
    }
    if (changes) {
        const auto text = options.reset ? promptText(*chosen) : readTextFile(options.file);
        if (const auto stored
            = text ? workspace->commit(setPrompts(workspace->view(), {{*chosen, *text}})) : text.error();
            !stored) {
            return stored.error();
        }
    }
    const Prompts own = promptsOf(workspace->view());
    Json prompts = Json::array();
    for (const Prompt prompt :
         chosen == allPrompts.end() ? std::span<const Prompt>(allPrompts) : std::span(chosen, 1)) {
        if (options.json) {
            prompts.push_back(
                {{"name", promptName(prompt)}, {"edited", own.contains(prompt)}, {"text", promptText(prompt, own)}});
        } else if (chosen == allPrompts.end() || changes) {
            print(u"%1 (%2): %3"_s.arg(promptName(prompt), own.contains(prompt) ? tr("edited") : tr("built in"),
                                       promptPurpose(prompt)));
        } else {
            write(promptText(prompt, own).toUtf8());
        }
    }
    if (options.json) {
        printJson({{"prompts", prompts}});
    }
    return Exit::Done;
}

void addPromptsCommand(Program& program)
{
    QStringList names;
    std::ranges::transform(allPrompts, std::back_inserter(names), promptName);
    const auto [command, options]
        = program.add("prompts", editPrompts, tr("List, print or change a project's prompts"));
    command.onProject();
    command.text("NAME", options.name, tr("The prompt to print or change")).oneOf(names);
    command.text("--set", options.file, tr("Take its text from this file"));
    command.flag("--reset", options.reset, tr("Go back to the built-in text"));
}

} // namespace

void addExtractCommands(Program& program)
{
    const auto [command, options]
        = program.add("extract", extractInto, tr("Have a model mark sentences and write their formulas"));
    ExtractionOptions& chosen = options.extraction;
    command.onProject();
    command
        .text("--name", options.run,
              tr("The run's name; an existing run is continued. Several --model make a run each, NAME/MODEL"))
        .required();
    addModelOptions(command, options.model).required();
    command.text("--method", options.method, tr("Marking and then conversion, or the one-step baseline"))
        .oneOf({methodName(Method::TwoStage), methodName(Method::EndToEnd)});
    command.flag("--plain", chosen.plain, tr("The two stages alone, with no further passes or repairs"));
    command.number("--runs", chosen.runs, 1, maxAnnotationRuns, tr("Passes over each sentence"));
    command.number("--repairs", chosen.repairs, 0, maxRepairs,
                   tr("Rounds in which the checker's findings go back to the model"));
    command.flag("--no-examples", options.noExamples,
                 tr("Keep the reviewer's decisions and private names out of the prompts"));
    command.text("--convert-provider", options.converter.provider, tr("Another provider for the formulas"))
        .oneOf(providerNames());
    command.text("--convert-base-url", options.converter.baseUrl, tr("Another server for the formulas")).notEmpty();
    command.texts("--convert-model", options.converter.models, tr("Another model for the formulas")).repeated();
    command.text("--convert-command", chosen.command,
                 tr("A shell command that reads a sentence a line and prints a formula a line"));
    command.text("--convert-results", chosen.results, tr("A file of sentences with their formulas, such as DeepSTL's"));
    command.texts("--document", options.documents, tr("Only this document; may be repeated")).repeated();
    command.flag("--dry-run", options.dryRun, tr("Only say where the text would go, and about how many tokens"));

    addPromptsCommand(program);
    addModelCommands(program);
}

} // namespace cli
