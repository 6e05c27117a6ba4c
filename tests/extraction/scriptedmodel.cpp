#include "tests/extraction/scriptedmodel.h"

#include "core/base/json.h"
#include "core/base/text.h"

using namespace core;

namespace {

/// Each with its section's id.
Json::array_t entriesIn(const QString& prompt)
{
    const Json excerpt = must(parseJson(prompt.sliced(prompt.lastIndexOf("\n{\"title\":"_L1)).toUtf8()));
    Json::array_t entries;
    for (const Json& section : excerpt["sections"]) {
        for (const Json& sentence : section["sentences"]) {
            if (sentence.contains("text")) {
                entries.emplace_back(sentence)["section-id"] = section["section-id"];
            }
        }
    }
    return entries;
}

} // namespace

Stage stageOf(const QString& prompt)
{
    for (const auto& [part, stage] :
         {std::pair(Prompt::SecondLook, Stage::SecondLook), std::pair(Prompt::Repair, Stage::Repair),
          std::pair(Prompt::Conversion, Stage::Conversion), std::pair(Prompt::EndToEnd, Stage::EndToEnd)}) {
        if (prompt.contains(promptText(part).left(60))) {
            return stage;
        }
    }
    return Stage::Annotation;
}

QStringList askedIn(const QString& prompt)
{
    QStringList sentences;
    for (const Json& entry : entriesIn(prompt)) {
        sentences << textOf(entry, "text");
    }
    return sentences;
}

QStringList promptsTo(const ReplayServer& server, Stage stage)
{
    QStringList prompts;
    for (const ReplayServer::Request& request : server.requests()) {
        if (stageOf(request.prompt()) == stage) {
            prompts << request.prompt();
        }
    }
    return prompts;
}

QString ScriptedModel::answer(const QString& prompt) const
{
    const Stage stage = stageOf(prompt);
    Json items = Json::array();
    for (const Json& entry : entriesIn(prompt)) {
        const QString sentence = textOf(entry, "text");
        Json item{{"section-id", entry["section-id"]}, {"sentence-id", member(entry, "sentence-id")}};
        if (isMarking(stage) && marks(sentence, stage)) {
            items.emplace_back(item)["category"] = "system constraint";
        } else if (const QString text
                   = isMarking(stage) ? QString() : formula(sentence, int(member(entry, "attempts").size()));
                   !text.isNull()) {
            items.emplace_back(stage == Stage::EndToEnd ? Json() : item)["formula"] = text;
            if (explains) {
                items.back()["atoms"][text.section(u' ', -1).toStdString()] = sentence;
            }
        }
    }
    return QString::fromUtf8(dumpJson({{"specifications", items}}));
}

ReplayServer::Response ScriptedModel::operator()(const ReplayServer::Request& request) const
{
    return ReplayServer::completion(answer(request.prompt()));
}

QString valves(int count)
{
    QString text;
    for (int index = 0; index < count; ++index) {
        QString name = QString::number(index);
        std::ranges::transform(name, name.begin(), [](QChar digit) { return QChar(u'a' + digit.digitValue()); });
        text += (index % 100 == 0 ? u"# Valves\n"_s : QString())
            + u"Valve v%1 stays closed whatever the pressure in its own pipe may be.\n"_s.arg(name);
    }
    return text;
}

Runner::Runner(Desk& at, const ReplayServer* server)
    : desk(at)
    , options{.model = {server ? server->baseUrl() : QString(), u"small"_s, {}, 1}}
{
}

Result<> Runner::run(const QString& name, std::stop_token stop)
{
    auto extraction = Extraction::prepare(desk.view(), name, options, documents);
    return extraction ? carryOut(std::move(*extraction), stop) : extraction.error();
}

Result<> Runner::carryOut(Extraction extraction, std::stop_token stop)
{
    const auto deliver = [&](int source, const Reply& reply) {
        desk.commit(extraction.record(desk.view(), source, reply));
        return afterReply();
    };
    auto outcome = extract(extraction.plan(), stop, deliver, [this](ExtractionProgress now) { progress = now; });
    counts = extraction.counts();
    return outcome;
}

QList<int> Runner::votes() const
{
    VoteCounter counter(desk.view());
    QList<int> all;
    for (int sentence = 0; sentence < desk.document().content().sentenceCount(); ++sentence) {
        const std::vector<Votes> own = counter.at(desk.document(), sentence);
        all << (own.empty() ? 0 : own.front().votes);
    }
    return all;
}

QStringList Runner::formulas(const QString& run) const
{
    QStringList all(desk.document().content().sentenceCount());
    for (const Proposal& proposal : proposalsOf(desk.view(), desk.document(), run)) {
        if (!proposal.specification.sentences.empty()) {
            all[proposal.specification.sentences.front()] += proposal.specification.formulas.join(u';');
        }
    }
    return all;
}
