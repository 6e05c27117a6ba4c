#include "tests/support/desk.h"
#include "tests/support/driver.h"
#include "tests/support/testing.h"
#include "widgets/formulaeditor.h"

#include <QAbstractButton>

using namespace core;

namespace {

constexpr QStringView manual = u"# Kiln\n\n## Firing\n\n"
                               "The fan starts within 4 seconds if the temperature is above 900 °C.\n"
                               "The lid stays shut.\n"
                               "The lamp is lit.\n";

Specification says(int sentence, const QString& formula)
{
    return {.sentences = {sentence},
            .category = Category::PostAction,
            .formulas = {formula},
            .explanation = u"H represents the kiln being hot, and V represents the fan running."_s};
}

} // namespace

/// The common tasks, each done with just the keys that it may take.
class KeyCountTest : public QObject {
    Q_OBJECT

private slots:
    void aRepairTakesAtMostThreeKeys_data()
    {
        QTest::addColumn<QString>("proposal");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("accepted");
        const auto row = [](const char* name, const char* proposal, const char* keys, const char* accepted) {
            QTest::newRow(name) << QString::fromUtf8(proposal) << QString::fromUtf8(keys)
                                << QString::fromUtf8(accepted);
        };

        row("nothing", "G(temperature > 900 → F[0,4s] fan)", "A", "G(temperature > 900 → F[0,4s] fan)");
        row("the outer G", "temperature > 900 → F[0,4s] fan", "F A", "G(temperature > 900 → F[0,4s] fan)");
        row("letters", "G(H → F[0,4s] V)", "L A", "G(kiln_hot → F[0,4s] fan_running)");
        row("a lost bound", "G(temperature > 900 → F fan)", "F A", "G(temperature > 900 → F[0,4s] fan)");
        row("a wrong bound", "G(temperature > 900 → F[0,40] fan)", "F A", "G(temperature > 900 → F[0,4s] fan)");
        row("a wrong number", "G(temperature > 90 → F[0,4s] fan)", "F A", "G(temperature > 900 → F[0,4s] fan)");
        row("a lost number", "G(temperature_high → F[0,4s] fan)", "F A", "G(temperature > 900°C → F[0,4s] fan)");
        row("a lost bound and number", "G(temperature_high → F fan)", "F F A", "G(temperature > 900°C → F[0,4s] fan)");
        row("the mode", "G(temperature > 900 → fan)", "I 1 A", "G(in_firing_mode ∧ temperature > 900 → fan)");
        row("another proposal", "G(temperature > 900 → fan)", "2 A", "G(other → F fan)");
    }

    void aRepairTakesAtMostThreeKeys()
    {
        QFETCH(const QString, proposal);
        QFETCH(const QString, keys);
        QFETCH(const QString, accepted);
        Desk desk(manual.toString());
        desk.propose(u"first"_s, says(0, proposal));
        desk.propose(u"second"_s, says(0, u"G(other → F fan)"_s));
        desk.propose(u"first"_s, says(1, u"G(in_firing_mode → lid_shut)"_s));
        desk.close();
        Driver driver;
        driver.open(desk.path(), u"Ada"_s);

        driver.press(qPrintable(keys));

        QCOMPARE(driver.navigator().sentence(), 1);
        driver.press("K");
        QVERIFY(driver.work().isApproved());
        QCOMPARE(driver.work().specification.formulas, QStringList(accepted));
    }

    void aCategoryTakesThreeKeysAndARejectionTwo()
    {
        Desk desk(manual.toString());
        desk.propose(u"run"_s, says(1, u"G lid_shut"_s));
        desk.propose(u"run"_s, says(2, u"G lamp_lit"_s));
        desk.close();
        Driver driver;
        driver.open(desk.path(), u"Ada"_s);

        driver.press("C 2 A");
        driver.press("R 3");

        QCOMPARE(driver.work().verdict, Kind::Reject);
        QCOMPARE(driver.work().reason, Reason::Description);
        driver.press("K");
        QVERIFY(driver.work().isApproved());
        QCOMPARE(driver.work().specification.category, allCategories.at(1));
    }

