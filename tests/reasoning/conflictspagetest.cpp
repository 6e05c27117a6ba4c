#include "app/conflictspage.h"
#include "tests/support/desk.h"
#include "tests/support/driver.h"
#include "tests/support/testing.h"

#include <QTreeWidget>

class ConflictsPageTest : public QObject {
    Q_OBJECT

    static void accept(Desk& desk, const QStringList& formulas)
    {
        for (int sentence = 0; sentence < formulas.size(); ++sentence) {
            desk.accept(sentence, formulas[sentence]);
        }
        desk.close();
    }

    static void acceptHardRules(Desk& desk)
    {
        // No solver call decides this within its second.
        const QString hard = u"G(request → Y[40] pump_on) ∧ F(request ∧ H[0,40] ¬pump_on)"_s;
        const QString alsoHard = QString(hard).replace("request"_L1, "filling"_L1).replace("pump"_L1, "valve"_L1);
        accept(desk, {u"G(alarm → horn)"_s, u"G(alarm → horn)"_s, hard, alsoHard});
    }

private slots:
    void keepsItsPlaceUntilARuleChanges()
    {
        Desk desk;
        accept(desk, {u"G(request → pump_on)"_s, u"G(¬pump_on → ¬request)"_s});
        Driver driver;
        driver.open(desk.path(), u"Ada"_s);

        driver.press("Ctrl+6 Down Down O");
        QCOMPARE(driver.navigator().sentence(), 0);
        driver.press("Ctrl+6");
        QCOMPARE(driver.visible<QTreeWidget>()->currentItem()->text(1), u"G(request → pump_on)"_s);

        driver.press("O U Ctrl+6");
        VERIFY_SHOWN(driver, "Nothing was found in 1 accepted rule"_L1);
    }

    void goesOnWhereItWasLeft()
    {
        Desk desk;
        acceptHardRules(desk);
        Driver driver;
        driver.open(desk.path(), u"Ada"_s);
        QTest::keySequence(driver.top()->windowHandle(), QKeySequence(u"Ctrl+6"_s));
        VERIFY_SHOWN(driver, "Rules checked: 3 of 4. Findings: 1."_L1);
        driver.visible<QTreeWidget>()->setCurrentItem(driver.visible<QTreeWidget>()->topLevelItem(0)->child(1));

        driver.press("Ctrl+1 J Ctrl+6");

        VERIFY_SHOWN(driver, "Accepted rules: 4. Findings: 1."_L1);
        // A new check would have made a new list, which starts at its heading.
        QCOMPARE(driver.visible<QTreeWidget>()->currentItem()->text(1), u"G(alarm → horn)"_s);
    }

    void listsFindingsBeforeTheEnd()
    {
        Desk desk;
        acceptHardRules(desk);
        Driver driver;
        driver.open(desk.path(), u"Ada"_s);

        QTest::keySequence(driver.top()->windowHandle(), QKeySequence(u"Ctrl+6"_s));
        VERIFY_SHOWN(driver, "Rules checked: 3 of 4. Findings: 1."_L1);
        QVERIFY(driver.visible<app::ConflictsPage>()->isChecking());
        QCOMPARE(driver.visible<QTreeWidget>()->topLevelItem(0)->text(0), u"These two rules say the same."_s);

        driver.press("Esc");
        VERIFY_SHOWN(driver, "The check ended early"_L1);
        QCOMPARE(driver.visible<QTreeWidget>()->findItems(u"say the same"_s, Qt::MatchContains).size(), 1);
    }
};

QTEST_MAIN(ConflictsPageTest)
#include "conflictspagetest.moc"
