#include "core/base/files.h"
#include "core/base/json.h"
#include "tests/extraction/scriptedmodel.h"
#include "tests/support/commandline.h"
#include "tests/support/testing.h"

using namespace core;

class ExtractCommandTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Desk> m_desk;
    Output m_output;

    /// With no variable of the provider's but these.
    int run(const QString& arguments, const QStringList& variables = {})
    {
        qputenv("XDG_CONFIG_HOME", m_desk->path({}).toLocal8Bit());
        for (const char* name : {"OPENAI_API_KEY", "OPENAI_BASE_URL", "AZURE_OPENAI_ENDPOINT"}) {
            qputenv(name, variables.filter(QLatin1String(name)).value(0).section(u'=', 1).toUtf8());
        }
        m_output = runCli(m_desk->path({}), arguments);
        return m_output.status;
    }

    int extract(const QString& arguments, const QStringList& variables = {})
    {
        return run("extract project.countersign --json --name r "_L1 + arguments, variables);
    }

    Json json() const { return m_output.json(); }

private slots:
    void init()
    {
        m_desk = std::make_unique<Desk>(valves(2));
        m_desk->close();
    }

    void anEmptyAddressIsNotTheProvidersDefault()
    {
        const QStringList dryRun
            = u"extract project.countersign --name r --provider openai --model m --dry-run"_s.split(u' ');
        for (const QString& option : {u"--base-url"_s, u"--convert-base-url"_s}) {
            const Output output = runCli(m_desk->path({}), dryRun + QStringList{option, u""_s});
            QCOMPARE(output.status, 2);
            QVERIFY2(output.err.contains("is empty"), output.err.constData());
        }
    }

    void continuesThroughAFolder()
    {
        const QString command = u"--provider files --dir chat --runs 1"_s;
        QCOMPARE(extract(command), 0);
        QCOMPARE(textsOf(json(), "prompts"), QStringList{u"chat/1.prompt.txt"_s});

        m_desk->write(u"chat/1.reply.txt"_s, "I pasted the wrong thing.");
        QCOMPARE(extract(command), 3);
        QVERIFY2(m_output.err.contains("chat/1.reply.txt: The reply holds no list"), m_output.err.constData());

        for (const int number : {1, 2}) {
            const QString prompt = must(readTextFile(m_desk->path(u"chat/%1.prompt.txt"_s.arg(number))));
            m_desk->write(u"chat/%1.reply.txt"_s.arg(number), ScriptedModel().answer(prompt).toUtf8());
            QCOMPARE(extract(command), 0);
            QCOMPARE(textOf(json(), "waiting"), QString::number(2 - number));
        }
        QCOMPARE(extract(command), 0);
        QCOMPARE(textOf(json(), "formulas"), u"0"_s);
        QCOMPARE(textOf(json()["total"], "formulas"), u"2"_s);
    }

    void poolsSeveralModels()
    {
        const ReplayServer server{ScriptedModel()};
        QCOMPARE(extract("--provider openai --model a --model b --base-url "_L1 + server.baseUrl()), 0);
        QCOMPARE(json()["runs"].size(), 2U);

        m_desk->sitDown(u"Ada"_s);
        const Card card = m_desk->card(0);
        QCOMPARE(card.options.size(), 1U);
        QCOMPARE(card.options.front().runs, QStringList({u"r/a"_s, u"r/b"_s}));
    }

    void aDryRunSendsNothing()
    {
        const ReplayServer server{ScriptedModel()};
        QCOMPARE(extract("--provider openai --model a --dry-run --base-url "_L1 + server.baseUrl()), 0);
        QVERIFY(json()["estimate"]["input_tokens"] > 1000);
        QVERIFY2(m_output.err.contains("goes to a at 127.0.0.1"), m_output.err.constData());
        QVERIFY(server.requests().empty());
    }

    void aKeyGoesOnlyToItsOwnHost()
    {
        const ReplayServer first{ScriptedModel()};
        const ReplayServer second{ScriptedModel()};
        const QString key = u"OPENAI_API_KEY=sk-for-the-first"_s;
        QCOMPARE(extract(u"--provider openai --model a --base-url %1 --convert-model b --convert-base-url %2"_s.arg(
                             first.baseUrl(), second.baseUrl()),
                         {key}),
                 0);
        QCOMPARE(extract("--provider openai --model a --runs 4 --base-url "_L1 + second.baseUrl(),
                         {key, "OPENAI_BASE_URL="_L1 + first.baseUrl()}),
                 0);

        QCOMPARE(first.requests().at(0).headers["authorization"], "Bearer sk-for-the-first");
        QCOMPARE(second.requests().size(), 2U);
        for (const ReplayServer::Request& request : second.requests()) {
            QVERIFY(!request.headers.contains("authorization"));
        }
    }

    void listsModelsWithTheProvidersOwnVariables()
    {
        const ReplayServer server(ReplayServer::replaying({}, {}));
        QCOMPARE(run(u"models --provider openai"_s, {"OPENAI_BASE_URL="_L1 + server.baseUrl()}), 0);
        QCOMPARE(m_output.out, "replay\n");
    }

    void editsPrompts()
    {
        m_desk->write(u"mine.txt"_s, "Look harder.\r\n");
        QCOMPARE(run(u"prompts project.countersign marking --set mine.txt"_s), 2);
        QCOMPARE(run(u"prompts project.countersign second-look --set mine.txt"_s), 0);
        run(u"prompts project.countersign second-look"_s);
        QCOMPARE(m_output.out, "Look harder.\n");
        run(u"prompts project.countersign second-look --reset --json"_s);
        QVERIFY(json()["prompts"][0]["edited"] == false);
    }

    void refusesBadUsage_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QByteArray>("words");
        const auto row = [](const char* arguments, const QByteArray& words) {
            QTest::newRow(arguments) << QString::fromUtf8(arguments) << words;
        };
        row("--provider files", "--dir");
        row("--provider azure --model d", "openai.azure.com");
        row("--provider rules --model m", "not a model");
        row("--provider rules --method end-to-end", "one model");
        row("--provider rules --convert-results gone.json", "gone.json");
        row("--provider rules --convert-command cat --convert-provider rules", "one thing");
    }

    void refusesBadUsage()
    {
        QFETCH(const QString, arguments);
        QFETCH(const QByteArray, words);
        QCOMPARE(extract(arguments), 2);
        QVERIFY2(m_output.err.contains(words), m_output.err.constData());
    }
};

QTEST_GUILESS_MAIN(ExtractCommandTest)
#include "extractcommandtest.moc"
