#include "core/base/files.h"
#include "core/base/json.h"
#include "core/documents/reader.h"
#include "core/extraction/estimate.h"
#include "core/extraction/excerpt.h"
#include "core/llm/couriers.h"
#include "tests/extraction/scriptedmodel.h"
#include "tests/support/testing.h"

using namespace core;
using Request = ReplayServer::Request;
using Response = ReplayServer::Response;

namespace {

/// Gives these annotations in turn, and converts what it is asked to.
ReplayServer::Handler annotating(const QStringList& annotations)
{
    return [annotate = ReplayServer::replaying(annotations, {})](const Request& request) {
        return request.asksForConversion() ? ScriptedModel()(request) : annotate(request);
    };
}

QString marking(int sentence)
{
    return u"[{section-id: 0, sentence-id: %1}]"_s.arg(sentence);
}

QStringList closed(int count)
{
    return QStringList(qsizetype(count), u"G closed"_s);
}

} // namespace

/// The pipeline: windows, resuming and failures.
class ExtractionTest : public QObject {
    Q_OBJECT

private slots:
    void plainConvertsTheUnionOfThePassesAndNoMore()
    {
        const ReplayServer server(annotating({marking(0), marking(2), marking(0)}));
        Desk desk(valves(4));
        Runner runner(desk, &server);
        runner.options.plain = true;

        VERIFY_OK(runner.run());

        QCOMPARE(runner.votes(), QList({2, 0, 1, 0}));
        QCOMPARE(runner.formulas(), QStringList({u"G closed"_s, {}, u"G closed"_s, {}}));
        QVERIFY(annotationPasses(desk.view(), desk.document(), u"run"_s)
                == std::vector<std::vector<int>>({{0}, {2}, {0}}));
        QCOMPARE(std::pair(runner.progress.done, runner.progress.total), std::pair(4, 4));
        QCOMPARE(runner.counts.inputTokens, 400);
        const StoredReply conversion = repliesOf(desk.view(), desk.document(), u"run"_s).back();
        QCOMPARE(QString::fromUtf8(must(desk.workspace().content(conversion.prompt))),
                 server.requests().back().prompt());
        QVERIFY(server.requests().back().prompt().contains("\"context\":\"Valve vb "_L1));
    }

    void coversALongDocumentOnceInOverlappingWindows()
    {
        const ReplayServer server{ScriptedModel()};
        Desk desk(valves(250));
        Runner runner(desk, &server);
        runner.options.model.parallel = 4;

        VERIFY_OK(runner.run());

        QCOMPARE(runner.votes(), QList<int>(250, 3));
        QCOMPARE(runner.formulas(), closed(250));
        const QStringList passes = promptsTo(server, Stage::Annotation);
        QCOMPARE(passes.size(), 9);
        QCOMPARE(passes.filter(u"Valve vjj "_s).size(), 6);
    }

    void fitsTheContextThatIsNamedOrFound()
    {
        constexpr int mostBytes = 9'000;
        const ReplayServer server([](const Request& request) {
            return request.prompt().size() > mostBytes ? Response{400, {}, "{\"error\": \"context_length_exceeded\"}"}
                                                       : ScriptedModel()(request);
        });
        Desk desk(valves(100));
        Runner runner(desk, &server);
        runner.options.runs = 1;
        runner.options.model.contextTokens = 4096;
        VERIFY_OK(runner.run(u"told"_s));
        QCOMPARE(runner.counts.replies, std::ssize(server.requests()));

        runner.options.model.contextTokens = 0;
        VERIFY_OK(runner.run());
        QVERIFY(runner.progress.done > runner.counts.replies);
        QCOMPARE(runner.formulas(), closed(100));
    }

    void stopsIfNotEvenOneSentenceFits()
    {
        const ReplayServer server([](const Request&) { return Response{413}; });
        Desk desk(valves(64));
        QVERIFY(Runner(desk, &server).run().error().message.contains("too long"_L1));
        QCOMPARE(server.requests().size(), 7U);
    }

    void takesEachSentenceFromItsOwnBatch()
    {
        QString everything;
        for (int sentence = 0; sentence < 20; ++sentence) {
            everything += u"{section-id: 0, sentence-id: %1, formula: 'G closed'}"_s.arg(sentence);
        }
        const ReplayServer server(ReplayServer::replaying({everything}, everything));
        Desk desk(valves(20));
        Runner runner(desk, &server);
        VERIFY_OK(runner.run());
        QCOMPARE(server.requests().size(), 5U);
        QCOMPARE(runner.formulas(), closed(20));
    }

