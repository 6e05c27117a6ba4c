#include "core/base/files.h"
#include "core/base/json.h"
#include "tests/support/commandline.h"
#include "tests/support/desk.h"
#include "tests/support/replayserver.h"
#include "tests/support/testing.h"

using namespace core;

/// Runs the real program in a folder that holds the fixtures.
class CliTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;

    Output run(const QString& arguments, const QByteArray& input = {}) const
    {
        return runCli(m_folder->path(), arguments, input);
    }

    QByteArray bytesOf(const char* name) const { return must(readFile(m_folder->filePath(QLatin1String(name)))); }

private slots:
    void init()
    {
        qputenv("OPENAI_API_KEY", "sk-never-shown");
        qunsetenv("OPENAI_BASE_URL");
        m_folder = std::make_unique<QTemporaryDir>();
        for (const QFileInfo& file : QDir(fixturePath(u"app/fixtures"_s)).entryInfoList(QDir::Files)) {
            QVERIFY(QFile::copy(file.filePath(), m_folder->filePath(file.fileName())));
        }
        QCOMPARE(run(u"add p gate.md"_s).status, 0);
    }

    void printsSentencesWithTheirLines()
    {
        const Json json = run(u"sentences - --json"_s, bytesOf("gate.md")).json();

        QCOMPARE(textOf(json, "title"), u"Sliding gate"_s);
        QCOMPARE(dumpJson(json["sections"][0]["sentences"][4]),
                 R"({"sentence-id":4,"text":"Grease the rail every spring.","line":9})");
    }

    void extractsAndExportsARun()
    {
        const auto text = [this](const char* name) { return QString::fromUtf8(bytesOf(name)); };
        const ReplayServer server(
            ReplayServer::replaying({text("annotation-1.txt"), text("annotation-2.txt")}, text("conversion.txt")));
        const QString command
            = u"extract p --name r --provider openai --plain --runs 2 --json --base-url "_s + server.baseUrl();

        const Output extracted = run(command);

        QCOMPARE(extracted.status, 0);
        QCOMPARE(textOf(extracted.json(), "unknown_ids"), u"1"_s);
        const Output records = run(u"export p --run r"_s);
        QCOMPARE(records.field("votes").join(u' '), u"2 1 1 1 1"_s);
        QCOMPARE(records.field("formula").last(), QString());
        const QString whole = QString::fromUtf8(run(u"export p --text gate"_s).out);
        const int start = records.field("start").at(1).toInt();
        QCOMPARE(whole.sliced(start, records.field("end").at(1).toInt() - start), records.field("sentence").at(1));
        QCOMPARE(textOf(run(command).json(), "replies"), u"0"_s);
        QVERIFY(!(bytesOf("p") + extracted.err).contains("sk-never-shown"));
    }

    void aFailingServerIsStatus3()
    {
        const ReplayServer server([](const ReplayServer::Request& request) {
            return ReplayServer::Response{
                401, {}, "{\"error\": {\"message\": \"No: " + request.headers["authorization"] + "\"}}"};
        });

        const Output output = run(u"extract p --name r --provider openai --model m --base-url "_s + server.baseUrl());

        QCOMPARE(output.status, 3);
        QVERIFY2(output.err.contains("401") && !output.err.contains("sk-never-shown"), output.err.constData());
    }

    void twoImportedPassesMakeGroundTruth()
    {
        const Output imported = run(u"import p annotation-1.txt conversion.txt --document gate --run r --json"_s);
        QCOMPARE(textOf(imported.json(), "imported") + u' ' + textOf(imported.json(), "unmatched"), u"7 1"_s);
        const QByteArray both
            = "{\"sentence\": \"The gate never moves faster than 0.5 m/s.\", \"formula\": \"G(speed <= 0.5)\"}"
              "\n";

        QCOMPARE(run(u"import p - --document gate --reviewer Ada"_s,
                     both + R"({"sentence": "Grease the rail every spring."})")
                     .status,
                 0);
        const Output early = run(u"export p --ground-truth"_s);
        QCOMPARE(early.out + early.err, "0 agreed, 2 waiting for a second reviewer\n");
        QCOMPARE(run(u"--reviewer Ben import p - --document gate"_s, both).status, 0);

        QCOMPARE(run(u"export p --ground-truth"_s).field("formula"), QStringList{u"G(speed <= 0.5)"_s});
        QCOMPARE(run(u"export p --reviewer ada"_s).field("verdict").size(), 2);
        QCOMPARE(run(u"export p --ground-truth -o truth.csv"_s).err, "1 agreed, 1 disputed\n");
        QVERIFY(bytesOf("truth.csv").startsWith("\xEF\xBB\xBFid,document"));
    }

    void badUsageIsStatus2AndChangesNothing_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QByteArray>("cause");
        const auto row = [](const char* arguments, const char* cause) {
            QTest::newRow(arguments) << QString::fromLatin1(arguments) << QByteArray(cause);
        };

        row("frobnicate", "no command");
        row("add new gate.md missing.md", "missing.md");
        row("add p gate.md conversion.txt --name both", "exactly one");
        row("add gate.md conversion.txt", "not a Countersign project");
        row("import p conversion.txt gate.md --document gate --run r", "gate.md");
        row("import p conversion.txt --document fence --run r", "It has: gate");
        row("import p conversion.txt --document gate --reviewer Ada", "one a line");
        row("import new conversion.txt --document gate --run r", "no project");
        row("export p", "Give one of");
        row("export p --run r", "no run");
        row("export p --reviewer Nobody", "no reviewer");
        row("export p --ground-truth -o p", "project");
        row("extract p --name r --provider openai --model m --base-url file:///gate.md", "http");
        row("check gate.md --step fast", "step");
    }

    void badUsageIsStatus2AndChangesNothing()
    {
        QFETCH(const QString, arguments);
        QFETCH(const QByteArray, cause);
        const auto state
            = [this] { return std::tuple(bytesOf("p"), bytesOf("gate.md"), QDir(m_folder->path()).entryList()); };
        const auto before = state();

        const Output output = run(arguments);

        QCOMPARE(output.status, 2);
        QVERIFY2(output.err.contains(cause), output.err.constData());
        QVERIFY(state() == before);
    }

    void checksAndCompares()
    {
        const QByteArray formulas = "G(a -> F b)\r\n\r\nF a | G !a\nh > 5m & h < 300cm\nG(a\nG X[!] a\nF[0,1.5] a\n";
        QCOMPARE(run(u"check - --json"_s, formulas).field("verdict").join(u' ').section(u' ', 0, 4),
                 u"contingent tautology unsatisfiable syntax-error contingent"_s);
        QCOMPARE(run(u"check - --json --finite --step 500ms"_s, formulas).field("verdict").mid(4).join(u' '),
                 u"unsatisfiable contingent"_s);
        QCOMPARE(run(u"check -"_s, formulas).status, 0);
        QCOMPARE(run(u"check - --strict"_s, formulas).status, 1);
        QCOMPARE(run(u"check - --strict"_s, "G(a -> F b)").status, 0);

        const Output compared = run(u"compare - --json"_s, "G a\tF a\nF a\tG a\n!F a\tG !a\na\tb\na\n");
        QCOMPARE(compared.field("relation").join(u' '), u"stronger weaker equivalent incomparable syntax-error"_s);
        QCOMPARE(compared.field("allowed_by").mid(0, 3), (QStringList{u"right"_s, u"left"_s, QString()}));
    }
};

QTEST_GUILESS_MAIN(CliTest)
#include "clitest.moc"
