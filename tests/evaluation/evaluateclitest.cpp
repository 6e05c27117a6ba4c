#include "core/base/files.h"
#include "core/base/json.h"
#include "core/tables/sheet.h"
#include "tests/evaluation/contest.h"
#include "tests/support/commandline.h"
#include "tests/support/testing.h"

using namespace core;

class EvaluateCliTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Contest> m_desk;
    Output m_last;

    int run(const QString& command, const QString& options, const QString& project = u"project.countersign"_s)
    {
        m_last = runCli(m_desk->path({}), command + u' ' + project + u' ' + options);
        return m_last.status;
    }

private slots:
    void init()
    {
        m_desk = std::make_unique<Contest>();
        m_desk->close();
    }

    void printsFractions()
    {
        QCOMPARE(run(u"evaluate"_s, u"--run beta alpha --json"_s), 0);

        const Json json = m_last.json();
        QCOMPARE(textOf(json["runs"][1], "name"), u"alpha"_s);
        QCOMPARE(textOf(json["runs"][1]["sentences"], "recall"), u"0.75"_s);
        QCOMPARE(textOf(json["runs"][1]["sentences"], "false_marks"), u"0.25"_s);
        QCOMPARE(textOf(json["pooled"]["sentences"], "false_marks"), u"0.2"_s);
        QVERIFY(json["runs"][1]["formulas"]["accuracy"].is_null());
        QCOMPARE(dumpJson(json["runs"][1]["formulas"]["accuracy_range"]), "[0.25,0.5]");
    }

    void writesTheFormatThatAFileNames()
    {
        QCOMPARE(run(u"evaluate"_s, u"--run alpha -o table.CSV"_s), 0);
        QCOMPARE(run(u"evaluate"_s, u"-o chart.svg"_s), 0);

        QStringList lines;
        const auto sheets = must(readSheets(m_desk->path(u"table.CSV"_s)));
        for (const SheetRow& row : sheets.front().rows) {
            lines.append(row.cell(0) + u'|' + row.cell(1) + u'|' + row.cell(2) + u'|' + row.cell(4));
        }
        QCOMPARE(lines,
                 (QStringList{u"Document|alpha: Right|alpha: Wrong|Ground truth"_s, u"manual|1|2|4"_s, u"Sum|1|2|4"_s,
                              u"Accuracy|25.0–50.0%||"_s, u"False positives|50.0–75.0%||"_s}));
        QVERIFY(must(readFile(m_desk->path(u"chart.svg"_s))).contains("<svg "));
    }

    void twoJudgesInTwoCopiesCloseTheRange()
    {
        QCOMPARE(run(u"judge"_s, u"--run alpha --json"_s), 0);
        const Json pair = m_last.json();
        QCOMPARE(textsOf(pair["entries"][0], "formulas"), {u"G(alarm → F ¬pump_on)"_s});
        const QString verdict = " --pair "_L1 + textOf(pair, "id") + " --right "_L1;

        const QString copy = u"ben.countersign"_s;
        QCOMPARE(run(u"share"_s, "--for Ben -o "_L1 + copy), 0);

        QCOMPARE(run(u"judge"_s, verdict + u'1'), 2);
        QCOMPARE(run(u"judge"_s, "--reviewer Ada"_L1 + verdict + u'2'), 2);
        QCOMPARE(run(u"judge"_s, "--reviewer Ada"_L1 + verdict + u'1'), 0);
        QCOMPARE(run(u"judge"_s, "--reviewer Ben"_L1 + verdict + u'1', copy), 0);
        QCOMPARE(run(u"return"_s, u"--reviewer Ben -o ben.countersign-review"_s, copy), 0);
        QCOMPARE(run(u"merge"_s, u"ben.countersign-review"_s), 0);

        QCOMPARE(run(u"evaluate"_s, u"--run alpha --json"_s), 0);
        QCOMPARE(textOf(m_last.json()["runs"][0]["formulas"], "accuracy"), u"0.5"_s);
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QByteArray>("cause");
        QTest::newRow("unknown run") << u"--run gamma"_s << QByteArray("alpha and beta");
        QTest::newRow("unknown release") << u"--release v9"_s << QByteArray("release");
        QTest::newRow("unknown ending") << u"-o figures.pdf"_s << QByteArray(".svg");
        QTest::newRow("over the project") << u"--format csv -o project.countersign"_s << QByteArray("project");
        QTest::newRow("nobody's work") << u"--own-work"_s << QByteArray("--reviewer");
        QTest::newRow("no finished work") << u"--own-work --reviewer Cy"_s << QByteArray("nothing to score");
    }

    void refuses()
    {
        QFETCH(const QString, options);
        QFETCH(const QByteArray, cause);

        QCOMPARE(run(u"evaluate"_s, options), 2);
        QVERIFY2(m_last.err.contains(cause), m_last.err.constData());
        QVERIFY(m_last.out.isEmpty());
    }
};

QTEST_GUILESS_MAIN(EvaluateCliTest)
#include "evaluateclitest.moc"
