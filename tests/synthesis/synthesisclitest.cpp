#include "core/base/files.h"
#include "core/base/json.h"
#include "tests/support/commandline.h"
#include "tests/support/desk.h"
#include "tests/support/replayserver.h"
#include "tests/support/testing.h"

#include <QProcess>

using namespace core;

namespace {

class Folder : public Desk {
public:
    Folder()
    {
        write(u"goal.ltlf"_s, "F(i && o)\r\n");
        write(u"goal.part"_s, ".inputs: i\r\n.outputs: o");
        write(u"runs.txt"_s, "# Two runs\nloop({i})\n\n{}; loop({i}; {})\n");
    }

    Output run(const QString& arguments) const { return runCli(path({}), "synthesize "_L1 + arguments); }
    QString verdict(const QString& arguments) const { return textOf(run(arguments + " --json"_L1).json(), "verdict"); }
};

} // namespace

class SynthesisCliTest : public QObject {
    Q_OBJECT

private slots:
    void givesEachVerdict()
    {
        const Folder folder;
        const Output free = folder.run(u"goal.ltlf --part goal.part --json"_s);
        QCOMPARE(free.status, 0);
        QCOMPARE(textOf(free.json(), "verdict"), u"unrealizable"_s);
        QVERIFY(free.json().at("strategy").is_null());

        QCOMPARE(folder.run(u"goal.ltlf --part goal.part --admissible runs.txt"_s).out, "s0 -> s0 {o}\n");
        QCOMPARE(folder.verdict(u"--formula \"i <-> o\" --outputs o"_s), u"realizable"_s);
        QCOMPARE(folder.verdict(u"--formula \"i <-> o\" --outputs o --moore"_s), u"unrealizable"_s);
        QCOMPARE(folder.verdict(u"--formula o --outputs o --candidate \"s -> s {}\""_s), u"unknown"_s);
    }

    void asksAModelAndExports()
    {
        const Folder folder;
        const ReplayServer server([calls = 0](const auto&) mutable {
            return ReplayServer::completion(calls++ == 0 ? u"s -> t {o}; t -> t {}"_s
                                                         : u"s -> t if i {o}; s -> s {}"_s);
        });
        const Output output = folder.run(u"goal.ltlf --part goal.part --admissible runs.txt --json -o s.json -o s.dot "
                                         "--provider openai --model scripted --base-url "_s
                                         + server.baseUrl());

        QVERIFY(server.requests().at(1).prompt().contains("{o}; loop({i}; {})"_L1));
        const Json expected = must(parseJson(
            "{\"order\": \"mealy\", \"inputs\": [\"i\"], \"outputs\": [\"o\"], \"start\": \"s\", \"states\": ["
            "{\"name\": \"s\", \"rules\": [{\"if\": \"i\", \"outputs\": {\"o\": \"true\"}, \"to\": \"t\"},"
            "{\"if\": \"true\", \"outputs\": {}, \"to\": \"s\"}]}, {\"name\": \"t\", \"rules\": []}]}"));
        QCOMPARE(dumpJson(output.json().at("strategy")), dumpJson(expected));
        QCOMPARE(dumpJson(must(parseJson(must(readFile(folder.path(u"s.json"_s)))))), dumpJson(expected));
        QVERIFY(must(readFile(folder.path(u"s.dot"_s))).contains("0 -> 1 [label=\"1. if i {o}\"]"));
    }

    void graphvizReadsOddNames()
    {
        SKIP_WITHOUT_PEER(u"spot/bin/dot"_s);
        const Folder folder;
        const QString name = u"\"a<b &lt; \\\\n\""_s;
        runCli(folder.path({}), {u"synthesize"_s, u"--formula"_s, name, u"--outputs"_s, name, u"-o"_s, u"s.dot"_s});
        QProcess dot;
        dot.start(peerPath(u"spot/bin/dot"_s), {u"-Tsvg"_s, folder.path(u"s.dot"_s)});
        QVERIFY(dot.waitForFinished());
        const QByteArray drawing = dot.readAllStandardOutput();
        QVERIFY2(drawing.contains("{&quot;a&lt;b &amp;lt; \\\\n&quot;}"), drawing);
    }

    void takesAProjectsSpecificationsAndSaves()
    {
        Folder folder;
        folder.accept(0, u"F pump"_s);
        folder.accept(1, u"G(pump -> full)"_s);
        const QString id = folder.card(0).work.id();
        folder.close();
        const QString from = u"--from project.countersign --reviewer Ada --outputs pump"_s;

        QCOMPARE(folder.verdict(from), u"unrealizable"_s);
        QCOMPARE(folder.verdict(from + " --save project.countersign --name Pump --specification "_L1 + id),
                 u"realizable"_s);
        folder.sitDown(u"Ada"_s);
        QCOMPARE(folder.view().documents().back().name(), u"Pump"_s);
    }

    void refusesBadUse_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("message");

        QTest::newRow("no formula") << u"--part goal.part"_s << u"Give one of"_s;
        QTest::newRow("no sides") << u"goal.ltlf"_s << u"who sets what"_s;
        QTest::newRow("a missing file") << u"gone.ltlf --part goal.part"_s << u"gone.ltlf"_s;
        QTest::newRow("files swapped") << u"goal.part --part goal.ltlf"_s << u"Line 1 of goal.ltlf"_s;
        QTest::newRow("no sequences") << u"goal.ltlf --part goal.part --admissible none.txt"_s
                                      << u"none.txt is empty"_s;
        QTest::newRow("an unknown format") << u"goal.ltlf --part goal.part -o s.png"_s << u"must end in"_s;
    }
    void refusesBadUse()
    {
        QFETCH(const QString, arguments);
        QFETCH(const QString, message);
        const Folder folder;
        folder.write(u"none.txt"_s, "# None yet\n");

        const Output output = folder.run(arguments);
        QCOMPARE(output.status, 2);
        QVERIFY2(output.err.contains(message.toUtf8()), output.err);
    }
};

QTEST_GUILESS_MAIN(SynthesisCliTest)
#include "synthesisclitest.moc"