    void theHeadingNamesAModeThatNoCardHas()
    {
        Desk desk(manual.toString());
        desk.propose(u"run"_s, says(1, u"G lid_shut"_s));
        desk.close();
        Driver driver;
        driver.open(desk.path(), u"Ada"_s);

        driver.press("I 1");

        QCOMPARE(driver.card().editor()->formulas(), QStringList{u"G(firing → lid_shut)"_s});
    }

    void aRulingTakesOneKey_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QStringList>("truth");

        QTest::newRow("keep mine") << u"1"_s << QStringList{u"G lid_locked"_s};
        QTest::newRow("keep both") << u"B"_s << QStringList{u"G lid_locked"_s, u"G lid_shut"_s};
        QTest::newRow("take theirs") << u"2"_s << QStringList{u"G lid_shut"_s};
        QTest::newRow("leave out") << u"R"_s << QStringList();
    }

    void aRulingTakesOneKey()
    {
        QFETCH(const QString, key);
        QFETCH(const QStringList, truth);
        Desk desk(manual.toString());
        desk.accept(1, u"G lid_shut"_s);
        desk.finish();
        desk.sitDown(u"Ben"_s);
        desk.accept(1, u"G lid_locked"_s);
        desk.finish();
        desk.close();

        for (const auto& [reviewer, ruling] : {std::pair(u"Ben"_s, key), {u"Ada"_s, u"A"_s}}) {
            Driver driver;
            driver.open(desk.path(), reviewer);
            driver.press("Ctrl+2");
            driver.press(qPrintable(ruling));
            VERIFY_SHOWN(driver, ruling == u'A' || ruling == u'2' ? "Nothing is disputed"_L1 : "You have ruled"_L1);
        }

        desk.sitDown(u"Ada"_s);
        QStringList formulas;
        for (const Record& record : desk.exported({}).records) {
            formulas << record.specification.formulas;
        }
        formulas.sort();
        QCOMPARE(formulas, truth);
    }

    void eachOfThreeVersionsHasItsButton()
    {
        Desk desk(manual.toString());
        for (const QString& reviewer : {u"Ben"_s, u"Cy"_s, u"Ada"_s}) {
            desk.sitDown(reviewer);
            desk.accept(1, "G lid_of_"_L1 + reviewer);
        }
        for (const QString& reviewer : {u"Ben"_s, u"Cy"_s, u"Ada"_s}) {
            desk.sitDown(reviewer);
            desk.finish();
        }
        desk.close();
        Driver driver;
        driver.open(desk.path(), u"Ada"_s);

        driver.press("Ctrl+2");

        QStringList buttons;
        for (const QAbstractButton* button : driver.top()->findChildren<QAbstractButton*>()) {
            buttons << (button->isVisible() ? button->text() : QString());
        }
        QCOMPARE(buttons.filter(u"Take"_s), (QStringList{u"Take version 2"_s, u"Take version 3"_s}));
        QVERIFY(buttons.contains("Keep all"_L1));
    }

    void aMatchThatIsInSightTakesOneKey()
    {
        Desk desk(manual.toString());
        desk.accept(1, u"G(hot → lid_shut)"_s, {{u"lid_shut"_s, u"the lid is shut"_s}});
        desk.accept(2, u"G(hot → lamp_lit)"_s);
        desk.finish();
        desk.sitDown(u"Ben"_s);
        desk.accept(1, u"G(hot → lid_closed)"_s);
        desk.accept(2, u"G(hot → F light_on)"_s);
        desk.finish();
        desk.close();
        Driver driver;
        driver.open(desk.path(), u"Ben"_s);
        const auto matches = [&driver] { return driver.session().glossary().matches().all(); };
        driver.press("Ctrl+2");
        VERIFY_SHOWN(driver, "lid_shut (the lid is shut)  =  lid_closed"_L1);

        driver.press("Y");

        QCOMPARE(matches().size(), 1);
        QCOMPARE(matches().front().to.name, u"lid_closed"_s);
        QCOMPARE(driver.state(1), CardState::Agreed);
        VERIFY_SHOWN(driver, "Formulas differ"_L1);
        driver.press("Y"); // No matching is shown here.
        QCOMPARE(matches().size(), 1);
    }
};

QTEST_MAIN(KeyCountTest)
#include "keycounttest.moc"
