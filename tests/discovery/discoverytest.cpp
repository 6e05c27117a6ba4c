#include "core/base/json.h"
#include "core/discovery/proposers.h"
#include "core/discovery/saving.h"
#include "core/discovery/traces/tracefile.h"
#include "core/interchange/recordfields.h"
#include "core/language/language.h"
#include "core/llm/couriers.h"
#include "core/release/draft.h"
#include "core/release/exports.h"
#include "core/review/agreement.h"
#include "core/review/rulings.h"
#include "tests/discovery/samples.h"
#include "tests/support/desk.h"
#include "tests/support/replayserver.h"
#include "tests/support/testing.h"

using namespace core;
using namespace core::discovery;
using namespace std::chrono_literals;

namespace {

Report withModel(const ReplayServer& server, const LoopLimits& limits = usualLimits(Provider::OpenAi),
                 const discovery::Progress& progress = {})
{
    const auto task = taskOf(grantTraces);
    return discover(*task, *modelProposer(*task, {server.baseUrl(), u"scripted"_s}), limits, progress);
}

/// Takes any concept that has the word Parent.
class ParentTask final : public Task {
public:
    std::vector<Id> documents;

    SpecificationKind kind() const override { return SpecificationKind::Concept; }
    QString prompt() const override { return {}; }
    Result<Check> verify(const QString& candidate, const Budget& /*budget*/) const override
    {
        return Check{int(!candidate.contains("Parent"_L1))};
    }
    std::unique_ptr<Proposer> search() const override { return typingProposer({u"Parent"_s}); }
    Account account(const QString& verified) const override
    {
        return {u"Parents"_s,
                u"It covers Dr. Lee. And no child."_s,
                {u"It was checked."_s},
                {.kind = kind(), .text = verified},
                "inputs",
                documents};
    }
};

/// The saved result's document.
struct Saved {
    Desk& desk;
    QString name;

    const DocumentRecord& record() const { return desk.view().documents()[desk.view().indexOf(documentId(name))]; }
    Card card() const { return readCard(desk.view(), desk.glossary(), record(), 0); }
    Agreement agreement() const { return agreementOn(desk.view(), desk.glossary(), record()); }

    void approveAs(const QString& reviewer, const QString& text = {}) const
    {
        desk.sitDown(reviewer);
        Decision decision = card().work;
        decision.specification.text = text.isEmpty() ? decision.specification.text : text;
        decision.verdict = card().approvalOf(decision.specification);
        desk.commit(decide(desk.view(), desk.glossary(), record(), decision));
        desk.commit(finish(desk.view(), record()));
    }
};

Saved saveIn(Desk& desk, const Task& task)
{
    const Saving saving = must(save(desk.workspace(), task, searched(task)));
    desk.commit(saving.change);
    return {desk, saving.name};
}

} // namespace

class DiscoveryTest : public QObject {
    Q_OBJECT

private slots:
    void aModelGetsTheCounterexampleAndRecovers()
    {
        const ReplayServer server(
            inTurn({u"Perhaps:\n```\nF grant\n```"_s, u"```ltl\nG(request -> \n```"_s, u"`G(request -> F granted)`"_s,
                    u"<think>```F a```</think>Not ```a``` but\n```\nG(request -> F grant)\n```\nDone."_s}));
        int shown = 0;

        const Report report = withModel(server, {}, {.onRound = [&](const Round&) { ++shown; }});

        QVERIFY(report.isFound());
        QCOMPARE(report.best()->candidate, u"G(request → F(grant))"_s);
        QCOMPARE(shown, 4);
        QCOMPARE(report.tokens, 480);
        const auto requests = server.requests();
        QVERIFY(requests[0].prompt().contains(u"{request}; {}; {grant}"_s));
        QVERIFY2(requests[1].prompt().contains(u"does not hold on the good trace on line 2, and must: {}×2"_s),
                 qPrintable(requests[1].prompt()));
        QVERIFY(requests[2].prompt().contains("does not parse"_L1));
        QVERIFY(requests[3].prompt().contains("granted is not one of the propositions"_L1));
        QVERIFY(requests[3].body.contains("Perhaps"));
    }

