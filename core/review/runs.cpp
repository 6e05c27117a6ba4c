#include "core/review/runs.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/review/atoms.h"

namespace core {
namespace {

/// The formulas that one reply gives for the same sentences are one specification.
std::vector<Specification> bySentences(const std::vector<Specification>& offers)
{
    std::vector<Specification> specifications;
    std::map<std::vector<int>, size_t> places;
    for (const Specification& offer : offers) {
        const auto [place, isFirst] = places.emplace(offer.sentences, specifications.size());
        if (isFirst) {
            specifications.push_back(offer);
        } else {
            addFormulas(specifications[place->second], offer);
        }
    }
    return specifications;
}

} // namespace

QStringList runNames(const View& view)
{
    QStringList names;
    for (const Event* event : view.standing(Kind::Run)) {
        names << event->run;
    }
    names.removeDuplicates();
    return names;
}

std::vector<StoredReply> repliesOf(const View& view, const QString& run)
{
    std::vector<StoredReply> replies;
    for (const Event* event : view.standing(Kind::Annotation) + view.standing(Kind::Conversion)) {
        if (event->run == run) {
            const Json body = event->fields();
            replies.push_back(
                {run, event->document, event->kind == Kind::Annotation ? Stage::Annotation : Stage::Conversion,
                 textOf(body, "key"), Id::fromString(textOf(body, "prompt")), Id::fromString(textOf(body, "reply")),
                 textsOf(body, "unmatched"), textOf(body, "problem")});
        }
    }
    return replies;
}

QString RunCounts::summary() const
{
    QStringList parts = {counted(marked, tr("%1 sentence marked"), tr("%1 sentences marked")),
                         counted(formulas, tr("%1 formula"), tr("%1 formulas"))};
    if (unknownIds > 0) {
        parts << counted(unknownIds, tr("%1 unknown id dropped"), tr("%1 unknown ids dropped"));
    }
    if (const qsizetype loose = unmatched.size() - unknownIds; loose > 0) {
        parts << counted(loose, tr("%1 item that fits no sentence"), tr("%1 items that fit no sentence"));
    }
    if (const qint64 tokens = qint64(inputTokens) + outputTokens; tokens > 0) {
        parts << tr("%1 tokens").arg(tokens);
    }
    return parts.join(", "_L1);
}

RunWriter::RunWriter(QString run, const QString& method, const Endpoint& endpoint, int passes)
    : m_run(std::move(run))
    , m_runBody(dumpJson({{"method", method}, {"model", endpoint.model}, {"host", hostOf(endpoint)}}))
    , m_passes(passes)
{
}

Change RunWriter::reply(const View& view, const DocumentRecord& document, const Reply& reply)
{
    const bool marks = reply.stage == Stage::Annotation;
    ++m_counts.replies;
    m_counts.inputTokens += reply.inputTokens;
    m_counts.outputTokens += reply.outputTokens;
    m_counts.unmatched << reply.unmatched;
    m_counts.unknownIds += marks ? int(reply.unmatched.size()) : 0;

    Change change;
    Json body = {{"key", reply.key},
                 {"reply", change.store(reply.text.toUtf8()).toString()},
                 {"prompt", reply.prompt.isEmpty() ? QString() : change.store(reply.prompt.toUtf8()).toString()},
                 {"input-tokens", reply.inputTokens},
                 {"output-tokens", reply.outputTokens},
                 {"unmatched", reply.unmatched},
                 {"problem", reply.problem}};
    std::vector<int> marked;
    if (marks) {
        std::string categories; // A digit for each mark, since every card reads the whole body.
        body["passes"] = m_passes > 0 ? Json(m_passes) : Json();
        for (const Specification& offer : reply.offers) {
            for (const int sentence : offer.sentences) {
                marked.push_back(sentence);
                categories += char('0' + int(offer.category));
                countMark(document, sentence);
            }
        }
        body["categories"] = categories;
    }
    Event event = document.eventAbout(marks ? Kind::Annotation : Kind::Conversion, marked);
    event.subject = document.subjectAt(0, {u"reply"_s, m_run, reply.key, textOf(body, "reply"), reply.problem});
    event.run = m_run;
    event.body = dumpJson(body);
    if (isNew(view, event.subject)) {
        addRunEvent(view, change);
        change.events.push_back(std::move(event));
    }
    for (const Specification& specification : marks ? std::vector<Specification>() : bySentences(reply.offers)) {
        change.append(proposal(view, document, specification));
    }
    return change;
}

Change RunWriter::proposal(const View& view, const DocumentRecord& document, Specification specification,
                           const QString& label)
{
    for (const int sentence : specification.sentences) {
        countMark(document, sentence);
    }
    const int formulas = int(specification.formulas.size());
    Event event = proposalEvent({.run = m_run, .label = label, .specification = std::move(specification)}, document);
    m_counts.formulas += m_written.contains(event.subject) ? 0 : formulas;
    Change change;
    if (isNew(view, event.subject) && !document.twinOf(event)) {
        addRunEvent(view, change);
        change.events.push_back(std::move(event));
    }
    return change;
}

bool RunWriter::isNew(const View& view, const Id& subject)
{
    const bool written = m_written.contains(subject);
    m_written << subject;
    return !written && !view.standing(subject);
}

void RunWriter::addRunEvent(const View& view, Change& change)
{
    if (const Id subject = Id::named({u"run"_s, m_run, QString::fromUtf8(m_runBody)}); isNew(view, subject)) {
        change.events.push_back({.kind = Kind::Run, .subject = subject, .run = m_run, .body = m_runBody});
    }
}

void RunWriter::countMark(const DocumentRecord& document, int sentence)
{
    m_marked.insert({document.id(), sentence});
    m_counts.marked = int(m_marked.size());
}

Extraction::Extraction(ExtractionPlan plan, RunWriter writer, std::vector<DocumentRecord> documents)
    : m_plan(std::move(plan))
    , m_writer(std::move(writer))
    , m_documents(std::move(documents))
{
}

Result<Extraction> Extraction::prepare(Workspace& workspace, const QString& run, const Endpoint& endpoint, int passes,
                                       const std::vector<int>& documents)
{
    for (const auto& checked : {checkEndpoint(endpoint), checkName(run)}) {
        if (!checked) {
            return checked.error();
        }
    }
    if (documents.empty()) {
        return Error{ErrorCode::BadInput, tr("The project has no documents yet. Add one first.")};
    }
    ExtractionPlan plan{.endpoint = endpoint, .runs = passes};
    std::vector<DocumentRecord> records;
    QSet<Id> ids;
    for (const int index : documents) {
        const DocumentRecord& record = records.emplace_back(workspace.view().documents()[index]);
        plan.documents.push_back(record.sharedContent());
        ids << record.id();
    }
    for (const StoredReply& reply : repliesOf(workspace.view(), run)) {
        if (reply.problem.isEmpty() && ids.contains(reply.document)) {
            const auto text = workspace.content(reply.text);
            if (!text) {
                return text.error();
            }
            plan.stored.insert(reply.key, QString::fromUtf8(*text));
        }
    }
    return Extraction(std::move(plan), RunWriter(run, u"two-stage"_s, endpoint, passes), std::move(records));
}

Change Extraction::record(const View& view, int planIndex, const Reply& reply)
{
    return m_writer.reply(view, m_documents.at(size_t(planIndex)), reply);
}

} // namespace core
