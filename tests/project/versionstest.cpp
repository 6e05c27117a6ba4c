#include "core/base/worddiff.h"
#include "core/documents/reader.h"
#include "core/review/revisions.h"
#include "tests/support/desk.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

using namespace core;

class VersionsTest : public QObject {
    Q_OBJECT

private slots:
    void findsWhatBecameOfEachSentence_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QStringList>("rewrites");
        QTest::newRow("moved and rewrapped")
            << "Open it. Then shut the valve." << "Then shut\nthe valve.\n\nOpen it." << QStringList();
        QTest::newRow("a number") << "Climb to 15 m. Land." << "Wait. Climb to 20 m. Land."
                                  << QStringList{u"Climb to 15 m. > Climb to 20 m."_s};
        QTest::newRow("changed and moved")
            << "The brake holds the load. Stop. Go." << "Stop. Go. The brake holds the full load."
            << QStringList{u"The brake holds the load. > The brake holds the full load."_s};
        QTest::newRow("removed") << "Stop. The lamp is lit. Go." << "Stop. Go. Oil every hinge."
                                 << QStringList{u"The lamp is lit. > "_s};
        QTest::newRow("only the frame in common")
            << "When the alarm is active, the lamp shall be on."
            << "When the filter is blocked, the fan shall stop."
            << QStringList{u"When the alarm is active, the lamp shall be on. > "_s};
        QTest::newRow("two alike") << "Valve A opens in 2 s. Valve B opens in 2 s."
                                   << "Valve B opens in 3 s. Valve A opens in 3 s."
                                   << QStringList{u"Valve A opens in 2 s. > Valve A opens in 3 s."_s,
                                                  u"Valve B opens in 2 s. > Valve B opens in 3 s."_s};
        QTest::newRow("repeated, in a renamed section")
            << "# A\n\nFill. Then stop.\n\n# B\n\nDrain. Then stop."
            << "# C\n\nFill. Then stop.\n\n# B\n\nDrain. Then stop." << QStringList();
        QTest::newRow("Chinese") << u"水泵应在3秒内启动。"_s << u"水泵应在5秒内启动。"_s
                                 << QStringList{u"水泵应在3秒内启动。 > 水泵应在5秒内启动。"_s};
    }

    void findsWhatBecameOfEachSentence()
    {
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        const Document next = must(parseDocument(after, DocumentFormat::Markdown));

        QStringList found;
        for (const auto& rewrite : successionOf(must(parseDocument(before, DocumentFormat::Markdown)), next).rewrites) {
            found << rewrite.text + " > "_L1 + rewrite.to.in(next.text).toString();
        }

        QTEST(found, "rewrites");
    }

    void aChangedSentenceLeavesTheGroundTruthUntilBothApproveItAgain()
    {
        Desk desk(u"Climb to 15 m. Then land. Beep twice."_s);
        for (const QString& reviewer : {u"Ben"_s, u"Ada"_s}) {
            desk.sitDown(reviewer);
            desk.accept(0, u"F(height = 15)"_s);
            desk.accept(1, u"F landed"_s);
            desk.accept(2, u"F beeped"_s);
            desk.finish();
        }

        desk.addVersion(u"# Landing\n\nClimb to 20 m. Then land."_s);

        QCOMPARE(versionSummary(desk.view(), desk.document()),
                 u"Sentences: 1 unchanged, 1 changed, 0 new and 1 removed. 1 card is back in the queue."_s);
        QCOMPARE(desk.exported({}).summary, u"1 agreed, 2 outdated, waiting for Ada and Ben"_s);
        const auto revisions = revisionsOf(desk.view(), desk.glossary(), desk.document());
        QVERIFY(revisions.back().removed);
        QCOMPARE(revisions.back().formulas, QStringList{u"F beeped"_s});

        desk.accept(0, u"F(height = 20)"_s);
        desk.finish();
        desk.sitDown(u"Ben"_s);
        QCOMPARE(desk.state(0), CardState::Outdated);
        QVERIFY(desk.card(0).others.empty());
        desk.accept(0, u"F(height = 20)"_s);
        desk.finish();
        QCOMPARE(desk.exported({}).summary, u"2 agreed, 1 outdated"_s);
    }

    void aCardReturnsAfterTwoChangesWithItsFirstWords()
    {
        Desk desk(u"Climb to 15 m."_s);
        desk.accept(0, u"F(height = 15)"_s);

        desk.addVersion(u"Look up. Climb to 20 m."_s);
        desk.addVersion(u"Climb to 25 m. Look up."_s);

        QCOMPARE(desk.state(0), CardState::Outdated);
        QCOMPARE(desk.card(0).before, u"Climb to 15 m."_s);
    }

    void aMereReorderingLeavesTheReviewFinished()
    {
        Desk desk(u"Stop. Go."_s);
        desk.finish();

        desk.addVersion(u"Go. Stop."_s);

        QCOMPARE(desk.document().roster().finished, QStringList{u"Ada"_s});
    }

    void marksTheWordsThatChanged()
    {
        using In = WordRun::In;
        const std::vector<WordRun> runs
            = {{In::Both, u"Climb "_s}, {In::Before, u"to 15"_s}, {In::After, u"above 20"_s}, {In::Both, u" m."_s}};
        QVERIFY(wordDifference(u"Climb to 15 m."_s, u"Climb above 20 m."_s) == runs);
    }

    void aDifferenceSpellsBothTexts()
    {
        QRandomGenerator random(5);
        const QStringList words = {u"up"_s, u" "_s, u" "_s, u"1.5"_s, u","_s, u"泵"_s, u"down"_s};
        for (int trial = 0; trial < 500; ++trial) {
            std::array<QString, 2> texts;
            for (int word = random.bounded(24); word > 0; --word) {
                texts.at(random.bounded(2)) += words[random.bounded(words.size())];
            }
            std::array<QString, 2> spelt;
            for (const auto& [in, text] : wordDifference(texts[0], texts[1])) {
                spelt[0] += in == WordRun::In::After ? QString() : text;
                spelt[1] += in == WordRun::In::Before ? QString() : text;
            }
            QCOMPARE(spelt, texts);
        }
    }
};

QTEST_GUILESS_MAIN(VersionsTest)
#include "versionstest.moc"