    void savesTheSameInEveryLanguage()
    {
        Desk desk;
        std::vector<Id> versions;
        for (const QString& language : {u"en"_s, u"zh_CN"_s}) {
            const Translation translation(language);
            const auto task = must(traces::FormulaTask::make(must(traces::parseTraces("1\n1;0\n---\n0\n1;0\n")),
                                                             {.dropsConflicts = true}));
            versions.push_back(must(save(desk.workspace(), *task, searched(*task))).change.events.front().version);
        }

        QVERIFY(!versions.front().isNull());
        QCOMPARE(versions.back(), versions.front());
    }

    void aModelIsToldTheSameInEveryLanguage()
    {
        QStringList bodies;
        QStringList feedback;
        for (const QString& language : {u"en"_s, u"zh_CN"_s}) {
            const Translation translation(language);
            const ReplayServer server(inTurn({u"F grant"_s, u"G(request ->"_s, u"G(request -> F grant)"_s}));
            feedback << withModel(server, {}, {}).rounds.front().check.feedback;
            bodies << QString::fromUtf8(server.requests().back().body);
        }

        QCOMPARE(bodies.back(), bodies.front());
        QVERIFY(feedback.back() != feedback.front());
    }

    void givesUpAndSaysWhy_data()
    {
        QTest::addColumn<QStringList>("replies");
        QTest::addColumn<int>("tokens");
        QTest::addColumn<QString>("ending");
        QTest::addColumn<int>("rounds");
        QTest::addColumn<QString>("explanation");
        const QString near = u"request -> F grant"_s;
        const QStringList wrong = {u"grant"_s, near, u"request"_s, u"X grant"_s, u"G grant"_s};
        QTest::newRow("rounds") << wrong << 9999 << u"out-of-rounds"_s << 4 << u"4 rounds"_s;
        QTest::newRow("tokens") << wrong << 200 << u"out-of-tokens"_s << 2 << u"200 tokens"_s;
        QTest::newRow("repeats, however spelt")
            << QStringList{near, u"(request) implies <>grant"_s, near} << 9999 << u"repeating"_s << 3 << u"repeating"_s;
        QTest::newRow("a claim") << QStringList{near, u"```\ngrant\n``` fails.\n**NO ANSWER:** they are alike"_s}
                                 << 9999 << u"claimed"_s << 1 << u"Unproved: scripted at"_s;
    }

    void givesUpAndSaysWhy()
    {
        QFETCH(const QStringList, replies);
        QFETCH(const int, tokens);
        const ReplayServer server(inTurn(replies));

        const Report report = withModel(server, {.rounds = 4, .tokens = tokens});

        QTEST(endingName(report.ending), "ending");
        QTEST(int(report.rounds.size()), "rounds");
        QFETCH(const QString, explanation);
        QVERIFY2(report.explanation.contains(explanation), qPrintable(report.explanation));
        QCOMPARE(report.best()->candidate, u"request → F(grant)"_s);
        QCOMPARE(report.best()->check.wrong.front(), u"bad trace on line 6: {grant}; {request}"_s);
        QCOMPARE(report.best()->check.faults, 2);
    }

    void doesNotWaitForAModelPastTheLimit()
    {
        const ReplayServer server([](const auto&) {
            auto response = ReplayServer::completion(u"G(request -> F grant)"_s);
            response.delay = 60s;
            return response;
        });
        std::stop_source stop;
        stop.request_stop();

        QCOMPARE(withModel(server, {.time = 100ms}).ending, Ending::OutOfTime);
        QCOMPARE(withModel(server, {}, {stop.get_token()}).ending, Ending::Stopped);
    }

    void keepsTheRoundsWhenTheServerFails()
    {
        const ReplayServer server([calls = 0](const auto&) mutable {
            return calls++ == 0 ? ReplayServer::completion(u"grant"_s) : ReplayServer::Response{401};
        });

        const Report report = withModel(server);

        QCOMPARE(report.ending, Ending::Failed);
        QCOMPARE(report.error.value_or(Error()).code, ErrorCode::Service);
        QCOMPARE(report.rounds.size(), 1);
    }

    void goesOnFromRepliesInAFolder()
    {
        const Desk desk;
        const auto task = taskOf(grantTraces);
        const auto run = [&] {
            const Endpoint endpoint{.provider = Provider::Files,
                                    .courier = std::make_shared<FolderCourier>(desk.path({}))};
            return discover(*task, *modelProposer(*task, endpoint), {});
        };

        QCOMPARE(run().ending, Ending::Waiting);
        desk.write(u"1.reply.txt"_s, "F grant");
        QCOMPARE(run().rounds.size(), 1);
        desk.write(u"2.reply.txt"_s, "G(request -> F grant)");
        QVERIFY(run().isFound());
    }

