#include "core/documents/reader.h"
#include "core/evaluation/comparison.h"
#include "core/review/glossaryedits.h"
#include "core/review/projectprompts.h"
#include "core/review/protocol.h"
#include "tests/extraction/scriptedmodel.h"
#include "tests/support/testing.h"

#include <QRegularExpression>

using namespace core;

namespace {

QString everythingSent(const ReplayServer& server)
{
    QString all;
    for (const ReplayServer::Request& request : server.requests()) {
        all += request.prompt();
    }
    return all;
}

/// Adds a second document, and has the runner work on it.
void addFan(Runner& runner)
{
    runner.desk.commit(runner.desk.workspace().addition(
        u"fan"_s, must(parseDocument(u"The fan stays on."_s, DocumentFormat::Markdown))));
    runner.documents = {1};
}

} // namespace

/// What each method asks, and who may see the result.
class MethodTest : public QObject {
    Q_OBJECT

private slots:
    void takesASecondLookAtWhatIsUnmarked()
    {
        const ReplayServer server(ScriptedModel{[](const QString& sentence, Stage stage) {
            return sentence.contains(stage == Stage::SecondLook ? "vb "_L1 : "va "_L1);
        }});
        Desk desk(valves(3));
        Runner runner(desk, &server);

        VERIFY_OK(runner.run());

        QCOMPARE(askedIn(promptsTo(server, Stage::SecondLook).at(0)).size(), 2);
        QCOMPARE(runner.votes(), QList({3, 1, 0}));
        QCOMPARE(desk.card(1).votes.at(0).passes, 4);
        QCOMPARE(runner.formulas().at(1), u"G closed"_s);
        QCOMPARE(annotationPasses(desk.view(), desk.document(), u"run"_s).size(), 3U);
    }

    void repairs_data()
    {
        QTest::addColumn<QString>("script"); // The attempts. "-" leaves the sentence out.
        QTest::addColumn<int>("rounds");
        QTest::addColumn<QString>("kept");
        const auto row = [](const char* name, const char* script, int rounds, const char* kept) {
            QTest::newRow(name) << QString::fromUtf8(script) << rounds << QString::fromUtf8(kept);
        };
        row("sound", "G closed", 0, "G closed");
        row("no formula", "", 0, "");
        row("malformed", "G(closed;G closed", 1, "G closed");
        row("always true, then unscoped", "G(up -> up);high -> closed;G(high -> closed)", 2, "G(high -> closed)");
        row("insists", "high -> closed;high->closed", 1, "high -> closed");
        row("gets worse", "high -> closed;G(;G((", 2, "high -> closed");
        row("gives up", "high -> closed;", 1, "high -> closed");
        row("left out", "-;G closed", 1, "G closed");
    }

    void repairs()
    {
        QFETCH(const QString, script);
        QFETCH(const int, rounds);
        QFETCH(const QString, kept);
        const ReplayServer server(ScriptedModel{.formula = [&](const QString&, int attempts) {
            const QString formula = script.section(u';', attempts, attempts);
            return formula == u'-' ? QString() : (formula.isEmpty() ? u""_s : formula);
        }});
        Desk desk(valves(1));
        Runner runner(desk, &server);

        VERIFY_OK(runner.run());
        QCOMPARE(runner.counts.formulas, int(!kept.isEmpty()));
        VERIFY_OK(runner.run());

        QCOMPARE(promptsTo(server, Stage::Repair).size(), rounds);
        QCOMPARE(runner.formulas(), QStringList{kept});
        QCOMPARE(std::ssize(repliesOf(desk.view(), desk.document(), u"run"_s)), 4 + rounds);
    }

    void showsTheModelItsFaults()
    {
        const ReplayServer server(ScriptedModel{.formula = [](auto&&...) { return u"high -> closed"_s; }});
        Desk desk(valves(1));
        VERIFY_OK(Runner(desk, &server).run());
        QVERIFY(
            promptsTo(server, Stage::Repair).at(0).contains(QRegularExpression(u"\"findings\":\"[^\"]*G ?\\(high"_s)));
    }

