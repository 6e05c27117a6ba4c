#include "app/cli/commands.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/interchange/exporting.h"
#include "core/llm/client.h"
#include "core/review/runs.h"

namespace cli {
namespace {

using namespace core;

struct Options : Common {
    std::optional<QString> run;
    QStringList documents;
    QString provider;
    QString baseUrl;
    QString model;
    QString method;
    bool plain = false;
    int runs = 3;
    int parallel = 4;
};

Result<Endpoint> endpointOf(const Options& options)
{
    Endpoint endpoint{.baseUrl = options.baseUrl.isEmpty() ? QLatin1String(openAiAddress) : options.baseUrl,
                      .model = options.model,
                      .key = qEnvironmentVariable(keyVariable).trimmed(),
                      .parallel = options.parallel};
    if (!endpoint.model.isEmpty()) {
        return endpoint;
    }
    const auto models = options.baseUrl.isEmpty() ? QStringList() : listModels(endpoint, {});
    if (!models) {
        return models.error();
    }
    if (models->size() != 1) {
        return Error{ErrorCode::BadInput,
                     tr("Name a model with --model. %1").arg(models->mid(0, 20).join(", "_L1)).trimmed()};
    }
    endpoint.model = models->front();
    return endpoint;
}

void report(const RunCounts& counts, const Options& options)
{
    for (const QString& item : counts.unmatched) {
        warn(tr("Dropped: %1").arg(item));
    }
    if (!options.json) {
        print(u"%1: %2."_s.arg(*options.run, counts.summary()));
        return;
    }
    printJson({{"run", *options.run},
               {"replies", counts.replies},
               {"marked", counts.marked},
               {"formulas", counts.formulas},
               {"unknown_ids", counts.unknownIds},
               {"unmatched", counts.unmatched.size() - counts.unknownIds},
               {"input_tokens", counts.inputTokens},
               {"output_tokens", counts.outputTokens}});
}

Outcome extractInto(const Options& options)
{
    auto workspace = Workspace::open(options.project, Access::Write, options.reviewer.value_or(QString()));
    if (!workspace) {
        return workspace.error();
    }
    const auto documents = findDocuments(workspace->view(), options.documents);
    const auto endpoint = documents ? endpointOf(options) : documents.error();
    auto extraction = endpoint ? Extraction::prepare(*workspace, *options.run, *endpoint, options.runs, *documents)
                               : endpoint.error();
    if (!extraction) {
        return extraction.error();
    }

    warn(tr("Sending to %1 at %2.").arg(endpoint->model, hostOf(*endpoint)));
    const auto deliver = [&](int document, const Reply& reply) -> Result<> {
        const auto committed = workspace->commit(extraction->record(workspace->view(), document, reply));
        return committed ? Result<>(Done{}) : committed.error();
    };
    int shownTenths = 0;
    const auto progress = [&](ExtractionProgress now) {
        if (const int tenths = 10 * now.done / std::max(now.total, 1); tenths > shownTenths) {
            shownTenths = tenths;
            warn(tr("%1 of %2 requests").arg(now.done).arg(now.total));
        }
    };
    const auto extracted = core::extract(extraction->plan(), {}, deliver, progress);
    if (extracted || extraction->counts().replies > 0) {
        report(extraction->counts(), options);
    }
    if (!extracted && extraction->counts().replies > 0) {
        warn(tr("What was done is kept. Run the same command again to continue."));
    }
    return extracted ? Outcome(Exit::Done) : extracted.error();
}

} // namespace

void addExtractCommands(Program& program)
{

    const auto [command, options]
        = program.add("extract", extractInto, "Have a model mark sentences and write their formulas");
    command.onProject();
    command.text("--name", options.run, "The run's name; an existing run is continued").required();
    command.text("--provider", options.provider, "Any server that speaks OpenAI's chat completions")
        .required()
        .oneOf({u"openai"_s});
    command.text("--base-url", options.baseUrl, "Such as http://localhost:8080/v1; OpenAI's by default")
        .fromEnvironment("OPENAI_BASE_URL");
    command.text("--model", options.model, "May be left out if the server has just one");
    command.text("--method", options.method, "Annotation, then conversion").oneOf({u"two-stage"_s});
    command.flag("--plain", options.plain, "The two stages alone, with no further passes or repairs");
    command.number("--runs", options.runs, 1, maxAnnotationRuns, "Annotation passes");
    command.number("--parallel", options.parallel, 1, maxParallelRequests, "Requests at a time");
    command.texts("--document", options.documents, "Only this document; may be repeated").repeated();
    command.footer("The key comes from OPENAI_API_KEY.");
}

} // namespace cli
