#include "core/review/runs.h"

#include "core/base/json.h"
#include "core/base/phrases.h"
#include "core/base/text.h"
#include "core/review/atoms.h"

namespace core {
namespace {

constexpr std::array stageNames = {"annotation"_L1, "conversion"_L1, "second-look"_L1, "repair"_L1, "end-to-end"_L1};

/// The begin and end of each sentence. A string is much quicker to parse than a list, and cards parse these bodies.
QString spansText(const DocumentRecord& document, const std::vector<int>& sentences)
{
    QStringList numbers;
    for (const Span span : document.eventAbout(Kind::Annotation, sentences).spans) {
        numbers << QString::number(span.begin) << QString::number(span.end);
    }
    return numbers.join(u' ');
}

/// Those of the sentences that a reply's body names which the current version still has.
std::vector<int> sentencesIn(const QString& spans, const Event& reply, const DocumentRecord& document)
{
    Event marks{.kind = Kind::Annotation, .version = reply.version};
    const auto numbers = QStringView(spans).split(u' ');
    for (qsizetype index = 0; index + 1 < numbers.size(); index += 2) {
        marks.spans.push_back({numbers[index].toInt(), numbers[index + 1].toInt()});
    }
    return document.sentencesOf(marks);
}

Id textsSubject(const Id& reply)
{
    return Id::named({u"texts"_s, reply.toString()});
}

StoredReply readStored(const View& view, const DocumentRecord& document, const Event& event)
{
    const Json body = event.fields();
    const Event* sealed = body.contains("reply") ? nullptr : view.standing(textsSubject(event.subject));
    const Json texts = sealed ? sealed->fields() : body;
    const auto* stage = std::ranges::find(stageNames, textOf(body, "stage"));
    StoredReply reply{&event,
                      stage == stageNames.end() ? Stage::Conversion : Stage(stage - stageNames.begin()),
                      asInt(member(body, "pass")).value_or(0),
                      Id::fromString(textOf(texts, "prompt")),
                      Id::fromString(textOf(texts, "reply")),
                      textsOf(texts, "unmatched"),
                      textOf(texts, "problem"),
                      sentencesIn(textOf(body, "covered"), event, document)};
    for (const Json& each : elements(member(texts, "unsettled"))) {
        const std::vector<int> sentences = sentencesIn(textOf(each, "spans"), event, document);
        Attempts attempts;
        for (const Json& attempt : elements(member(each, "attempts"))) {
            attempts.push_back(specificationFromJson(attempt, sentences));
        }
        if (!sentences.empty() && !attempts.empty()) {
            reply.unsettled.push_back(std::move(attempts));
        }
    }
    return reply;
}

/// All of a reply that may quote its prompt.
Json storeTexts(const Reply& reply, const DocumentRecord& document, Change& change)
{
    Json texts = {{"reply", change.store(reply.text.toUtf8()).toString()},
                  {"prompt", reply.prompt.isEmpty() ? QString() : change.store(reply.prompt.toUtf8()).toString()},
                  {"unmatched", reply.unmatched},
                  {"problem", reply.problem}};
    for (const Attempts& attempts : reply.unsettled) {
        Json each = {{"spans", spansText(document, attempts.front().sentences)}};
        for (const Specification& attempt : attempts) {
            each["attempts"].push_back(toJson(attempt));
        }
        texts["unsettled"].push_back(std::move(each));
    }
    return texts;
}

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

RunInfo runInfo(const View& view, const QString& run)
{
    const auto events = view.standing(Kind::Run);
    const auto first = std::ranges::find(events, run, &Event::run);
    const Json body = first == events.end() ? Json() : (*first)->fields();
    return {textOf(body, "method"),
            textOf(body, "provider"),
            textOf(body, "model"),
            textOf(body, "host"),
            textOf(body, "converter"),
            member(body, "plain") == true,
            asInt(member(body, "repairs")).value_or(0)};
}

QSet<Id> documentsOf(const View& view, const QString& run)
{
    QSet<Id> documents;
    for (const Event* event : view.standing(Kind::Annotation) + view.standing(Kind::Conversion)) {
        if (event->run == run && view.indexOf(event->document) >= 0) {
            documents << event->document;
        }
    }
    // Imported records come with no reply.
    for (const DocumentRecord& document : view.documents()) {
        for (int sentence = 0; sentence < document.content().sentenceCount() && !documents.contains(document.id());
             ++sentence) {
            if (std::ranges::any_of(document.at(sentence), [&](const Placed& p) { return p.event->run == run; })) {
                documents << document.id();
            }
        }
    }
    return documents;
}

std::vector<StoredReply> repliesOf(const View& view, const DocumentRecord& document, const QString& run)
{
    std::vector<StoredReply> replies;
    for (const Event* event : view.standing(Kind::Annotation) + view.standing(Kind::Conversion)) {
        if (event->document == document.id() && event->run == run) {
            replies.push_back(readStored(view, document, *event));
        }
    }
    return replies;
}

QString RunCounts::summary() const
{
    QStringList parts = {counted(marked, tr("%1 sentence marked"), tr("%1 sentences marked")),
                         counted(formulas, tr("%1 formula"), tr("%1 formulas"))};
    if (repaired > 0) {
        parts << tr("%1 repaired").arg(repaired);
    }
    if (unsupported > 0) {
        parts << tr("%1 that nothing in the text supports").arg(unsupported);
    }
    if (unknownIds > 0) {
        parts << counted(unknownIds, tr("%1 unknown id dropped"), tr("%1 unknown ids dropped"));
    }
    if (const qsizetype loose = unmatched.size() - unknownIds; loose > 0) {
        parts << counted(loose, tr("%1 item that fits no sentence"), tr("%1 items that fit no sentence"));
    }
    if (inputTokens > 0 || outputTokens > 0) {
        parts << tr("%L1 tokens in and %L2 out").arg(inputTokens).arg(outputTokens);
    }
    return clauseList(parts);
}

RunWriter::RunWriter(QString run, const QString& method, const RunInfo& info, int passes)
    : m_run(std::move(run))
    , m_passes(passes)
{
    Json body = {{"method", method},       {"provider", info.provider},   {"model", info.model},
                 {"host", info.host},      {"converter", info.converter}, {"plain", info.plain},
                 {"repairs", info.repairs}};
    for (const auto [name, text] : info.prompts.asKeyValueRange()) {
        body["prompts"][name.toStdString()] = m_description.store(text.toUtf8()).toString();
    }
    const QByteArray bytes = dumpJson(body);
    m_description.events.push_back({.kind = Kind::Run,
                                    .subject = Id::named({u"run"_s, m_run, QString::fromUtf8(bytes)}),
                                    .run = m_run,
                                    .body = bytes});
}

Change RunWriter::reply(const View& view, const DocumentRecord& document, const Reply& reply)
{
    const bool marks = isMarking(reply.stage);
    ++m_counts.replies;
    m_counts.inputTokens += reply.inputTokens;
    m_counts.outputTokens += reply.outputTokens;
    m_counts.unmatched << reply.unmatched;
    m_counts.unknownIds += marks ? int(reply.unmatched.size()) : 0;

    Json body = {{"stage", QString(stageNames.at(size_t(reply.stage)))},
                 {"key", reply.key},
                 {"input-tokens", reply.inputTokens},
                 {"output-tokens", reply.outputTokens},
                 {"covered", spansText(document, reply.covered)}};
    if (reply.pass > 0 || reply.stage == Stage::SecondLook) {
        body["pass"] = reply.pass;
    }
    std::vector<int> marked;
    if (marks) {
        std::string categories; // A digit for each mark, since every card reads the whole body.
        body["passes"] = m_passes > 0 ? Json(m_passes + int(reply.stage == Stage::SecondLook)) : Json();
        for (const Specification& offer : reply.offers) {
            for (const int sentence : offer.sentences) {
                marked.push_back(sentence);
                categories += char('0' + int(offer.category));
                countMark(document, sentence);
            }
        }
        body["categories"] = categories;
    }

    Change change;
    const Json texts = storeTexts(reply, document, change);
    Event event = document.eventAbout(marks ? Kind::Annotation : Kind::Conversion, marked);
    event.subject = document.subjectAt(0, {u"reply"_s, m_run, reply.key, textOf(texts, "reply"), reply.problem});
    event = signedFor(view, document, std::move(event));
    if (isNew(view, event.subject)) {
        addRunEvent(view, document, change);
        if (event.audience == Audience::Author) {
            change.events.push_back({.kind = Kind::Conversion,
                                     .subject = textsSubject(event.subject),
                                     .audience = Audience::Author,
                                     .run = m_run,
                                     .body = dumpJson(texts)});
        } else {
            body.update(texts);
        }
        event.body = dumpJson(body);
        change.events.push_back(std::move(event));
    }
    if (!marks) {
        const bool loose = reply.stage == Stage::EndToEnd;
        for (const Specification& each : loose ? reply.offers : bySentences(reply.offers)) {
            change.append(
                offer(view, document, {.run = m_run, .specification = each, .suggested = loose}, reply.replaces));
            if (reply.stage == Stage::Repair) {
                m_repaired.insert({document.id(), each.sentences.front()});
            }
        }
        m_counts.repaired = int(m_repaired.size());
    }
    return change;
}

Change RunWriter::proposal(const View& view, const DocumentRecord& document, Specification specification,
                           const QString& label)
{
    return offer(view, document, {.run = m_run, .label = label, .specification = std::move(specification)}, false);
}

Change RunWriter::offer(const View& view, const DocumentRecord& document, const Proposal& proposal, bool replaces)
{
    Event event = signedFor(view, document, proposalEvent(proposal, document));
    if (m_formulas.contains(event.subject)) {
        return {};
    }
    const Specification& specification = proposal.specification;
    for (const int sentence : specification.sentences) {
        countMark(document, sentence);
    }
    m_counts.formulas += m_formulas[event.subject] = int(specification.formulas.size());
    m_counts.unsupported += int(specification.sentences.empty());

    // `document` may be as it was when the run began.
    const int index = view.indexOf(document.id());
    const DocumentRecord& now = index < 0 ? document : view.documents()[index];
    Change change;
    if (replaces) {
        withdrawOthers(now, event, change);
    }
    // An end-to-end formula keeps its subject from version to version, and so can be there but outdated.
    const Event* earlier = view.standing(event.subject);
    if ((!earlier || (earlier->version != event.version && now.sentencesOf(*earlier).empty())) && !now.twinOf(event)) {
        addRunEvent(view, document, change);
        change.events.push_back(std::move(event));
    }
    return change;
}

void RunWriter::withdrawOthers(const DocumentRecord& document, const Event& kept, Change& change)
{
    const std::vector<int> sentences = document.sentencesOf(kept);
    const Event* twin = document.twinOf(kept);
    for (const auto& [event, part] : sentences.empty() ? QList<Placed>() : document.at(sentences.front())) {
        if (event->kind == Kind::Proposal && part == 0 && event->run == m_run && event->subject != kept.subject
            && event != twin) {
            m_counts.formulas -= m_formulas.take(event->subject);
            change.events.emplace_back(withdrawalOf(*event)).audience
                = event->audience == Audience::Author ? event->audience : kept.audience;
        }
    }
}

Event RunWriter::signedFor(const View& view, const DocumentRecord& document, Event event) const
{
    event.run = m_run;
    if (m_private.contains(document.id())) {
        event.audience = Audience::Author;
        event.document = document.id();
        // Two reviewers may give their runs one name.
        event.subject = Id::named({event.subject.toString(), document.id().toString(), view.viewer()});
    }
    return event;
}

bool RunWriter::isNew(const View& view, const Id& subject)
{
    const bool written = m_written.contains(subject);
    m_written << subject;
    return !written && !view.standing(subject);
}

void RunWriter::addRunEvent(const View& view, const DocumentRecord& document, Change& change)
{
    if (Event event = signedFor(view, document, m_description.events.front()); isNew(view, event.subject)) {
        change.append({{std::move(event)}, m_description.contents});
    }
}

void RunWriter::countMark(const DocumentRecord& document, int sentence)
{
    m_marked.insert({document.id(), sentence});
    m_counts.marked = int(m_marked.size());
}

} // namespace core
