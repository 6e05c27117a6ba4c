#include "core/base/json.h"
#include "core/discovery/traces/marks.h"
#include "core/logs/bindings.h"
#include "tests/discovery/samples.h"
#include "tests/support/commandline.h"
#include "tests/support/desk.h"
#include "tests/support/testing.h"

using namespace core;

class DiscoverCliTest : public QObject {
    Q_OBJECT

    Desk m_desk;

    Output learn(const QString& arguments, const QByteArray& input = {}) const
    {
        return runCli(m_desk.path({}), "learn-formula "_L1 + arguments, input);
    }

private slots:
    void initTestCase()
    {
        m_desk.write(u"runs.trace"_s, grantTraces);
        m_desk.write(u"up.csv"_s, "time,mode\n0,IDLE\n1,CLIMB\n2,LAND\n");
        m_desk.write(u"down.csv"_s, "time,mode\n0,IDLE\n1,CLIMB\n2,IDLE\n");
        m_desk.write(u"cases.csv"_s, "case,activity,cost\n1,order,9\n1,pay,\n2,order,1\n3,order,7\n4,pay,2\n");
    }

    void learnsAndSaves()
    {
        const Output output = learn(u"runs.trace --json --save new.countersign --name Grants"_s);

        QCOMPARE(output.status, 0);
        QVERIFY(output.json()["found"] == true);
        QVERIFY(output.json()["size"] <= 5);
        const Output records = runCli(m_desk.path({}), u"export new.countersign --text Grants"_s);
        QVERIFY2(records.out.contains("good examples of runs.trace"), records.err);
        QCOMPARE(learn(u"-"_s, grantTraces).out.trimmed(), textOf(output.json(), "formula").toUtf8());
    }

    void learnsFromLogs()
    {
        QCOMPARE(learn(u"--positive up.csv --negative down.csv --json"_s).field("formula"), {u"F(mode = 'LAND')"_s});
        QCOMPARE(learn(u"cases.csv --split \"cost > 5\" --json"_s).field("ending"), {u"impossible"_s});
        QCOMPARE(learn(u"cases.csv --split \"cost > 5\" --drop-conflicts"_s).out, "order\n");
    }

    void learnsWithAProjectsBindingsAndMarks()
    {
        m_desk.commit(logs::Bindings(m_desk.view(), m_desk.glossary()).bind({u"landed"_s}, {u"mode = 'LAND'"_s}));
        const QString project = u"--project project.countersign --reviewer Ada"_s;
        QCOMPARE(learn(project + " --positive up.csv --negative down.csv"_L1).out, "F(landed)\n");
        QVERIFY(learn(project).err.contains("Mark some logs"));

        m_desk.commit(logs::addLogs(m_desk.view(), m_desk.path(),
                                    logs::sourcesAt({m_desk.path(u"up.csv"_s), m_desk.path(u"down.csv"_s)}), {}));
        for (const logs::StoredLog& log : logs::logsOf(m_desk.view())) {
            const bool isUp = log.name.startsWith("up"_L1);
            m_desk.commit(traces::setMark(m_desk.view(), log, {}, isUp ? traces::Mark::Good : traces::Mark::Bad));
        }
        QCOMPARE(learn(project).out, "F(landed)\n");
    }

    void takesAModelOrAPerson()
    {
        const ReplayServer server(inTurn({u"F grant"_s, u"G(request -> F grant)"_s}));

        const Output model = learn("runs.trace --json --provider openai --model m --base-url "_L1 + server.baseUrl());
        const Output person = learn(u"runs.trace --ask"_s, "grant\n\nG(request -> F grant)\nrequest\n");
        const Output wrong = learn(u"runs.trace --candidate \"request -> F grant\""_s);

        QCOMPARE(model.json()["rounds"].size(), 2);
        QVERIFY(model.err.contains("Round 1, 3 wrong: F(grant)"));
        QCOMPARE(QString::fromUtf8(person.out), u"G(request → F(grant))\n"_s);
        QCOMPARE(wrong.status, 0);
        QVERIFY(wrong.out.startsWith("Not found."));
        QVERIFY(wrong.out.contains("bad trace on line 6"));
    }

    void fixesAFormula()
    {
        QCOMPARE(learn(u"runs.trace --json --from \"request -> F grant\""_s).field("formula"),
                 {u"G(request → F(grant))"_s});
    }

    void refusesBadInput_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QByteArray>("message");
        QTest::newRow("nothing") << u"--json"_s << QByteArray("Give one .trace file");
        QTest::newRow("no file") << u"none.trace"_s << QByteArray("none.trace");
        QTest::newRow("a log as traces") << u"up.csv"_s << QByteArray("up.csv: Line 1");
        QTest::newRow("one side") << u"--positive up.csv"_s << QByteArray("one good and one bad");
        QTest::newRow("no such attribute") << u"cases.csv --split \"price > 5\""_s << QByteArray("price");
        QTest::newRow("two proposers") << u"runs.trace --ask --candidate a"_s << QByteArray("one proposer");
        QTest::newRow("a model alone") << u"runs.trace --model m"_s << QByteArray("--provider");
        QTest::newRow("a foreign start") << u"runs.trace --from \"G door\""_s << QByteArray("door is not one");
    }

    void refusesBadInput()
    {
        QFETCH(const QString, arguments);
        QFETCH(const QByteArray, message);

        const Output output = learn(arguments);

        QCOMPARE(output.status, 2);
        QVERIFY2(output.err.contains(message), output.err);
    }

    void saysThatAServiceFailed()
    {
        const ReplayServer server([](const auto&) { return ReplayServer::Response{401}; });

        QCOMPARE(learn("runs.trace --provider openai --model m --base-url "_L1 + server.baseUrl()).status, 3);
    }
};

QTEST_GUILESS_MAIN(DiscoverCliTest)
#include "discoverclitest.moc"
