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
        QCOMPARE(revisions.back().is, Revision::Is::Removed);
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

    void aListAndItsLeadInChangeTogether_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QStringList>("inDoubt");
        const auto row = [](const char* name, const QString& text, const QString& from, const QString& to,
                            const QStringList& inDoubt) { QTest::newRow(name) << text << from << to << inDoubt; };
        const QString list = u"It hums. It stops if:\n\n- hot\n- wet\n\nIt is red."_s;
        const QStringList lead = {u"It stops if:"_s};
        row("an item replaced", list, u"wet"_s, u"jammed"_s, lead);
        row("an item added", list, u"- wet"_s, u"- wet\n- dry"_s, lead);
        row("an item removed", list, u"- wet"_s, {}, lead);
        row("all items removed", list, u"- hot\n- wet"_s, {}, lead);
        row("another order", list, u"- hot\n- wet"_s, u"- wet\n- hot"_s, lead);
        row("the lead-in changed", list, u"stops"_s, u"runs"_s, {u"hot"_s, u"wet"_s});
        row("the text around", list, u"It hums."_s, u"Oil it.\n\nIt purrs."_s, {});
        row("the text after", list, u"red"_s, u"blue"_s, {});
        row("an item under another lead-in", u"It stops if:\n\n- hot\n- wet\n\nIt runs if:\n\n- cold"_s,
            u"- wet\n\nIt runs if:\n"_s, u"\nIt runs if:\n\n- wet"_s, {u"It stops if:"_s, u"wet"_s, u"It runs if:"_s});

        const QString nested = u"It stops if:\n\n- it is:\n  - hot\n  - wet\n- it tips"_s;
        row("an inner item", nested, u"wet"_s, u"dry"_s, {u"It stops if:"_s, u"it is:"_s});
        row("the outer lead-in", nested, u"stops"_s, u"runs"_s, {u"it is:"_s, u"hot"_s, u"wet"_s, u"it tips"_s});
        row("no colon", u"It stops in the following cases. All are logged.\n\n- It is hot.\n- It is wet."_s, u"wet"_s,
            u"dry"_s, {u"It stops in the following cases."_s});
        row("items set as paragraphs", u"It stops if:\n\n(a) hot\n\n(b) wet\n\nIt is red."_s, u"wet"_s, u"dry"_s, lead);
        row("German", u"Sie hält in folgenden Fällen.\n\n- Hitze\n- Nässe"_s, u"Nässe"_s, u"Frost"_s,
            {u"Sie hält in folgenden Fällen."_s});
        row("Chinese", u"水泵应停止：\n\n- 过热\n- 进水"_s, u"进水"_s, u"断电"_s, {u"水泵应停止："_s});
        const QString apart = u"It is red.\n\n- It shall hum.\n- It shall stop."_s;
        row("a list that nothing introduces", apart, u"hum"_s, u"purr"_s, {});
        row("a sentence that introduces nothing", apart, u"red"_s, u"blue"_s, {});

        const QString table = u"| Fault | Time in s |\n|-|-|\n| Heat | 5 |\n| Leak | 9 |\n"_s;
        row("a row", u"It reacts so:\n\n"_s + table, u"9"_s, u"8"_s, {u"It reacts so:"_s});
        row("a header", table, u"in s"_s, u"in ms"_s, {u"Heat | 5"_s, u"Leak | 9"_s});
        row("a table that is named elsewhere",
            u"It obeys Table 2. It obeys Table 2.1 too.\n\n# Faults\n\nTable 2: Times\n\n"_s + table, u"9"_s, u"8"_s,
            {u"It obeys Table 2."_s});
    }

    void aListAndItsLeadInChangeTogether()
    {
        QFETCH(QString, text);
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        const Document before = must(parseDocument(text, DocumentFormat::Markdown));
        const Document after = must(parseDocument(text.replace(from, to), DocumentFormat::Markdown));

        QStringList found;
        for (const auto& rewrite : successionOf(before, after).rewrites) {
            if (rewrite.from.in(before.text) == rewrite.to.in(after.text)) {
                found << rewrite.from.in(before.text).toString();
            }
        }

        QTEST(found, "inDoubt");
    }

    void aLeadInLeavesTheGroundTruthWithItsItem()
    {
        Desk ada(u"It stops if:\n\n- hot\n- open\n\nIt hums."_s);
        Desk ben(ada, u"Ben"_s);
        for (Desk* desk : {&ada, &ben}) {
            desk->accept(0, u"G(hot ∨ open → stop)"_s);
            desk->accept(3, u"G hum"_s);
            desk->finish();
        }
        ada.mergeReviewOf(ben);
        QCOMPARE(ada.exported({}).summary, u"2 agreed"_s);

        ada.addVersion(u"It stops if:\n\n- hot\n- dry\n\nIt hums."_s);
        ben.mergeReviewOf(ada);

        for (Desk* desk : {&ada, &ben}) {
            QCOMPARE(desk->exported({}).summary, u"1 agreed, 1 outdated, waiting for Ada and Ben"_s);
            QCOMPARE(desk->state(0), CardState::Outdated);
            QCOMPARE(desk->card(0).work.specification.formulas, QStringList{u"G(hot ∨ open → stop)"_s});
            const Wordings shown = wordingsOf(desk->card(0).before, {}, desk->document().content(), {0});
            QCOMPARE(shown.before, u"It stops if:\n• hot\n• open"_s);
            QCOMPARE(shown.now, u"It stops if:\n• hot\n• dry"_s);
        }
    }

    void aCardOnALeadInAndItsItemsShowsEachLineOnce()
    {
        Desk desk(u"It stops if:\n\n- hot\n- open"_s);
        desk.decide(Kind::Edit, {.sentences = {0, 1, 2}, .formulas = {u"G(hot ∨ open → stop)"_s}});

        desk.addVersion(u"It never stops if:\n\n- hot\n- open"_s);

        const Wordings shown = wordingsOf(desk.card(0).before, {}, desk.document().content(), {0, 1, 2});
        QCOMPARE(shown.before, u"It stops if:\n• hot\n• open"_s);
        QCOMPARE(shown.now, u"It never stops if:\n• hot\n• open"_s);
    }

    void ofALongListOnlyWhatChangedIsShown()
    {
        QString text = u"It logs:\n"_s;
        for (int item = 0; item < 300; ++item) {
            text += u"\n- event %1"_s.arg(item);
        }
        Desk desk(text);
        desk.accept(0, u"G logs"_s);

        desk.addVersion(text.replace("event 250"_L1, "event 250 twice"_L1));

        const Wordings shown = wordingsOf(desk.card(0).before, {}, desk.document().content(), {0});
        QCOMPARE(shown.before, u"It logs:\n…\n• event 250\n…"_s);
        QCOMPARE(shown.now, u"It logs:\n…\n• event 250 twice\n…"_s);
    }

    void newSentencesAreListedAndStayUnreadUntilFinishing()
    {
        Desk desk(u"Stop. Go."_s);
        const auto unread = [&] { return unreadSentences(desk.view(), desk.document()); };
        desk.addVersion(u"Stop. Oil every hinge. Go."_s);
        QCOMPARE(unread(), std::vector{1});
        desk.finish();
        QCOMPARE(unread(), std::vector<int>());

        desk.addVersion(u"The fan shall run. Stop. Oil every hinge. Go."_s);
        desk.addVersion(u"The fan shall run fast. Stop. Oil every hinge. Go. Wipe it dry."_s);
        desk.addVersion(u"The fan shall run fast. Oil every hinge. Go. Wipe it dry."_s);

        QCOMPARE(unread(), (std::vector{0, 3}));
        QStringList listed;
        for (const Revision& revision : revisionsOf(desk.view(), desk.glossary(), desk.document())) {
            listed << (revision.is == Revision::Is::New ? revision.words.now : revision.label());
        }
        QCOMPARE(listed.join(u'|'), u"Removed|Wipe it dry.|Changed|The fan shall run fast.|Oil every hinge."_s);
    }

    void undoingAVersionRestoresALeadInAndLeavesNothingUnread()
    {
        Desk desk(u"It stops if:\n\n- hot\n- open"_s);
        desk.accept(0, u"G(hot ∨ open → stop)"_s);
        const Document next = must(parseDocument(u"It stops if:\n\n- hot"_s, DocumentFormat::Markdown));
        const Committed added = desk.commit(desk.workspace().addition(u"manual"_s, next, {}));
        QCOMPARE(desk.state(0), CardState::Outdated);

        desk.commit(desk.workspace().inverse(added.events));

        QCOMPARE(desk.state(0), CardState::Edited);
        QCOMPARE(unreadSentences(desk.view(), desk.document()), std::vector<int>());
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