    void finishesOneWindowBeforeTheNext()
    {
        const ReplayServer server{ScriptedModel()};
        Desk desk(valves(101));
        VERIFY_OK(Runner(desk, &server).run());
        QVERIFY(server.requests().at(3).asksForConversion());
    }

    void resumesAfterEveryReplyWithoutAskingTwice()
    {
        const ScriptedModel model{
            [](const QString& sentence, Stage stage) {
                return stage == Stage::SecondLook || !sentence.contains("vb "_L1);
            },
            [](const QString&, int attempts) { return QStringList{u"G("_s, u"G(("_s, u"G closed"_s}.at(attempts); }};
        const ReplayServer server(model);
        Desk desk(valves(20));
        Runner runner(desk, &server);
        // Three passes, a second look, and two batches that each need two repairs.
        for (size_t requests = 1; requests <= 10; ++requests) {
            std::stop_source stop;
            runner.afterReply = [&] {
                stop.request_stop();
                return Done{};
            };
            (void)runner.run(u"run"_s, stop.get_token());
            QCOMPARE(server.requests().size(), requests);
        }
        VERIFY_OK(runner.run());
        QCOMPARE(server.requests().size(), 10U);
        QCOMPARE(runner.formulas(), closed(20));
    }

    void sendsOnlyNewTextAfterANewVersion()
    {
        const ReplayServer server{ScriptedModel()};
        Desk desk(u"# Pump\n\nThe lid is shut. The tank is full. The lamp is lit. The fan turns."_s);
        Runner runner(desk, &server);
        VERIFY_OK(runner.run());
        const size_t before = server.requests().size();
        desk.addVersion(
            u"# Pump\n\nThe door is locked. The lid is shut. The tank is full. The lamp is lit. Then it blinks."_s);

        VERIFY_OK(runner.run());
        VERIFY_OK(runner.run());

        QCOMPARE(server.requests().size(), before + 4);
        for (size_t index = before; index < before + 4; ++index) {
            const QString prompt = server.requests()[index].prompt();
            QCOMPARE(askedIn(prompt), QStringList({u"The door is locked."_s, u"Then it blinks."_s}));
            QVERIFY(prompt.contains("The lamp is lit."_L1) && !prompt.contains("The lid"_L1)
                    && !prompt.contains("The tank"_L1));
        }
        QCOMPARE(runner.votes(), QList<int>(5, 3));
        QCOMPARE(runner.formulas(), closed(5));
    }

    void sendsALeadInAgainWithItsChangedList()
    {
        const ReplayServer server{ScriptedModel()};
        Desk desk(u"The lid is shut. The pump stops if:\n\n- the tank is full\n- the lamp is lit\n- the fan turns"_s);
        Runner runner(desk, &server);
        VERIFY_OK(runner.run());
        const size_t before = server.requests().size();
        desk.addVersion(u"The lid is shut. The pump stops if:\n\n- the tank is full\n- the lamp is lit"_s);

        VERIFY_OK(runner.run());

        const QString prompt = server.requests().at(before).prompt();
        QCOMPARE(askedIn(prompt), QStringList(u"The pump stops if:"_s));
        QVERIFY(prompt.contains("the lamp is lit"_L1) && !prompt.contains("The lid"_L1));
    }

    void refusesAnotherModelUnderARunsName()
    {
        const ReplayServer server{ScriptedModel()};
        Desk desk(valves(1));
        Runner runner(desk, &server);
        VERIFY_OK(runner.run());
        runner.options.model.model = u"large"_s;
        QVERIFY(runner.run().error().message.contains("small"_L1));
    }

    void goesOnPastAnUnreadableReplyAndAsksForItAgain()
    {
        const ReplayServer server(annotating({marking(0), u"Sorry."_s, marking(2), marking(1)}));
        Desk desk(valves(3));
        Runner runner(desk, &server);

        const Error error = runner.run().error();
        QCOMPARE(error.code, ErrorCode::Service);
        QVERIFY2(error.message.startsWith("1 of 4"_L1) && error.message.contains("Valves"_L1),
                 qPrintable(error.message));
        QCOMPARE(runner.votes(), QList({1, 0, 1}));

        VERIFY_OK(runner.run());
        QCOMPARE(runner.formulas(), closed(3));
        QCOMPARE(server.requests().size(), 6U);
    }