    void showsABatchTheNamesOfEarlierOnes_data()
    {
        QTest::addColumn<bool>("plain");
        QTest::addColumn<QList<bool>>("seen"); // By each batch.
        QTest::newRow("usual") << false << QList{false, true, true};
        QTest::newRow("the baseline") << true << QList{false, false, false};
    }

    void showsABatchTheNamesOfEarlierOnes()
    {
        QFETCH(const bool, plain);
        QFETCH(const QList<bool>, seen);
        const ReplayServer server(ScriptedModel{.explains = true});
        Desk desk(valves(40));
        Runner runner(desk, &server);
        runner.options.plain = plain;
        runner.options.model.parallel = 4;

        VERIFY_OK(runner.run());

        QList<bool> found;
        for (const QString& prompt : promptsTo(server, Stage::Conversion)) {
            found << prompt.contains(R"({"name":"closed","meaning":)"_L1);
        }
        QCOMPARE(found, seen);
        QCOMPARE(runner.progress.done, runner.progress.total);
    }

    void mergesEndToEndRunsAndFlagsWhatIsUnsupported()
    {
        const ReplayServer server([turn = 0](const ReplayServer::Request&) mutable {
            return ReplayServer::completion(
                turn++ == 0 ? u"[{formula: 'G(alarm -> F pump_stopped)'}, {formula: 'G wings_folded'}]"_s
                            : u"[{formula: '□(alarm→◇pump_stopped)'}, {formula: 'G(level <= 2m)'}]"_s);
        });
        Desk desk;
        Runner runner(desk, &server);
        runner.options.method = Method::EndToEnd;

        VERIFY_OK(runner.run());
        QCOMPARE(runner.counts.unsupported, 1);
        VERIFY_OK(runner.run());

        QCOMPARE(server.requests().size(), 3U);
        QVERIFY(!everythingSent(server).contains("sentence-id"_L1));
        QCOMPARE(runner.formulas().mid(2, 2), QStringList({u"G(level <= 2m)"_s, u"G(alarm -> F pump_stopped)"_s}));
        const auto proposals = proposalsOf(desk.view(), desk.document(), u"run"_s);
        QCOMPARE(proposals.size(), 3U);
        QVERIFY(proposals.front().suggested && proposals.back().specification.sentences.empty());
    }

    void givesEachStageItsOwnModel()
    {
        const ReplayServer marker{ScriptedModel()};
        const ReplayServer converter{ScriptedModel()};
        Desk desk(valves(2));
        Runner runner(desk, &marker);
        runner.options.converter = {converter.baseUrl(), u"large"_s};

        VERIFY_OK(runner.run());

        QCOMPARE(std::pair(marker.requests().size(), converter.requests().size()), std::pair(3UL, 1UL));
        QCOMPARE(runInfo(desk.view(), u"run"_s).converter, u"large"_s);
    }

    void convertsByACommand()
    {
        const ReplayServer server{ScriptedModel()};
        Desk desk(u"Shut $(touch it). Open it. Lock it."_s);
        Runner runner(desk, &server);
        for (const auto& [command, words] :
             {std::pair("echo oops >&2; exit 4", "status 4. oops"), std::pair("echo a", "1 lines for 3"),
              std::pair("yes", "printed too much")}) {
            runner.options.command = QLatin1String(command);
            QVERIFY2(runner.run().error().message.contains(QLatin1String(words)), command);
        }
        runner.options.command = u"sed 's/ .*//; s/^/G /; s/G Open//'"_s;

        VERIFY_OK(runner.run());

        QCOMPARE(runner.formulas(), QStringList({u"G Shut"_s, {}, u"G Lock"_s}));
        QCOMPARE(server.requests().size(), 3U);
    }

