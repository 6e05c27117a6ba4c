#include "core/base/json.h"
#include "tests/release/scene.h"
#include "tests/support/commandline.h"
#include "tests/support/testing.h"

using namespace core;

/// Works a project of ten sentences through the real program alone.
class ReleaseCliTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Desk> m_desk;

    Output run(const QString& command, const QString& arguments = {}, const QByteArray& input = {}) const
    {
        return runCli(m_desk->path({}), command + " project.countersign "_L1 + arguments, input);
    }

    /// A formula for each of some sentences.
    void import(const QString& party, const QMap<int, QString>& formulas) const
    {
        QByteArray records;
        for (const auto [sentence, formula] : formulas.asKeyValueRange()) {
            records += dumpJson({{"id", u"R%1"_s.arg(sentence)},
                                 {"sentence", u"Rule %1 holds."_s.arg(sentence)},
                                 {"category", "system constraint"},
                                 {"formula", formula}})
                + '\n';
        }
        const Output output = run(u"import"_s, "- --document manual "_L1 + party, records);
        QVERIFY2(output.status == 0, output.err);
    }

private slots:
    void init()
    {
        m_desk = std::make_unique<Desk>(numberedSentences(10));
        m_desk->close();
    }

    void printsAgreement();
    void saysWhatItCannotMeasure();
    void reopensOnlyWhatChanged();
    void blocksWaivesFreezesAndCompares();
    void exportsWhatImportsAgain_data();
    void exportsWhatImportsAgain();
};

void ReleaseCliTest::printsAgreement()
{
    import(u"--reviewer Ada"_s, {{0, u"G one"_s}, {1, u"G two"_s}, {2, u"G six"_s}});
    import(u"--reviewer Ben"_s, {{3, u"G one"_s}, {4, u"G two"_s}, {5, u"G six"_s}});

    const Json json = run(u"agreement"_s, u"ada Ben --json"_s).json();
    QVERIFY(json["selection"]["items"] == 10 && json["selection"]["observed"] == 0.4);
    QCOMPARE(json["selection"]["kappa"].get<double>(), -3.0 / 7);
    QVERIFY(json["formula"]["items"] == 0 && json["formula"]["observed"].is_null()
            && json["category"]["kappa"].is_null());
    QVERIFY(json["agreed"] == 0 && json["disputed"] == 6 && json["documents"][0]["disputed"] == 6);
    const QByteArray text = run(u"agreement"_s).out;
    QVERIFY2(text.simplified().contains("Selection 10 0.400 −0.429") && text.contains("no formulas in common"), text);
}

void ReleaseCliTest::saysWhatItCannotMeasure()
{
    import(u"--reviewer Ben"_s, {{0, u"G one"_s}});
    const Output waiting = run(u"agreement"_s, u"Ada Ben --json"_s);
    QCOMPARE(waiting.status, 0);
    QVERIFY(waiting.json()["selection"]["items"] == 0 && waiting.json()["selection"]["kappa"].is_null());
    QVERIFY2(waiting.err.contains("Waiting for Ada"), waiting.err);

    for (const auto& [arguments, message] : {std::pair(u"Ada Bert"_s, "no reviewer \"Bert\". It has: Ada, Ben."),
                                             {u"Ada ADA"_s, "two different reviewers"},
                                             {u"Ada"_s, "two different reviewers"},
                                             {u"--document annex"_s, "no document \"annex\""}}) {
        const Output refused = run(u"agreement"_s, arguments);
        QVERIFY2(refused.status == 2 && refused.out.isEmpty() && refused.err.contains(message), refused.err);
    }
}

void ReleaseCliTest::reopensOnlyWhatChanged()
{
    QMap<int, QString> formulas = {{0, u"G one"_s}, {1, u"G two"_s}, {2, u"G six"_s}};
    import(u"--reviewer Ada"_s, formulas);
    import(u"--reviewer Ben"_s, formulas);
    const Json before = run(u"agreement"_s, u"--json"_s).json();
    QCOMPARE(run(u"release"_s, u"v1"_s).status, 0);

    formulas.insert({{1, u"F two"_s}, {8, u"G ten"_s}});
    import(u"--reviewer Ben"_s, formulas);
    const Json after = run(u"agreement"_s, u"--json"_s).json();
    QVERIFY(before["agreed"] == 3 && after["agreed"] == 2 && after["disputed"] == 2);
    QVERIFY(after["selection"] == before["selection"] && after["formula"] == before["formula"]);
    QVERIFY(run(u"diff"_s, u"v1"_s).out.contains("0 added, 1 removed, 0 changed, 2 unchanged"));
}

