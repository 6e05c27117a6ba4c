#include "core/extraction/estimate.h"

#include "core/base/text.h"
#include "core/extraction/composer.h"

namespace core {
namespace {

constexpr double bytesPerToken = 3.6;
constexpr int tokensPerMark = 30; ///< For each sentence that is asked about, with a little reasoning.
constexpr int tokensPerFormula = 130;
constexpr qint64 tokensPerName = 18;

/// To two figures, since more would be false precision.
qint64 rounded(qint64 count)
{
    qint64 unit = 1;
    while (count / unit >= 100) {
        unit *= 10;
    }
    return (count + unit / 2) / unit * unit;
}

} // namespace

Estimate estimateOf(const ExtractionPlan& plan)
{
    const Composer composer(plan);
    const ExtractionOptions& options = plan.options;
    Estimate estimate;
    for (const Source& source : plan.sources) {
        size_t names = source.earlier.names.size();
        const auto add = [&](const Request& request, int tokensEach) {
            ++estimate.requests;
            estimate.inputTokens
                += qint64(double(composer.chatFor(source, request).turns.front().toUtf8().size()) / bytesPerToken);
            if (!isMarking(request.stage) && !options.isPlain()) {
                // Each sentence is taken to add one name to the prompts that follow.
                estimate.inputTokens += tokensPerName * qint64(std::min(names, CoinedNames::mostShown));
                names += request.sentences.size();
            }
            estimate.outputTokens += std::ssize(request.sentences) * tokensEach;
        };
        std::set<int> marked = source.earlier.marked;
        for (const Span window : composer.windows(source)) {
            const std::vector<Request> passes = composer.passes(source, window);
            for (const Request& request : passes) {
                if (options.model.provider != Provider::Rules) {
                    add(request, request.stage == Stage::EndToEnd ? tokensPerFormula / 2 : tokensPerMark);
                }
                for (size_t index = 0; request.pass == 1 && index < request.sentences.size(); index += 2) {
                    marked.insert(request.sentences[index]);
                }
            }
            const auto unmarked = without(without(window, marked), source.earlier.lookedAtAgain);
            if (composer.looksAgain() && !unmarked.empty()) {
                add({Stage::SecondLook, 0, unmarked}, tokensPerMark);
            }
            if (options.method == Method::EndToEnd || options.convertsOutside()) {
                continue;
            }
            auto conversions = composer.conversions(source, window, marked);
            for (size_t index = 0; index < conversions.size(); ++index) {
                add(conversions[index], tokensPerFormula);
                // Every other request is taken to need one repair.
                if (composer.repairs() && index % 2 == 0) {
                    conversions[index].sentences.resize(1);
                    add(conversions[index], tokensPerFormula);
                }
            }
        }
    }
    return estimate;
}

QString forecastOf(const ExtractionOptions& options, const Estimate& estimate)
{
    const QString model = destinationOf(options.model);
    QString where = tr("The text goes to %1, and nowhere else.").arg(model);
    if (options.converter) {
        where = tr("The text goes to %1, and the marked sentences to %2, and nowhere else.")
                    .arg(model, destinationOf(*options.converter));
    } else if (!options.command.isEmpty()) {
        where = tr("The text goes to %1, and the marked sentences to your command, and nowhere else.").arg(model);
    }
    if (estimate.requests == 0) {
        return where;
    }
    if (options.model.provider == Provider::Files && !options.converter) {
        return where + u' '
            + counted(estimate.requests, tr("About %1 prompt to copy."), tr("About %1 prompts to copy."));
    }
    return where + u' '
        + counted(estimate.requests, tr("About %1 request, with %L2 tokens in and %L3 out."),
                  tr("About %1 requests, with %L2 tokens in and %L3 out."))
              .arg(rounded(estimate.inputTokens))
              .arg(rounded(estimate.outputTokens));
}

} // namespace core
