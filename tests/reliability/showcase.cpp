#include "tests/reliability/showcase.h"

#include "core/base/text.h"
#include "core/discovery/saving.h"
#include "core/evaluation/judgement.h"
#include "core/interchange/adding.h"
#include "core/logs/bindings.h"
#include "core/logs/storedlog.h"
#include "core/release/draft.h"
#include "core/review/glossaryedits.h"
#include "core/review/premises.h"
#include "core/review/projectprompts.h"
#include "core/review/runs.h"
#include "tests/support/desk.h"

using namespace core;

namespace {

/// Its result is given, so it is never asked to search.
class PumpConcept final : public discovery::Task {
public:
    SpecificationKind kind() const override { return SpecificationKind::Concept; }
    QString prompt() const override { return {}; }
    Result<discovery::Check> verify(const QString& /*candidate*/, const discovery::Budget& /*budget*/) const override
    {
        return discovery::Check{};
    }
    std::unique_ptr<discovery::Proposer> search() const override { return nullptr; }
    discovery::Account account(const QString& verified) const override
    {
        return {u"Pumps"_s, u"It covers both pumps."_s, {}, {.kind = kind(), .text = verified}, "P1\nP2\n"};
    }
};

class Showcase {
public:
    Showcase(const QString& path, Dress dress)
        : m_dress(std::move(dress))
        , m_ada(m_dress(Voice::Reviewer, u"Ada"_s))
        , m_ben(m_dress(Voice::Reviewer, u"Ben"_s))
        , m_run(m_dress(Voice::Run, u"model"_s))
        , m_workspace(must(Workspace::open(path, Access::Create, m_ben)))
    {
    }

    void addDocuments()
    {
        add(u"manual"_s,
            {u"The pump starts within 3 seconds of a request"_s, u"Then the valve opens"_s,
             u"The level never exceeds 2 m"_s, u"An alarm stops the pump"_s, u"Clean the filter monthly"_s,
             u"The lamp 💡 is lit while the pump runs"_s, u"The fan is on or off"_s, u"The horn sounds twice"_s});
        add(u"notes"_s, {u"Climb to 15 m"_s, u"Then\nland"_s, u"Aside from that, nothing"_s});
        commit(core::decide(view(), glossary(), document(1),
                            {.verdict = Kind::Edit, .specification = {.sentences = {0}, .formulas = {u"F high"_s}}}));
        add(u"notes"_s, {u"Climb to 20 m"_s, u"Then\nland"_s, u"Aside from that, nothing"_s});
        const Decision truth{.verdict = Kind::Truth, .specification = {.sentences = {1}, .formulas = {u"F landed"_s}}};
        commit(Change{{decisionEvent(truth, document(1).subjectAt(1, {u"truth"_s}), document(1), {})}});
    }

    void setUp()
    {
        commit(setGuidelines(view(), m_dress(Voice::Guidelines, u"Advice is no specification"_s)));
        commit(setMode(view(), {}, ReviewMode::Assisted));
        commit(setRoster(view(), document(), {m_ada, m_ben}));
        commit(setTime(glossary(), {u"500ms"_s, u"s"_s}));
        commit(setPrompts(view(), {{Prompt::Repair, promptText(Prompt::Repair) + "Be brief."_L1}}));
        const auto define = [&](const logic::Entry& entry) { commit(defineEntry(view(), glossary(), entry, {})); };
        using enum logic::NameKind;
        define(
            {.name = u"depth"_s, .kind = Number, .meaning = m_dress(Voice::Meaning, u"the water"_s), .unit = u"m"_s});
        define({.name = u"mode"_s, .kind = Enumeration, .values = {u"IDLE"_s, u"AUTO"_s}});
        define({.name = u"DELAY"_s, .kind = Constant, .unit = u"s"_s, .value = u"3"_s});
        define({.name = u"alarm"_s});
        define({.name = u"ringing"_s});
        logic::Entry renamed = *glossary().named(u"depth"_s);
        renamed.name = u"level"_s;
        define(renamed);
        commit(mergeEntry(view(), glossary(), *glossary().named(u"ringing"_s), *glossary().named(u"alarm"_s), {}));
        commit(setScope(view(), glossary(), document(), u"powered"_s, m_dress(Voice::Meaning, u"it has power"_s)));
        commit(setAssumptions(view(), glossary(), {u"G F request"_s}));
    }

    void extract()
    {
        const auto said = [&](const char* text) { return m_dress(Voice::Reply, QString::fromUtf8(text)); };
        const std::vector<Specification> offers
            = {{{0},
                Category::StateChange,
                {u"G(request → F[0,3] pump_on)"_s},
                {{u"request"_s, m_dress(Voice::Meaning, u"somebody asks"_s)}, {u"pump_on"_s, u"the pump runs"_s}},
                said("A deadline")},
               {{2}, Category::SystemConstraint, {u"G(water < 2m)"_s}},
               {{5}, Category::None, {u"G \""_s + m_dress(Voice::Meaning, u"lamp"_s)}}};
        RunWriter writer(m_run, u"two-stage"_s,
                         {.provider = u"openai"_s,
                          .model = m_dress(Voice::Run, u"small"_s),
                          .host = u"localhost:8000"_s,
                          .prompts = {{u"annotation"_s, u"Mark the rules."_s}}},
                         1);
        for (const Stage stage : {Stage::Annotation, Stage::Conversion}) {
            commit(writer.reply(view(), document(),
                                {.stage = stage,
                                 .key = isMarking(stage) ? u"marks"_s : u"formulas"_s,
                                 .prompt = u"Here is the manual."_s,
                                 .text = said(isMarking(stage) ? "Three are rules" : "Here they are"),
                                 .inputTokens = 100,
                                 .outputTokens = 20,
                                 .offers = offers,
                                 .unmatched = {said("No sentence 99")},
                                 .pass = 1,
                                 .covered = {0, 2, 5}}));
        }
    }

