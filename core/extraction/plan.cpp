#include "core/extraction/plan.h"

#include "core/base/text.h"

#include <QFileInfo>

#include <numeric>

namespace core {

QString methodName(Method method)
{
    return method == Method::TwoStage ? u"two-stage"_s : u"end-to-end"_s;
}

bool ExtractionOptions::convertsOutside() const
{
    return !command.isEmpty() || !results.isEmpty() || convertingModel().provider == Provider::Rules;
}

QString ExtractionOptions::converterName() const
{
    if (converter) {
        return converter->model.isEmpty() ? providerName(converter->provider) : converter->model;
    }
    // A command line may hold a key.
    return command.isEmpty() ? QFileInfo(results).fileName() : u"command"_s;
}

std::vector<Prompt> ExtractionOptions::prompts() const
{
    if (method == Method::EndToEnd) {
        return {Prompt::EndToEnd, Prompt::Language};
    }
    std::vector<Prompt> used;
    if (model.provider != Provider::Rules && runs > 0) {
        used = plain ? std::vector{Prompt::Annotation} : std::vector{Prompt::Marking, Prompt::SecondLook};
    }
    if (!convertsOutside()) {
        used.insert(used.end(), {Prompt::Conversion, Prompt::Language});
        if (!plain && repairs > 0) {
            used.push_back(Prompt::Repair);
        }
    }
    return used;
}

Result<> checkOptions(const ExtractionOptions& options)
{
    const auto refuse = [](const QString& message) { return Error{ErrorCode::BadInput, message}; };
    for (const Endpoint* endpoint : {&options.model, &options.convertingModel()}) {
        if (auto checked = checkEndpoint(*endpoint); !checked) {
            return checked;
        }
    }
    const int converters
        = int(options.converter.has_value()) + int(!options.command.isEmpty()) + int(!options.results.isEmpty());
    if (converters > 1) {
        return refuse(tr("Choose one thing to write the formulas: a model, a command or a file of results."));
    }
    if (options.method == Method::EndToEnd && (converters > 0 || options.convertsOutside())) {
        return refuse(tr("End to end is one step by one model. It cannot use the rules or a converter."));
    }
    if (!options.results.isEmpty() && !QFileInfo(options.results).isFile()) {
        return refuse(tr("There is no file %1.").arg(options.results));
    }
    if (options.runs < 1 || options.runs > maxAnnotationRuns) {
        return refuse(tr("The number of passes must be from 1 to %1.").arg(maxAnnotationRuns));
    }
    return Done{};
}

std::vector<int> without(Span sentences, const std::set<int>& done)
{
    std::vector<int> all(size_t(sentences.length()));
    std::iota(all.begin(), all.end(), sentences.begin);
    return without(std::move(all), done);
}

std::vector<int> without(std::vector<int> sentences, const std::set<int>& done)
{
    std::erase_if(sentences, [&](int sentence) { return done.contains(sentence); });
    return sentences;
}

} // namespace core
