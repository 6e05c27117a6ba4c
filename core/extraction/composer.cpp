#include "core/extraction/composer.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/extraction/excerpt.h"
#include "core/llm/client.h"

namespace core {
namespace {

/// The baselines see as much at once as most models hold.
constexpr Portion plainWindow{600, 30'000};
/// Models overlook more in a long list.
constexpr Portion usualWindow{100, 12'000};
/// About 3,000 tokens of reply, within the 4,096 that many servers allow by default.
constexpr Portion batch{15, 3'000};

/// Each request costs a person some copying, and a chat window holds more and may answer at greater length.
Portion carried(Portion portion, const Endpoint& endpoint)
{
    const int times = endpoint.provider == Provider::Files ? 3 : 1;
    return {portion.sentences * times, portion.characters * times};
}

/// The tokens that a model has for sentences and their answers, beside the instructions. Nothing if it is unknown.
std::optional<int> roomOf(const Endpoint& endpoint)
{
    constexpr int instructions = 2'000;
    const int context = endpoint.contextTokens == 0 && endpoint.provider == Provider::Ollama ? ollamaContextTokens
                                                                                             : endpoint.contextTokens;
    return context > 0 ? std::optional(std::max(context - instructions, 0)) : std::nullopt;
}

/// `portion`, or less in proportion if the model has less than the tokens that it needs.
Portion fitted(Portion portion, int tokens, const Endpoint& endpoint)
{
    const double share = std::min(1.0, double(roomOf(endpoint).value_or(tokens)) / tokens);
    return {std::max(1, int(portion.sentences * share)), std::max(1, int(portion.characters * share))};
}

QString titleOf(const Document& document, const Request& request)
{
    switch (request.stage) {
    case Stage::Annotation: return tr("Marking “%1”, pass %2").arg(document.title, QString::number(request.pass));
    case Stage::SecondLook: return tr("A second look at “%1”").arg(document.title);
    case Stage::Conversion: return tr("Converting “%1”").arg(document.title);
    case Stage::Repair: return tr("Repairing “%1”, round %2").arg(document.title, QString::number(request.pass));
    case Stage::EndToEnd:
        return tr("Reading “%1” end to end, pass %2").arg(document.title, QString::number(request.pass));
    }
    Q_UNREACHABLE();
}

void addRemarks(const Request& request, int sentence, Json& entry)
{
    if (request.stage == Stage::EndToEnd) {
        entry.erase("sentence-id");
    }
    const auto repair = std::ranges::find(request.repairs, sentence, &Repair::sentence);
    for (size_t round = 0; repair != request.repairs.end() && round < repair->attempts().size(); ++round) {
        entry["attempts"].push_back({{"formulas", repair->attempts()[round].formulas},
                                     {"findings", repair->rounds()[round].assessment.feedback}});
    }
}

} // namespace

Composer::Composer(const ExtractionPlan& plan)
    : m_plan(plan)
    , m_guide(plan.briefing)
{
}

std::vector<Span> Composer::windows(const Source& source) const
{
    // A sentence costs its words, its entry and its item in the reply.
    constexpr int tokensEach = 70;
    const Portion most = m_plan.options.isPlain() ? plainWindow : carried(usualWindow, m_plan.options.model);
    return windowsOf(*source.document, fitted(most, most.sentences * tokensEach, m_plan.options.model));
}

std::vector<Request> Composer::passes(const Source& source, Span window) const
{
    const Stage stage = m_plan.options.method == Method::EndToEnd ? Stage::EndToEnd : Stage::Annotation;
    std::vector<Request> requests;
    for (int pass = 1; pass <= m_plan.options.runs; ++pass) {
        const auto done = source.earlier.passes.find(pass);
        auto open = done == source.earlier.passes.end() ? without(window, {}) : without(window, done->second);
        if (!open.empty()) {
            requests.push_back({stage, pass, std::move(open)});
        }
    }
    return requests;
}

std::vector<Request> Composer::conversions(const Source& source, Span window, const std::set<int>& marked) const
{
    // With its surroundings, its formula and the meanings of its names.
    constexpr int tokensEach = 400;
    const Endpoint& model = m_plan.options.convertingModel();
    const Portion wanted = carried(batch, model);
    const Portion most = fitted(wanted, wanted.sentences * tokensEach, model);
    const std::vector<int> own(marked.lower_bound(window.begin), marked.lower_bound(window.end));
    std::vector<Request> requests;
    for (std::vector<int>& each : batchesOf(*source.document, own, most)) {
        if (auto open = without(std::move(each), source.earlier.converted); !open.empty()) {
            requests.push_back({Stage::Conversion, 0, std::move(open)});
        }
    }
    return requests;
}

bool Composer::looksAgain() const
{
    return std::ranges::count(m_plan.options.prompts(), Prompt::SecondLook) > 0;
}

bool Composer::repairs() const
{
    return std::ranges::count(m_plan.options.prompts(), Prompt::Repair) > 0;
}

Chat Composer::chatFor(const Source& source, const Request& request, const CoinedNames& names) const
{
    const Document& document = *source.document;
    QString passage;
    QStringList identity{source.identity, QString::number(int(request.stage)), QString::number(request.pass)};
    for (const int sentence : request.sentences) {
        passage += document.sentenceText(sentence).toString() + u' ';
        identity << QString::number(document.sentences[size_t(sentence)].span.begin);
    }
    QString frame = text(request.stage == Stage::EndToEnd ? Prompt::EndToEnd : Prompt::Conversion);
    QString guidance;
    if (isMarking(request.stage)) {
        frame = text(m_plan.options.plain ? Prompt::Annotation : Prompt::Marking);
        guidance = m_guide.forMarking(source.id, passage);
    } else {
        guidance = m_guide.forConversion(source.id, passage) + names.textFor(passage);
    }
    if (request.stage == Stage::SecondLook || request.stage == Stage::Repair) {
        guidance += text(request.stage == Stage::Repair ? Prompt::Repair : Prompt::SecondLook);
    }
    const QString excerpt
        = excerptOf(document, request.sentences, source.earlier.revised ? Surroundings::Least : Surroundings::Usual,
                    [&](int sentence, Json& entry) { addRemarks(request, sentence, entry); });
    // The guidance is no part of the key, since the reviewer's examples grow while prompts wait in a folder.
    return {
        {filled(frame, {{u"language"_s, text(Prompt::Language)}, {u"guidance"_s, guidance}, {u"document"_s, excerpt}})},
        schemaOf(request.stage),
        keyFor(identity << frame),
        titleOf(document, request)};
}

} // namespace core