    void convertsRecordedMarksByAFileOfResults_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::newRow("DeepSTL, with another document's ids")
            << QByteArray("{'f': [{'section-id': 0, 'sentence-id': 0, 'sentence': 'Wings fold.', 'tl': 'no'}, "
                          "{'sentence': 'An alarm stops the pump', 'tl': 'always a'}]}");
        QTest::newRow("quoted, in another order")
            << QByteArray("Results\nFormula;;Sentence\n\"always a\";;\"An alarm stops the pump.\"\n");
        QTest::newRow("tabs") << QByteArray(
            "\xEF\xBB\xBFsentence\tformula\r\n\r\nan alarm stops the pump.\talways a\r\nThen the valve opens.\tno\r\n");
    }

    void convertsRecordedMarksByAFileOfResults()
    {
        QFETCH(const QByteArray, file);
        const ReplayServer server{ScriptedModel()};
        Desk desk;
        VERIFY_OK(desk.import({Party::Role::Run, u"run"_s},
                              "Here: [{section-id: 0, sentence-id: 0}, {section-id: 0, sentence-id: 3}]"));
        Runner runner(desk, &server);
        runner.options
            = {.model = runner.options.model, .plain = true, .runs = 1, .results = desk.write(u"results"_s, file)};

        VERIFY_OK(runner.run());

        QCOMPARE(runner.formulas(), QStringList({{}, {}, {}, u"always a"_s, {}, {}}));
        QCOMPARE(runner.counts.unmatched.size(), 1);
        QVERIFY(server.requests().empty());
    }

    void theRulesNeedNoServer()
    {
        Desk desk(u"This page is about the gate. When the badge is valid, the gate shall open within 5 seconds."_s);
        Runner runner(desk);
        runner.options.model = {.provider = Provider::Rules};
        VERIFY_OK(runner.run());
        VERIFY_OK(runner.run());
        QCOMPARE(runner.votes(), QList({0, 1}));
        QVERIFY(runner.formulas().at(1).contains(u'5'));
        QCOMPARE(runner.counts.replies, 0);
    }

    void usesAndRecordsTheProjectsPrompts()
    {
        const ReplayServer server{ScriptedModel()};
        Desk desk(valves(1));
        QVERIFY(setPrompts(desk.view(), {{Prompt::Marking, u"{{document}}"_s}})
                    .error()
                    .message.contains("{{guidance}}"_L1));
        QVERIFY(!setPrompts(desk.view(), {{Prompt::Repair, u"{{document}}"_s}}));
        const QString own = u"Be brisk. {{guidance}}\n{{document}}"_s;
        desk.commit(setPrompts(desk.view(), {{Prompt::Marking, own}}));

        VERIFY_OK(Runner(desk, &server).run());

        QVERIFY(server.requests().front().prompt().startsWith("Be brisk."_L1));
        QVERIFY(
            desk.view().standing(Kind::Run).front()->body.contains(Id::ofContent(own.toUtf8()).toString().toLatin1()));
        desk.commit(setPrompts(desk.view(), {{Prompt::Marking, promptText(Prompt::Marking)}}));
        QVERIFY(promptsOf(desk.view()).isEmpty());
    }

    void briefsTheModelOnOwnWorkOfOtherDocuments_data()
    {
        QTest::addColumn<QString>("variant");
        QTest::addColumn<QString>("sent");
        QTest::newRow("default") << u"fan"_s << u"Prefer_until lamp_lit ada_pair"_s;
        QTest::newRow("the same document") << u"manual"_s << u"Prefer_until lamp_lit"_s;
        QTest::newRow("no examples") << u"none"_s << u"Prefer_until"_s;
        QTest::newRow("plain") << u"plain"_s << QString();
    }

    void briefsTheModelOnOwnWorkOfOtherDocuments()
    {
        QFETCH(const QString, variant);
        QFETCH(const QString, sent);
        const ReplayServer server{ScriptedModel()};
        Desk desk;
        Runner runner(desk, &server);
        addFan(runner);
        desk.sitDown(u"Ben"_s);
        desk.accept(0, u"G ben_pair"_s);
        desk.sitDown(u"Ada"_s);
        VERIFY_OK(desk.import({Party::Role::GroundTruth},
                              "{\"sentence\": \"Then the valve opens.\", \"formula\": \"G truth_pair\"}"));
        desk.accept(0, u"G ada_pair"_s);
        desk.commit(setGuidelines(desk.view(), u"Prefer_until"_s));
        desk.commit(defineEntry(desk.view(), desk.glossary(), {.name = u"lamp_lit"_s}, desk.document().id()));
        runner.documents = {variant == "manual"_L1 ? 0 : 1};
        runner.options.ownWork = variant != "none"_L1;
        runner.options.plain = variant == "plain"_L1;

        VERIFY_OK(runner.run());

        for (const QString& word : u"Prefer_until lamp_lit ada_pair ben_pair truth_pair"_s.split(u' ')) {
            QVERIFY2(everythingSent(server).contains(word) == sent.contains(word), qPrintable(word));
        }
        desk.sitDown(u"Ben"_s);
        QCOMPARE(runNames(desk.view()).isEmpty(), sent.contains("lamp_lit"_L1));
        QCOMPARE(proposalsOf(desk.view(), desk.view().documents()[runner.documents[0]], u"run"_s).empty(),
                 sent.contains("lamp_lit"_L1));
    }

    void examplesDoNotLeakThroughADocumentThatOpensEarlier()
    {
        const ReplayServer server{ScriptedModel()};
        Desk desk;
        Runner runner(desk, &server);
        addFan(runner);
        desk.accept(0, u"G ada_pair"_s);
        VERIFY_OK(runner.run());
        const auto fan = [&]() -> const DocumentRecord& { return desk.view().documents()[1]; };
        const Id prompt = repliesOf(desk.view(), fan(), u"run"_s).back().prompt;
        QVERIFY(must(desk.workspace().content(prompt)).contains("ada_pair"));
        desk.commit(finish(desk.view(), fan()));
        desk.sitDown(u"Ben"_s);
        desk.commit(finish(desk.view(), fan()));

        QCOMPARE(proposalsOf(desk.view(), fan(), u"run"_s).size(), 1U);
        for (const Event* event : desk.workspace().past()) {
            QVERIFY(!event->body.contains(prompt.toString().toLatin1()) && !event->body.contains("ada_pair"));
        }
    }

    void refusesWhereProposalsAreHidden()
    {
        const ReplayServer server{ScriptedModel()};
        Desk desk;
        desk.commit(setMode(desk.view(), {}, ReviewMode::Independent));
        QVERIFY(Runner(desk, &server).run().error().message.contains("independently"_L1));
        QVERIFY(server.requests().empty());
    }

    void aHintGivesAPrivateProposalThatTheNextReplaces()
    {
        const ReplayServer server(ScriptedModel{
            .formula = [turn = 0](auto&&...) mutable { return u"G answer%1"_s.arg(QChar(u'a' + turn++)); }});
        Desk desk(valves(3));
        Runner runner(desk, &server);
        for (const QString& hint : {u"Mind the pipe"_s, u"No, the other"_s}) {
            VERIFY_OK(runner.carryOut(must(Extraction::askAgain(
                desk.view(), runner.options.model, 0, {.sentences = {1}, .formulas = {u"F shown"_s}}, hint))));
            QVERIFY(server.requests().back().prompt().contains(hint)
                    && server.requests().back().prompt().contains("F shown"_L1));
        }
        QCOMPARE(runner.formulas(u"hint from Ada"_s), QStringList({{}, u"G answerb"_s, {}}));
        desk.propose(u"model"_s, {.sentences = {0}});
        QCOMPARE(must(evaluation::findRuns(desk.view(), {})), {u"model"_s});
        QCOMPARE(must(evaluation::findRuns(desk.view(), {u"hint from Ada"_s})), {u"hint from Ada"_s});
        desk.sitDown(u"Ben"_s);
        QCOMPARE(desk.state(1), CardState::None);
    }
};

QTEST_GUILESS_MAIN(MethodTest)
#include "methodtest.moc"
