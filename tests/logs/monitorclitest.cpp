#include "core/base/files.h"
#include "core/base/json.h"
#include "tests/logs/samplelogs.h"
#include "tests/support/commandline.h"
#include "tests/support/desk.h"
#include "tests/support/testing.h"

#include <QXmlStreamReader>

using namespace core;

class MonitorCliTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Desk> m_desk;

    Output run(const char* arguments, const QByteArray& input = {}) const
    {
        return runCli(m_desk->path({}), QString::fromUtf8(arguments), input);
    }

private slots:
    void init()
    {
        m_desk = std::make_unique<Desk>();
        m_desk->write(u"good.csv"_s, table("time,request,pump 0,1,0 2,0,1"));
        m_desk->write(u"late.csv"_s, table("time,request,pump 0,0,0 1,1,0 5,0,1"));
        m_desk->write(u"rules.txt"_s, "# The pump\nG(request -> F[0,3s] pump)\n\nF(request & pump)\n");
    }

    void givesALineForEachFormulaAndLog()
    {
        const Output output = run("monitor rules.txt good.csv late.csv --json");
        QCOMPARE(output.status, 1);
        QCOMPARE(output.field("verdict").join(u' '), u"satisfied violated pending pending"_s);
        QCOMPARE(output.field("first_violation").join(u','), u",1,,"_s);
        QCOMPARE(run("monitor rules.txt good.csv").status, 0);
        QCOMPARE(run("monitor rules.txt good.csv --finished").status, 1);
        QVERIFY(run("monitor rules.txt late.csv")
                    .out.contains("The first violation is at 1 s (data row 1, counting from 0)."));
    }

    void saysWhatItCouldNotCheck()
    {
        const Output unbound = run("monitor - late.csv --json", "G asked\nG pump");
        QCOMPARE(unbound.status, 2);
        QCOMPARE(unbound.field("verdict").join(u' '), u"not-checked violated"_s);
        QCOMPARE(run("monitor - late.csv --skip-unbound", "G asked\nG pump").status, 1);
        QCOMPARE(run("monitor - late.csv --skip-unbound", "G asked").status, 2);
        QCOMPARE(run("monitor - late.csv --bind \"asked = request = 1\"", "F asked").status, 0);
        QVERIFY(run("monitor - late.csv --bind asked", "F asked").err.contains("NAME = EXPRESSION"));

        const Output missing = run("monitor rules.txt good.csv gone.csv");
        QVERIFY(missing.status == 2 && missing.out.isEmpty() && missing.err.contains("gone.csv"));
        const Output piped = run("monitor rules.txt - --json", table("request,pump 1,1 ,0 0,0 0,0 0,0"));
        QCOMPARE(piped.field("verdict").first(), u"unknown"_s);
        QVERIFY(piped.status == 0 && piped.err.contains("request has 1 missing value"));
    }

    void writesJUnit()
    {
        run("monitor - good.csv late.csv --junit out.xml", "G(request -> F[0,3s] pump)\nF(request & pump)\n\"<\x01>\"");
        QXmlStreamReader xml(must(readFile(m_desk->path(u"out.xml"_s))));
        QStringList elements;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement) {
                elements << xml.name().toString() + xml.attributes().value("failures"_L1).toString();
            }
        }
        QVERIFY(!xml.hasError());
        QCOMPARE(elements.join(u' '),
                 u"testsuites1 testsuite0 testcase testcase skipped testcase error "
                 "testsuite1 testcase failure testcase skipped testcase error"_s);
        QCOMPARE(run("monitor rules.txt good.csv --junit project.countersign").status, 2);
    }

    void countsCases()
    {
        m_desk->write(u"orders.csv"_s, table("case,activity A,pay B,order A,ship C,pay"));
        const Json whole = run("monitor - orders.csv --finished --json", "G(pay -> F ship)").json();
        QCOMPARE(textOf(whole, "case"), u"C"_s);
        QCOMPARE(textOf(whole["cases"], "satisfying"), u"2"_s);
        QCOMPARE(run("monitor - orders.csv --cases --json", "G(pay -> F ship)").field("verdict").join(u' '),
                 u"satisfied never-triggered pending"_s);
        QVERIFY(run("signals orders.csv").out.contains("pay, order, ship"));
    }

    void suggestsNoNameForItself()
    {
        m_desk->accept(0, u"G(request → pump)"_s);
        m_desk->close();
        m_desk->write(u"other.csv"_s, table("time,pump 0,1"));
        QCOMPARE(run("add-log project.countersign good.csv other.csv").status, 0);
        QCOMPARE(run("bind project.countersign request --reviewer Ada").out.trimmed(),
                 "request\tmissing in 1 of 2 logs");
    }

    void listsAValueAsOne()
    {
        m_desk->accept(0, u"G(request → state = CLOSING)"_s);
        m_desk->close();
        QCOMPARE(run("add-log project.countersign good.csv").status, 0);
        const auto listed = run("bind project.countersign --reviewer Ada").out;
        QVERIFY(listed.contains("CLOSING\ttaken as a value"));
        QVERIFY(listed.contains("state\tnot bound"));

        // A column of numbers has no such word.
        QCOMPARE(run("bind project.countersign state pump --reviewer Ada").status, 0);
        QVERIFY(run("bind project.countersign --reviewer Ada").out.contains("CLOSING\tnot bound"));
    }

    void asksForAUnitRatherThanGuess()
    {
        const QByteArray formula = "G(pump <= 1200ml/h)";
        QVERIFY(run("monitor - good.csv", formula).out.contains("The unit of pump in this log is not known"));
        QCOMPARE(run("monitor - good.csv", formula).status, 2);
        m_desk->write(u"units.txt"_s, "pump (ml/h) = pump");
        QCOMPARE(run("monitor - good.csv --bindings units.txt", formula).status, 0);

        m_desk->write(u"timed.csv"_s, "time,x\n0,1\n400,1\n");
        QCOMPARE(run("monitor - timed.csv --time-unit ms", "G(time < 0.5s)").status, 0);
        QCOMPARE(run("monitor - timed.csv --time-unit s", "G(time < 500ms)").status, 1);
    }

    void saysWhenAWindowReachesBeforeTheLog()
    {
        QVERIFY(run("monitor - good.csv", "G(H[0,10s] request -> pump)").out.contains("before the start"));
        QVERIFY(!run("monitor - late.csv", "G(pump -> O[0,2s] request)").out.contains("before the start"));
    }

    void checksAProject()
    {
        m_desk->propose(u"run"_s, {.sentences = {1}, .formulas = {u"F pump"_s}});
        m_desk->accept(0, u"G(request → F[0,3s] pump_on)"_s);
        m_desk->close();
        QCOMPARE(run("add-log project.countersign good.csv late.csv").status, 0);
        QVERIFY(run("monitor project.countersign").err.contains("There is no formula to check"));
        QCOMPARE(run("monitor project.countersign --run run --json").field("formula"), QStringList(2, u"F pump"_s));
        QCOMPARE(run("monitor project.countersign --reviewer Ada").status, 2);

        QVERIFY(run("bind project.countersign --reviewer Ada").out.contains("pump_on\tnot bound\t\tperhaps pump"));
        QVERIFY(!run("bind project.countersign --reviewer Ben").out.contains("pump_on"));
        QCOMPARE(run("bind project.countersign pump_on pump --reviewer Ada").status, 0);
        QCOMPARE(run("monitor project.countersign --reviewer Ada").status, 1);
        QCOMPARE(run("monitor project.countersign good.csv --reviewer Ada").status, 0);

        for (const QString& reviewer : {u"Ada"_s, u"Ben"_s}) {
            m_desk->sitDown(reviewer);
            m_desk->accept(0, u"G(request → F[0,3s] pump_on)"_s);
            m_desk->finish();
        }
        const Output truth = run("monitor project.countersign --json");
        QCOMPARE(truth.field("verdict").join(u' '), u"satisfied violated"_s);
        QVERIFY(truth.field("sentence").first().startsWith("The pump starts"_L1));
    }
};

QTEST_GUILESS_MAIN(MonitorCliTest)
#include "monitorclitest.moc"