    void aPersonGoesOnFromEarlierRounds()
    {
        const auto task = taskOf(grantTraces);
        const Report first = discover(*task, *typingProposer({u"F grant"_s}), noLimits);
        QCOMPARE(first.ending, Ending::Waiting);

        const Report second
            = discover(*task, *typingProposer({u"<> grant"_s, u"G(request -> F grant)"_s}), noLimits, {}, first.rounds);

        QVERIFY(second.isFound());
        QCOMPARE(outcomeOf(second.rounds[1]), u"3 wrong, a repeat"_s);
    }

    void savesOnlyWhatIsVerified()
    {
        Desk desk;
        const auto task = taskOf(grantTraces);
        QVERIFY(!save(desk.workspace(), *task, discover(*task, *typingProposer({u"grant"_s}), noLimits)));

        const Saved saved = saveIn(desk, *task);

        QCOMPARE(saved.card().work.specification.formulas, {searched(*task).best()->candidate});
        QVERIFY(saved.record().content().text.contains("3 good and 3 bad traces"_L1));
        const Json record = desk.view().standing(Kind::Discovery).front()->fields();
        QCOMPARE(must(desk.workspace().content(Id::fromString(textOf(record, "inputs")))), grantTraces);
        saved.approveAs(u"Ada"_s);
        saved.approveAs(u"Ben"_s);
        QCOMPARE(saved.agreement().agreed.size(), 1);
    }

    void aConceptIsCountersignedWithoutAFormula()
    {
        Desk desk;
        desk.commit(setMode(desk.view(), {}, ReviewMode::Independent));
        const Saved saved = saveIn(desk, ParentTask());
        QCOMPARE(saved.record().content().sentenceText(0), u"It covers Dr. Lee. And no child."_s);

        saved.approveAs(u"Ada"_s);
        saved.approveAs(u"Ben"_s);

        const Decision agreed = saved.agreement().agreed.at(0);
        QCOMPARE(agreed.verdict, Kind::Accept);
        QCOMPARE(agreed.specification.kind, SpecificationKind::Concept);
        QCOMPARE(agreed.specification.text, u"Parent"_s);
    }

    void aConceptReachesExportsAndReleases()
    {
        Desk desk;
        const Saved saved = saveIn(desk, ParentTask());
        saved.approveAs(u"Ada"_s);
        saved.approveAs(u"Ben"_s);
        const int document = desk.view().indexOf(saved.record().id());
        desk.commit(freeze(desk.view(), must(draftOf(desk.workspace(), {document})), u"v1"_s));

        const Release release = must(readRelease(desk.workspace(), u"v1"_s));

        const Record& record = release.items.at(0).record;
        const Record again = must(recordFromFields(fieldsOf(record, {}), 1));
        QCOMPARE(again.specification.kind, SpecificationKind::Concept);
        QCOMPARE(again.specification.text, u"Parent"_s);
        QVERIFY(htmlReport(release).contains("<code>Parent</code>"));
    }

    void conceptsAgreeOnlyIfIdentical()
    {
        Desk desk;
        const Saved saved = saveIn(desk, ParentTask());
        saved.approveAs(u"Ada"_s);
        saved.approveAs(u"Ben"_s, u"Parent and Parent"_s);

        const auto dispute = saved.agreement().disputes.value(0);
        QVERIFY(dispute);
        QVERIFY(!keepAll(desk.view(), desk.glossary(), *dispute));
        desk.commit(takeSide(desk.view(), desk.glossary(), *dispute, u"Ada"_s));
        QCOMPARE(saved.agreement().agreed.at(0).specification.text, u"Parent"_s);
    }

    void doesNotRevealABlindPass()
    {
        Desk desk;
        ParentTask task;
        task.documents = {desk.document().id()};
        desk.finish();
        desk.sitDown(u"Ben"_s);
        desk.accept(0, u"G pump"_s);

        QVERIFY(!save(desk.workspace(), task, searched(task)));
        desk.finish();
        VERIFY_OK(save(desk.workspace(), task, searched(task)));
    }
};

QTEST_GUILESS_MAIN(DiscoveryTest)
#include "discoverytest.moc"
