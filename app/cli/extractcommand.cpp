#include "app/cli/commands.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/interchange/exporting.h"
#include "core/llm/client.h"
#include "core/review/runs.h"

namespace cli {
namespace {

using namespace core;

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

} // namespace

Outcome extract(const Options& options)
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

} // namespace cli
