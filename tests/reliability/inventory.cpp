#include "tests/reliability/inventory.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/evaluation/judgement.h"
#include "core/logs/bindings.h"
#include "core/logs/storedlog.h"
#include "core/release/draft.h"
#include "core/review/premises.h"
#include "core/review/projectprompts.h"
#include "core/review/runs.h"
#include "tests/support/desk.h"

using namespace core;

namespace {

Json valueOf(const Specification& specification)
{
    Json atoms = Json::array();
    for (const Atom& atom : specification.atoms) {
        atoms.push_back(Json::array({atom.name, atom.meaning, atom.origin}));
    }
    return Json::array({specification.sentences, categoryName(specification.category), kindName(specification.kind),
                        specification.statements(), atoms, specification.explanation});
}

Json valueOf(const logic::Entry& entry)
{
    return Json::array(
        {entry.name, int(entry.kind), entry.meaning, entry.unit, entry.value, entry.values, entry.wholeNumber});
}

class Inventory {
public:
    explicit Inventory(Workspace& workspace)
        : m_workspace(workspace)
        , m_view(workspace.view())
        , m_glossary(m_view)
    {
    }

    QStringList take()
    {
        addSettings();
        for (const DocumentRecord& document : m_view.documents()) {
            addDocument(document);
            for (int sentence = 0; sentence < document.content().sentenceCount(); ++sentence) {
                addSentence(document, sentence);
            }
            addReplies(document);
        }
        for (const ReleaseInfo& info : releasesOf(m_view)) {
            addRelease(must(readRelease(m_workspace, info)));
        }
        for (const ReleaseItem& item : must(draftOf(m_workspace, {0})).items) {
            add("agreed now", item.record.text(), item.waiver.value_or(Waiver()).reason);
        }
        addJudgements();
        addLogsAndDiscoveries();
        return m_lines;
    }

private:
    void add(const char* what, const auto&... values)
    {
        m_lines << QLatin1String(what) + u' ' + QString::fromUtf8(dumpJson(Json::array({Json(values)...})));
    }

    QString textOf(const Id& hash)
    {
        return hash.isNull() ? QString() : QString::fromUtf8(must(m_workspace.content(hash)));
    }

    void addSettings()
    {
        add("reviewers", m_view.reviewers());
        add("guidelines", guidelinesOf(m_view),
            QString(modeName(chosenMode(m_view, {}).value_or(ReviewMode::Imported))));
        add("time", m_glossary.time().step, m_glossary.time().bareUnit);
        add("assumptions", valueOf(assumptionsOf(m_view, m_glossary)));
        const Prompts prompts = promptsOf(m_view);
        for (const auto [prompt, text] : prompts.asKeyValueRange()) {
            add("prompt", QString(promptName(prompt)), text);
        }
        for (const logic::Entry& entry : m_glossary.entries()) {
            add("entry", valueOf(entry), m_glossary.formerNames(entry.id));
        }
        for (const Match& match : m_glossary.matches().all()) {
            add("match", match.from.name, match.to.name);
        }
        for (const QString& run : runNames(m_view)) {
            const RunInfo info = runInfo(m_view, run);
            add("run", run, info.method, info.provider, info.model, info.host, info.converter, info.plain,
                info.repairs);
        }
    }

    void addDocument(const DocumentRecord& document)
    {
        const Document& content = document.content();
        const Roster& roster = document.roster();
        add("document", document.name(), document.source(), content.title, content.text, int(content.sourceKind),
            textOf(Id::fromString(content.original)), document.unchangedSentences());
        add("  roster", roster.finished, roster.working, roster.round, roster.openRounds, roster.independent);
        add("  scope", valueOf(scopeOf(m_view, m_glossary, document)));
        for (const Block& block : content.blocks) {
            add("  block", block.span.begin, block.span.end, int(block.kind), block.level);
        }
        for (const Sentence& sentence : content.excluded) {
            add("  excluded", sentence.span.begin, sentence.span.end);
        }
        for (const LineStart& start : content.lineStarts) {
            add("  line", start.offset, start.line);
        }
        for (const Section& section : content.sections) {
            add("  section", section.id, section.title);
        }
    }