void ReleaseCliTest::blocksWaivesFreezesAndCompares()
{
    const Output empty = run(u"release"_s, u"v1"_s);
    QVERIFY2(empty.status == 2 && empty.err.contains("nothing to release"), empty.err);
    import(u"--ground-truth"_s, {{0, u"F[0,5] one"_s}, {1, u"two ∨ ¬two"_s}});
    const Output blocked = run(u"release"_s, u"v1 --json"_s);
    QCOMPARE(blocked.status, 1);
    QVERIFY(blocked.json()["blockers"].size() == 1 && blocked.json()["blockers"][0]["fault"] == "tautology");
    QVERIFY(run(u"releases"_s, u"--json"_s).json()["releases"].empty());

    for (const QString& bad : {u"R1 --reason Why"_s, u"R1 --reviewer Ada"_s, u"R1 R0 --reason Why --reviewer Ada"_s}) {
        QCOMPARE(run(u"waive"_s, bad).status, 2);
    }
    QCOMPARE(run(u"release"_s, u"v1"_s).status, 1);
    QCOMPARE(run(u"waive"_s, u"R1 --reason \"As published\" --reviewer Ada"_s).status, 0);
    const Json first = run(u"release"_s, u"v1 --note First --json"_s).json();
    QVERIFY(first["specifications"] == 2 && first["note"] == "First");
    QVERIFY(run(u"releases"_s, u"--json"_s).json()["releases"][0] == first);
    QVERIFY(run(u"releases"_s, u"v1 --json"_s).json()["items"][1]["waiver"]["reason"] == "As published");
    QVERIFY(run(u"releases"_s, u"v1"_s).out.contains("Always true. Waived by Ada"));
    QCOMPARE(run(u"release"_s, u"v1"_s).status, 2);

    import(u"--ground-truth"_s, {{0, u"F[0,3] one"_s}});
    QCOMPARE(run(u"release"_s, u"v2"_s).status, 0);
    const Json changes = run(u"diff"_s, u"v1 v2 --json"_s).json();
    QVERIFY(changes["changed"] == 1 && changes["unchanged"] == 1 && changes["changes"][0]["relation"] == "stronger");
    QVERIFY(run(u"waive"_s, u"R1 --withdraw --reviewer Ada --json"_s).json()["withdrawn"] == 1);
    QCOMPARE(run(u"release"_s, u"v3"_s).status, 1);
}

void ReleaseCliTest::exportsWhatImportsAgain_data()
{
    QTest::addColumn<QString>("file");
    QTest::addColumn<QString>("options");
    QTest::addColumn<QString>("first");

    QTest::newRow("JSON Lines") << u"out.jsonl"_s << QString() << QString();
    QTest::newRow("CSV") << u"out.csv"_s << QString() << QString();
    // As in the study, a row of that sheet with no formula is not ground truth.
    QTest::newRow("workbook") << u"out.xlsx"_s << u" --sheet mtl"_s << u"G six"_s;
}

void ReleaseCliTest::exportsWhatImportsAgain()
{
    QFETCH(const QString, file);
    QFETCH(const QString, options);
    QFETCH(const QString, first);
    for (const QString& reviewer : {u"Ada"_s, u"Ben"_s}) {
        import("--reviewer "_L1 + reviewer, {{0, first}, {1, first}, {2, u"G(one → F[0,2] two)"_s}});
    }
    const Json hash = run(u"release"_s, u"v1 --json"_s).json()["hash"];
    import(u"--reviewer Ben"_s, {{0, u"G later"_s}});
    const QString path = m_desk->path(file);
    QCOMPARE(run(u"export"_s, u"--release v1 -o \"%1\""_s.arg(path)).status, 0);

    const std::unique_ptr<Desk> exporter = std::move(m_desk);
    init();
    const Output imported = run(u"import"_s, u"\"%1\" --document manual --ground-truth"_s.arg(path) + options);
    QVERIFY2(imported.status == 0, imported.err);
    QCOMPARE(run(u"export"_s, u"--ground-truth"_s).field("formula"),
             (QStringList{first, first, u"G(one → F[0,2] two)"_s}));
    QVERIFY(run(u"release"_s, u"again --json"_s).json()["hash"] == hash);
}

QTEST_GUILESS_MAIN(ReleaseCliTest)
#include "releaseclitest.moc"
