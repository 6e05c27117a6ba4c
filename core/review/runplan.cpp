#include "core/review/runplan.h"

#include "core/base/text.h"
#include "core/extraction/repair.h"
#include "core/language/language.h"
#include "core/review/analysis.h"
#include "core/review/decision.h"
#include "core/review/projectprompts.h"
#include "core/review/protocol.h"
#include "core/review/runhistory.h"

namespace core {
namespace {

using namespace std::chrono_literals;

constexpr size_t mostExamples = 1'000; ///< To choose from.
constexpr int longestExample = 600;
constexpr int longestHint = 2'000;
constexpr auto checkingTime = 250ms; ///< For one sentence's formulas.

RunInfo infoOf(const View& view, const ExtractionOptions& options)
{
    RunInfo info{.provider = providerName(options.model.provider),
                 .model = options.model.model,
                 .host = isServer(options.model.provider) ? hostOf(options.model) : QString(),
                 .converter = options.converterName(),
                 .plain = options.isPlain()};
    const Prompts own = promptsOf(view);
    for (const Prompt prompt : options.prompts()) {
        info.prompts[promptName(prompt)] = promptText(prompt, own);
        info.repairs = prompt == Prompt::Repair ? options.repairs : info.repairs;
    }
    return info;
}

bool isPrivateEntry(const View& view, const logic::Entry& entry)
{
    return std::ranges::count(view.heads(Id::fromString(entry.id)), Audience::Author, &Event::audience) > 0;
}

/// The viewer's own decisions alone: never another reviewer's, nor imported ground truth.
std::vector<Example> examplesOf(const View& view, const Glossary& glossary)
{
    std::vector<const Event*> events;
    for (const DocumentRecord& document : view.documents()) {
        std::ranges::copy_if(ownWork(view, document), std::back_inserter(events),
                             [](const Event* event) { return isApproval(event->kind) || event->kind == Kind::Reject; });
    }
    std::ranges::sort(events, std::greater(), [](const Event* event) { return std::pair(event->sequence, event->id); });
    events.resize(std::min(events.size(), mostExamples));

    std::vector<Example> examples;
    for (const Event* event : events) {
        const Decision decision = readDecision(*event, view, glossary);
        const Document& content = view.documents()[view.indexOf(event->document)].content();
        const QString sentence = subjectOf(decision.specification, content).sentence;
        const bool isNone = decision.verdict == Kind::Reject
            && QList{Reason::Example, Reason::Advice, Reason::Description, Reason::Vague}.contains(decision.reason);
        if ((isNone || decision.isApproved()) && sentence.size() <= longestExample) {
            examples.push_back({event->document.toString(), sentence, isNone ? Specification() : decision.specification,
                                reasonName(decision.reason)});
        }
    }
    return examples;
}

constexpr auto hintPrefix = "hint from "_L1;

/// Replies of two models or methods under one name could not be told apart when the run is scored.
Result<> checkContinuation(const View& view, const QString& run, const ExtractionOptions& options)
{
    const RunInfo begun = runInfo(view, run);
    const bool sameModel = begun.model == options.model.model
        && (!begun.model.isEmpty() || begun.provider == providerName(options.model.provider));
    if (!begun.provider.isEmpty() && (!sameModel || begun.method != methodName(options.method))) {
        return Error{ErrorCode::BadInput,
                     tr("The run \"%1\" was made by %2 (%3). Continue it in that way, or give this one another name.")
                         .arg(run, begun.model.isEmpty() ? begun.provider : begun.model, begun.method)};
    }
    return Done{};
}

} // namespace

Extraction::Extraction(const View& view, const QString& run, const ExtractionOptions& options)
    : m_view(view)
    , m_run(run)
    , m_plan{.options = options, .prompts = promptsOf(view)}
    , m_writer(run, methodName(options.method), infoOf(view, options),
               options.model.provider == Provider::Rules ? 1 : options.runs)
{
    if (options.isPlain() || options.prompts().empty()) {
        return;
    }
    const Glossary glossary(view);
    const bool ownWork = options.ownWork && !view.viewer().isEmpty();
    Briefing& briefing = m_plan.briefing;
    briefing.guidelines = guidelinesOf(view);
    briefing.examples = ownWork ? examplesOf(view, glossary) : std::vector<Example>();
    logic::Context context{.time = glossary.time()};
    for (const logic::Entry& entry : glossary.entries()) {
        if (ownWork || !isPrivateEntry(view, entry)) {
            briefing.glossary << entry;
            context.glossary.insert(entry.name, entry);
        }
    }
    m_plan.verify = [context](const Document& document, const Specification& attempt) {
        const Untranslated english; // The findings go into prompts.
        return assessmentOf(attempt.formulas,
                            insight::checkFormulas(subjectOf(attempt, document), context, {checkingTime}));
    };
}

void Extraction::add(const DocumentRecord& document, Earlier earlier, bool isPrivate)
{
    const QString id = document.id().toString();
    const QStringList identity{m_run, id, document.event().version.toString(), isPrivate ? m_view.viewer() : QString(),
                               m_plan.briefing.hint};
    m_plan.sources.push_back({document.sharedContent(), id, Id::named(identity).toString(), std::move(earlier)});
    m_documents.push_back(document);
    if (isPrivate) {
        m_writer.keepPrivate(document.id());
        m_private = true;
    }
}

Result<Extraction> Extraction::prepare(const View& view, const QString& run, const ExtractionOptions& options,
                                       const std::vector<int>& documents)
{
    for (const auto& checked : {checkOptions(options), checkName(run), checkContinuation(view, run, options)}) {
        if (!checked) {
            return checked.error();
        }
    }
    if (documents.empty()) {
        return Error{ErrorCode::BadInput, tr("The project has no documents yet. Add one first.")};
    }
    Extraction extraction(view, run, options);
    const Briefing& briefing = extraction.m_plan.briefing;
    const bool privateNames = std::ranges::any_of(briefing.glossary, std::bind_front(isPrivateEntry, std::cref(view)));
    for (const int index : documents) {
        const DocumentRecord& document = view.documents()[index];
        if (const auto seen = checkSight(view, document); !seen) {
            return seen.error();
        }
        const std::vector<StoredReply> replies = repliesOf(view, document, run);
        const auto isExample
            = [id = document.id().toString()](const Example& example) { return example.document != id; };
        const auto wasPrivate = [&](const StoredReply& reply) {
            return reply.event->audience == Audience::Author && !view.viewer().isEmpty();
        };
        Earlier earlier = earlierOf(document, run, replies);
        for (const Proposal& proposal : proposalsOf(view, document, run)) {
            std::ranges::copy(proposal.specification.atoms, std::back_inserter(earlier.names));
        }
        extraction.add(document, std::move(earlier),
                       privateNames || std::ranges::any_of(briefing.examples, isExample)
                           || std::ranges::any_of(replies, wasPrivate));
    }
    return extraction;
}

Result<std::vector<Extraction>> Extraction::prepareEach(const View& view, const QString& run, ExtractionOptions options,
                                                        QStringList models, const std::vector<int>& documents)
{
    models.removeDuplicates();
    std::vector<Extraction> extractions;
    for (const QString& model : std::as_const(models)) {
        options.model.model = model;
        auto extraction = prepare(view, models.size() > 1 ? run + u'/' + model : run, options, documents);
        if (!extraction) {
            return extraction.error();
        }
        extractions.push_back(std::move(*extraction));
    }
    return extractions;
}

Result<Extraction> Extraction::askAgain(const View& view, const Endpoint& model, int document,
                                        const Specification& card, const QString& hint)
{
    const DocumentRecord& record = view.documents()[document];
    for (const auto& checked : {checkEndpoint(model), checkName(view.viewer()), checkSight(view, record)}) {
        if (!checked) {
            return checked.error();
        }
    }
    if (model.provider == Provider::Rules) {
        return Error{ErrorCode::BadInput,
                     tr("The built-in rules are not a model, and take no hint. Choose another provider.")};
    }
    if (hint.trimmed().isEmpty() || hint.size() > longestHint) {
        return Error{ErrorCode::BadInput, tr("Say what should change, in up to %L1 characters.").arg(longestHint)};
    }
    Extraction extraction(view, hintPrefix + view.viewer(), {.model = model, .runs = 0});
    Briefing& briefing = extraction.m_plan.briefing;
    briefing.hint = hint.trimmed();
    briefing.shown = card.formulas;
    // Nobody scores such a run, and the pairs of the same document have the names that it needs.
    for (Example& example : briefing.examples) {
        example.document.clear();
    }
    extraction.add(record, {.marked = {card.sentences.front()}}, true);
    return extraction;
}

Change Extraction::record(const View& view, int source, const Reply& reply)
{
    return m_writer.reply(view, m_documents.at(size_t(source)), reply);
}

Result<> checkSight(const View& view, const DocumentRecord& document)
{
    if (document.roster().hidesProposalsFrom(view.viewer())) {
        return Error{
            ErrorCode::BadInput,
            tr("%1 is reviewed independently, so you would see no proposals until you have finished it. Finish "
               "it first, or have someone who does not review it extract.")
                .arg(document.name())};
    }
    return Done{};
}

bool isHintRun(const QString& run)
{
    return run.startsWith(hintPrefix);
}

QString rulesRunName()
{
    return u"rules (not a model)"_s;
}

} // namespace core
