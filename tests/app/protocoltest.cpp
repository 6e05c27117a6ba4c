#include "core/interchange/adding.h"
#include "core/project/courier.h"
#include "tests/support/desk.h"
#include "tests/support/driver.h"
#include "tests/support/testing.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QListView>
#include <QProgressBar>
#include <QTextBrowser>

using namespace core;

namespace {

/// Marks the sentence that many further down, and accepts a formula for it.
void write(Driver& driver, int down, const char* formula)
{
    for (int step = 0; step < down; ++step) {
        driver.press("Down");
    }
    driver.press("N");
    driver.type(QString::fromLatin1(formula));
    driver.press("Return 2");
}

void answerFileDialog(Driver& driver, const char* keys, const QString& path)
{
    driver.press(keys);
    driver.type(path);
    driver.press("Return");
}

} // namespace

/// Two people at the real window, each with a folder of their own.
class ProtocolTest : public QObject {
    Q_OBJECT

private slots:
    void takesTwoPeopleFromBlindPassesToARelease()
    {
        Desk desk;
        desk.propose(u"run"_s, {.sentences = {0}, .formulas = {u"G proposed"_s}});
        desk.close();
        const QTemporaryDir bensFolder;
        const QString copy = bensFolder.filePath(u"copy.countersign"_s);
        const QString review = desk.path(u"ben.countersign-review"_s);
        const QString answer = bensFolder.filePath(u"ada.countersign-review"_s);
        {
            Driver ada;
            ada.open(desk.path(), u"Ada"_s);
            ada.press("Ctrl+G Down Tab");
            ada.type(u"Advice is not a specification."_s);
            ada.press("Tab Tab Return");
            QCOMPARE(ada.state(0), CardState::None);
            write(ada, 0, "G(request -> F[0,3] pump_on)");
            write(ada, 1, "G(pump_on -> F valve_open)");
            write(ada, 1, "G(level <= 2m)");
            write(ada, 1, "G(alarm -> X !pump_on)");
            write(ada, 2, "G(pump_on -> lamp_lit)");
            ada.press("Ctrl+Return Return Ctrl+Shift+S");
            ada.type(u"Ben"_s);
            answerFileDialog(ada, "Return", copy);
            VERIFY_SHOWN(ada, "Give it to Ben"_L1);
        }
        {
            Driver ben;
            ben.window().open({copy});
            ben.settle();
            ben.press("Return");
            QCOMPARE(ben.session().view().viewer(), u"Ben"_s);
            VERIFY_SHOWN(ben, "Advice is not a specification."_L1);
            QVERIFY(!ben.navigator().queue().hasAny(Filter::All));
            write(ben, 0, "G(request -> F[0,3] running)");
            write(ben, 1, "G(running -> F valve_open)");
            write(ben, 1, "G(level < 2m)");
            write(ben, 1, "G(alarm -> F !running)");
            write(ben, 1, "G F filter_clean");
            ben.press("Ctrl+Return Return");
            VERIFY_SHOWN(ben, "The review of Ada is not in this copy yet."_L1);
            answerFileDialog(ben, "Ctrl+Shift+B", review);
        }
        {
            Driver ada;
            ada.open(desk.path(), u"Ada"_s);
            answerFileDialog(ada, "Ctrl+M", review);
            VERIFY_SHOWN(ada, "The cross-check opens. 5 decisions by Ben."_L1);
            ada.press("Return Ctrl+2");
            const QAbstractItemModelTester tester(ada.visible<QListView>()->model());
            VERIFY_SHOWN(ada, "Not marked by all"_L1);
            ada.press("]");
            VERIFY_SHOWN(ada, "Names differ"_L1);
            ada.press("[ M");
            ada.type(u"That is advice."_s);
            ada.press("Return R 1");
            VERIFY_SHOWN(ada, "Names differ"_L1);
            ada.press("N Return");
            VERIFY_SHOWN(ada, "Yours allows more than Ben's."_L1);
            ada.press("2 Ctrl+Z");
            VERIFY_SHOWN(ada, "Yours allows more than Ben's."_L1);
            ada.press("2");
            VERIFY_SHOWN(ada, "Yours is stricter than Ben's."_L1);
            ada.press("E Ctrl+A");
            ada.type(u"G(alarm -> F[0,2] !pump_on)"_s);
            ada.press("Return");
            VERIFY_SHOWN(ada, "until the others countersign"_L1);
            answerFileDialog(ada, "Ctrl+Shift+B", answer);
        }
        {
            Driver ben;
            ben.open(copy, u"Ben"_s);
            ben.window().open({answer});
            ben.settle();
            ben.press("Return Ctrl+2");
            VERIFY_SHOWN(ben, "Ada rules for version 2."_L1);
            ben.press("A");
            VERIFY_SHOWN(ben, "That is advice."_L1);
            ben.press("A A");
            VERIFY_SHOWN(ben, "Nothing is disputed"_L1);
            answerFileDialog(ben, "Ctrl+Shift+B", review);
        }
        {
            Driver ada;
            ada.open(desk.path(), u"Ada"_s);
            answerFileDialog(ada, "Ctrl+M", review);
            ada.press("Return Ctrl+2");
            VERIFY_SHOWN(ada, "5 cards are agreed."_L1);
            ada.press("Ctrl+3");
            VERIFY_SHOWN(ada, "4 of 6 agree"_L1);
            ada.press("Ctrl+4");
            VERIFY_SHOWN(ada, "5 agreed"_L1);
            ada.press("N Return");
            VERIFY_SHOWN(ada, "5 specifications. Frozen"_L1);
        }

        desk.sitDown(u"Ada"_s);
        QStringList formulas;
        std::ranges::transform(desk.exported({}).records, std::back_inserter(formulas),
                               [](const Record& record) { return record.specification.formulas.join(u' '); });
        QCOMPARE(formulas,
                 (QStringList{u"G(request → F[0,3] pump_on)"_s, u"G(pump_on → F valve_open)"_s, u"G(level < 2m)"_s,
                              u"G(alarm → F[0,2] ¬pump_on)"_s, u"G(pump_on → lamp_lit)"_s}));
    }