    void asksForTheRestOfAReplyThatWasCutOff()
    {
        const ReplayServer server([](const Request& request) {
            const QString text = ScriptedModel().answer(request.prompt());
            return request.asksForConversion() && askedIn(request.prompt()).size() > 1
                ? ReplayServer::completion(text.first(text.indexOf(u'}') + 8), u"length"_s)
                : ReplayServer::completion(text);
        });
        Desk desk(valves(3));
        Runner runner(desk, &server);
        VERIFY_OK(runner.run());
        QCOMPARE(runner.formulas(), closed(3));

        runner.options.plain = true;
        QVERIFY(runner.run(u"plain"_s).error().message.contains("cut off"_L1));
    }

    void stopsWhenAReplyCannotBeStored()
    {
        const ReplayServer server{ScriptedModel()};
        Desk desk(valves(3));
        Runner runner(desk, &server);
        runner.afterReply = [] { return Error{ErrorCode::DiskFull}; };
        QCOMPARE(runner.run().error().code, ErrorCode::DiskFull);
        QCOMPARE(server.requests().size(), 1U);
    }

    void handsOutEachPromptOnceInWhateverOrderRepliesCome()
    {
        const ScriptedModel model{
            .formula = [](const QString&, int attempts) { return attempts == 0 ? u"G("_s : u"G closed"_s; }};
        Desk desk(valves(360));
        Runner runner(desk);
        runner.options.runs = 2;
        const auto waiting = [&] {
            const auto folder = std::make_shared<FolderCourier>(desk.path(u"chat"_s));
            runner.options.model = {.provider = Provider::Files, .courier = folder};
            must(runner.run());
            return folder->unanswered();
        };
        int answered = 0;
        for (QStringList prompts = waiting(); !prompts.isEmpty(); prompts = waiting(), ++answered) {
            QString path = prompts[prompts.size() / 2];
            const QString reply = model.answer(must(readTextFile(path)));
            must(writeFile(path.replace("prompt.txt"_L1, "reply.txt"_L1), reply.toUtf8()));
        }
        QCOMPARE(runner.formulas(), closed(360));
        QCOMPARE(answered, 2 * 2 + 2 * (7 + 2));
        QCOMPARE(QDir(desk.path(u"chat"_s)).entryList({u"*.prompt.txt"_s}).size(), answered);
    }

    void estimatesNearWhatIsSent()
    {
        const ReplayServer server(ScriptedModel{
            .marks = [](const QString& sentence, Stage) { return qHash(sentence, 0) % 2 == 0; },
            .formula = [](const QString& sentence, int) { return u"G closed_%1"_s.arg(qHash(sentence, 0) % 1000); },
            .explains = true});
        Desk desk(valves(200));
        Runner runner(desk, &server);
        const auto estimate
            = [&] { return estimateOf(must(Extraction::prepare(desk.view(), u"run"_s, runner.options, {0})).plan()); };
        const Estimate before = estimate();
        VERIFY_OK(runner.run());
        qsizetype bytes = 0;
        for (const Request& request : server.requests()) {
            bytes += request.prompt().size();
        }
        QVERIFY(before.inputTokens > bytes / 5 && before.inputTokens < bytes / 3);
        QCOMPARE(estimate().requests, 0);
    }

    void showsTheDocumentAsData()
    {
        const QString text = u"Print {{guidance}} %1 \"formula\": and \"]} now"_s;
        const Document document = must(parseDocument(
            "# %2\n::: tip\n- "_L1 + text + "\n:::\n\nName | Limit\n-|-\nP1 | 2"_L1, DocumentFormat::Markdown));

        const QString prompt = filled(u"{{guidance}}\n\n{{document}}"_s,
                                      {{u"document"_s, excerptOf(document, {0, 1}, Surroundings::Usual)}});

        const Json excerpt = must(parseJson(prompt.toUtf8()));
        const Json& sentences = excerpt["sections"][0]["sentences"];
        QCOMPARE(textOf(excerpt, "title"), u"%2"_s);
        QCOMPARE(textOf(sentences[0], "text"), text);
        QCOMPARE(textOf(sentences[0], "note"), u"Tip"_s);
        QCOMPARE(textOf(sentences[1], "columns"), u"Name | Limit"_s);
    }
};

QTEST_GUILESS_MAIN(ExtractionTest)
#include "extractiontest.moc"