    void review()
    {
        for (const QString& reviewer : {m_ben, m_ada}) {
            m_workspace.setReviewer(reviewer);
            const bool isBen = reviewer == m_ben;
            Decision accepted = readCard(view(), glossary(), document(), 0).work;
            accepted.verdict = Kind::Accept;
            decide(accepted);
            edit(1, isBen ? u"F valve_open"_s : u"X valve_open"_s);
            edit(2, u"G(level ≤ 2m)"_s);
            edit(3, isBen ? u"G(alarm → X stopped)"_s : u"G(alarm → X halted)"_s);
            decide({Kind::Reject, Reason::Advice, {.sentences = {4}}});
            decide({.verdict = isBen ? Kind::Unsure : Kind::Reject, .specification = {.sentences = {5}}});
            edit(6, u"G(fan ∨ ¬fan)"_s);
            decide({.specification = {.sentences = {7}, .formulas = {u"F(horn"_s}}});
            commit(addComment(document(), 1, m_dress(Voice::Comment, u"How soon, at 20 °C"_s)));
            const Committed slip = must(m_workspace.commit(addComment(document(), 2, u"A slip"_s)));
            commit(m_workspace.inverse(slip.events));
            commit(finish(view(), document()));
        }
        edit(6, u"G(fan ∨ ¬fan)"_s);
        m_workspace.setReviewer(m_ben);
        edit(6, u"G(fan ∨ ¬fan)"_s);
        const Card card = readCard(view(), glossary(), document(), 3);
        commit(confirmMatches(document(),
                              {{card.others.at(0).specification.atoms.at(1), card.work.specification.atoms.at(1)}}));
    }

    void releaseAndJudge()
    {
        const auto draft = [&] { return must(draftOf(m_workspace, {0, 1})); };
        for (const ReleaseItem& item : draft().items) {
            commit(item.blocks() ? waive(view(), item, m_dress(Voice::Comment, u"The manual says so"_s)) : Change());
        }
        commit(freeze(view(), draft(), m_dress(Voice::Release, u"v1"_s), m_dress(Voice::Release, u"For the audit"_s)));

        using namespace evaluation;
        const Comparison comparison = compare(m_workspace, must(referenceOf(m_workspace, {}, {0})), {m_run});
        const Pair& pair = comparison.runs.at(0).documents.at(0).pairs.at(1);
        commit(judge(comparison, 0, pair, pair.choices.at(0)));
    }

    void checkAndDiscover()
    {
        const logs::Source log{
            m_dress(Voice::Log, u"bench"_s) + ".csv"_L1, {}, "time,asked,pump_on,level (m)\n0,1,0,1\n4,0,1,3\n"};
        commit(logs::addLogs(view(), m_workspace.project().path(), {log}, {.ending = logs::Ending::Finished}));
        commit(logs::Bindings(view(), glossary()).bind({u"request"_s}, {u"asked"_s}));
        const discovery::Report report{.ending = discovery::Ending::Found,
                                       .rounds = {{.candidate = u"Pump"_s, .proposer = u"a person"_s}}};
        commit(must(discovery::save(m_workspace, PumpConcept(), report, u"pumps"_s)).change);
    }

private:
    const View& view() const { return m_workspace.view(); }
    Glossary glossary() const { return Glossary(view()); }
    const DocumentRecord& document(int index = 0) const { return view().documents().at(index); }
    void commit(Result<Change> change) { must(m_workspace.commit(std::move(change))); }
    void decide(const Decision& decision) { commit(core::decide(view(), glossary(), document(), decision)); }

    void edit(int sentence, const QString& formula)
    {
        decide({.verdict = Kind::Edit, .specification = {{sentence}, Category::SystemConstraint, {formula}}});
    }

    void add(const QString& name, const QStringList& sentences)
    {
        QString text;
        for (const QString& sentence : sentences) {
            text += m_dress(Voice::Sentence, sentence) + ".\n\n"_L1;
        }
        LoadedDocuments loaded = must(loadDocument(text.toUtf8(), name + ".txt"_L1));
        loaded.documents.front().name = m_dress(Voice::Document, name);
        Document& content = loaded.documents.front().document;
        Q_ASSERT(content.sentenceCount() == sentences.size());
        if (sentences.back().startsWith("Aside"_L1) && !recordNamed(view(), loaded.documents.front().name)) {
            content.excluded = {content.sentences.back()};
            content.sentences.pop_back();
        }
        commit(core::addDocuments(m_workspace, std::move(loaded.documents)));
    }

    Dress m_dress;
    QString m_ada;
    QString m_ben;
    QString m_run;
    Workspace m_workspace;
};

} // namespace

void makeShowcase(const QString& path, const Dress& dress)
{
    Showcase showcase(path, dress);
    showcase.addDocuments();
    showcase.setUp();
    showcase.extract();
    showcase.review();
    showcase.releaseAndJudge();
    showcase.checkAndDiscover();
}