    void offersToMergeAFurtherCopyAndToReturnTheReview()
    {
        Desk desk;
        desk.accept(0, u"G pump_on"_s);
        const auto send = [&desk](const QString& name) {
            must(writeProject(desk.path(name), must(Courier(desk.workspace()).packFor(u"Ben"_s))));
            return desk.path(name);
        };
        const QString first = send(u"first.countersign"_s);
        desk.finish();
        const QString second = send(u"second.countersign"_s);
        Driver ben;
        const auto openFile = [&ben] { return QFileInfo(ben.session().workspace().project().path()).fileName(); };
        ben.open(first, u"Ben"_s);
        ben.press("Ctrl+Return Return");

        ben.window().open({second});
        ben.settle();
        VERIFY_SHOWN(ben, "another copy of the project"_L1);
        ben.press("Return Return");

        QCOMPARE(openFile(), u"first.countersign"_s);
        QVERIFY(ben.navigator().record().roster().finished.contains(u"Ada"_s));
        ben.press("Ctrl+2");
        const auto buttons = ben.window().findChildren<QAbstractButton*>();
        QVERIFY(std::ranges::any_of(buttons, [](const QAbstractButton* button) {
            return button->isVisible() && button->text().startsWith("Return my review"_L1);
        }));

        ben.open(second, u"Ben"_s);
        ben.press("Alt+O");
        QTRY_COMPARE(openFile(), u"second.countersign"_s);
    }

    void showsHowFarTheComparisonHasCome()
    {
        Desk desk;
        desk.commit(addDocuments(desk.workspace(),
                                 must(loadDocuments({desk.write(u"valve.md"_s, "The valve opens.")})).documents));
        for (const QString& reviewer : {u"Ben"_s, u"Ada"_s}) {
            desk.sitDown(reviewer);
            for (const int document : {0, 1}) {
                desk.commit(finish(desk.view(), desk.view().documents()[document]));
            }
        }
        desk.close();
        Driver driver;
        driver.open(desk.path(), u"Ada"_s);
        driver.press("Ctrl+2");
        QStringList seen;
        connect(&driver.session(), &app::Session::settling, this, [&] {
            const auto* bar = driver.visible<QProgressBar>();
            seen << (bar ? u"%1/%2"_s.arg(bar->value()).arg(bar->maximum()) : QString());
        });

        driver.session().setReviewer(u"Ada"_s); // Everything is worked out anew.
        driver.settle();

        QCOMPARE(seen, QStringList(u"1/2"_s));
        VERIFY_SHOWN(driver, "Nothing is disputed"_L1);
    }

    void showsAChangedSentenceBesideItsOldFormula()
    {
        Desk desk(u"Climb to 15 m. Then land. Beep `<b>`twice."_s);
        desk.accept(0, u"F(height = 15m)"_s);
        desk.accept(2, u"F beeped"_s);
        desk.addVersion(u"Then land. Climb to 20 m."_s);
        desk.close();
        Driver driver;

        driver.open(desk.path(), u"Ada"_s);

        QCOMPARE(driver.navigator().sentence(), 1);
        QVERIFY(driver.shown().contains(QRegularExpression(u"Climb to <s[^>]*>15</s>&thinsp;<u[^>]*>20</u> m"_s)));
        VERIFY_SHOWN(driver, "F(height = 15m) Ada, before the change"_L1);
        driver.press("Ctrl+H");
        QVERIFY(driver.visible<QTextBrowser>()->toPlainText().contains("Beep <b>twice.\nF beeped"_L1));
        driver.press("Escape E Ctrl+A");
        driver.type(u"F(height = 20m)"_s);
        driver.press("Return 2");
        QCOMPARE(driver.state(1), CardState::Edited);
        QVERIFY(!driver.shown().contains("before the change"_L1));
    }
};

QTEST_MAIN(ProtocolTest)
#include "protocoltest.moc"