    void addSentence(const DocumentRecord& document, int index)
    {
        const Sentence& sentence = document.content().sentences.at(size_t(index));
        const Card card = readCard(m_view, m_glossary, document, index);
        add("  sentence", document.content().sentenceText(index).toString(), sentence.section, sentence.id,
            sentence.line, card.before);
        for (const Votes& votes : card.votes) {
            add("    votes", votes.run, votes.votes, votes.passes, categoryName(votes.category));
        }
        for (const Proposal& proposal : proposalsAt(document, index, card.votes)) {
            add("    proposal", proposal.run, valueOf(proposal.specification));
        }
        for (const Comment& comment : card.comments) {
            add("    comment", comment.author, comment.time, comment.text);
        }
        for (const auto& [event, part] : document.at(index)) {
            if (isCardWork(event->kind) || event->kind == Kind::Truth) {
                const Decision decision = readDecision(*event, m_view, m_glossary);
                add("    decision", event->author, QString(kindName(decision.verdict)), reasonName(decision.reason),
                    QString(modeName(decision.mode)), valueOf(decision.specification), decision.proposal.toString(),
                    decision.answers.size(), decision.terms.time.step, decision.terms.glossary.size(),
                    decision.reopened);
            }
        }
    }

    void addReplies(const DocumentRecord& document)
    {
        for (const QString& run : runNames(m_view)) {
            for (const StoredReply& reply : repliesOf(m_view, document, run)) {
                add("  reply", run, int(reply.stage), reply.pass, textOf(reply.prompt), textOf(reply.text),
                    reply.unmatched, reply.covered);
            }
        }
    }

    void addRelease(const Release& release)
    {
        const ReleaseInfo& info = release.info;
        const Figures& selection = release.agreement.overall.figures.of(Aspect::Selection);
        add("release", info.name, info.hash, info.note, info.author, info.time, info.specifications, selection.matrix);
        for (const ReleasedDocument& document : release.documents) {
            add("  of", document.name, textOf(document.version), document.sentences);
            for (const auto [reviewer, marks] : document.passes.asKeyValueRange()) {
                for (const Mark& mark : marks) {
                    add("    mark", reviewer, mark.text, mark.line, mark.start, mark.formulas);
                }
            }
        }
        for (const ReleaseItem& item : release.items) {
            add("  item", item.record.id, item.record.text(), valueOf(item.record.specification), item.record.reviewers,
                int(item.fault), item.waiver.value_or(Waiver()).reason);
            for (const HistoryStep& step : item.history) {
                add("    step", QString(kindName(step.kind)), step.who, step.formulas, step.stands);
            }
        }
    }

    void addJudgements()
    {
        using namespace evaluation;
        const Comparison comparison
            = compare(m_workspace, must(referenceOf(m_workspace, {}, {0})), runNames(m_view).mid(0, 1));
        for (const Pair& pair : comparison.runs.at(0).documents.at(0).pairs) {
            for (const Judgement& judgement : Judgements(m_view).on(comparison, 0, pair)) {
                add("judgement", judgement.judge, pair.specification.formulas,
                    comparison.entries(0).at(size_t(judgement.entry.value_or(-1))).specification.formulas);
            }
        }
    }

    void addLogsAndDiscoveries()
    {
        for (const logs::StoredLog& log : logs::logsOf(m_view)) {
            add("log", log.name, log.size, log.ending == logs::Ending::Finished,
                QString::fromUtf8(must(logs::sourceOf(log, m_workspace.project().path())).bytes));
        }
        add("binding", logs::Bindings(m_view, m_glossary).of({u"request"_s}).value_or(logs::Binding()).expression);
        for (const Event* event : m_view.standing(Kind::Discovery)) {
            const Json body = event->fields();
            add("discovery", body["kind"], body["result"], textOf(Id::fromString(asText(body["inputs"]))),
                textOf(Id::fromString(asText(body["report"]))));
        }
    }

    Workspace& m_workspace;
    const View& m_view;
    Glossary m_glossary;
    QStringList m_lines;
};

} // namespace

QStringList inventoryOf(Workspace& workspace)
{
    return Inventory(workspace).take();
}
