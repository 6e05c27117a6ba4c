#include "core/base/json.h"
#include "tests/support/commandline.h"
#include "tests/support/desk.h"
#include "tests/support/testing.h"

using namespace core;

class SharingCliTest : public QObject {
    Q_OBJECT

private slots:
    void carriesAReviewThereAndBack()
    {
        Desk desk;
        desk.accept(0, u"G pump_on"_s);
        desk.accept(1, u"F valve_open"_s);
        desk.finish();
        desk.close();
        const auto run = [&](const char* arguments, const QByteArray& input = {}) {
            return runCli(desk.path({}), QString::fromLatin1(arguments), input);
        };
        const QByteArray records = dumpJson({{"sentence", "Then the valve opens."}, {"formula", "F valve_open"}});

        QCOMPARE(
            run("protocol project.countersign --mode independent --guidelines - --reviewers ada,Ben", "No examples.")
                .status,
            0);
        QCOMPARE(run("share project.countersign --for ben -o ben.countersign").status, 0);
        QCOMPARE(run("export ben.countersign --reviewer Ada").out, "");
        QCOMPARE(run("protocol ben.countersign").out,
                 "manual (independent): Finished by Ada. Waiting for Ben.\nGuidelines: No examples.\n");
        QCOMPARE(run("import ben.countersign - --document manual --reviewer Ben", records).status, 0);
        QCOMPARE(run("return ben.countersign -o ben.txt").status, 0);

        const Json foreseen = run("merge project.countersign ben.txt --dry-run --json").json()["added"];
        QVERIFY(foreseen > 0);
        QVERIFY(run("merge project.countersign ben.txt --json").json()["added"] == foreseen);
        QVERIFY(run("merge project.countersign ben.countersign --json").json()["added"] == 0);
        QCOMPARE(run("export project.countersign --ground-truth").field("formula"), QStringList{u"F valve_open"_s});
        QCOMPARE(run("disputes project.countersign --json").field("kind"), QStringList{u"selection"_s});
        QCOMPARE(run("protocol project.countersign --another-round --json").json()["documents"][0]["round"].get<int>(),
                 2);
        QCOMPARE(run("protocol project.countersign --another-round").status, 2);
    }

    void waitsForEveryoneWhoWasSentTheProject()
    {
        Desk desk;
        desk.accept(0, u"G pump_on"_s);
        desk.finish();
        desk.close();
        const auto run = [&](const char* arguments) { return runCli(desk.path({}), QString::fromLatin1(arguments)); };
        QCOMPARE(run("share project.countersign --for Ben -o ben").status, 0);
        QCOMPARE(run("share project.countersign --for Cy -o cy").status, 0);
        QCOMPARE(run("share project.countersign --for Boss -o boss --no-wait").status, 0);
        QCOMPARE(run("export project.countersign --ground-truth").err.trimmed(), "0 agreed, 1 waiting for Ben and Cy");

        desk.write(u"nothing.jsonl"_s, {});
        QCOMPARE(run("import project.countersign nothing.jsonl --document manual --reviewer Ben").status, 0);
        QCOMPARE(run("import project.countersign nothing.jsonl --document manual --reviewer Ada").status, 2);
        QCOMPARE(run("export project.countersign --ground-truth").err.trimmed(), "0 agreed, 1 waiting for Cy");
    }

    void mergesNothingIfOneFileIsBad()
    {
        Desk ada;
        Desk ben(ada, u"Ben"_s);
        ben.accept(0, u"G pump_on"_s);
        ada.close();

        const Output output = runCli(ada.path({}), {u"merge"_s, ada.path(), ben.path(), Desk().write(u"gone"_s, {})});

        QCOMPARE(output.status, 2);
        ada.sitDown(u"Ben"_s);
        QCOMPARE(ada.state(0), CardState::None);
    }
};

QTEST_GUILESS_MAIN(SharingCliTest)
#include "sharingclitest.moc"
