#include "core/review/projectprompts.h"
#include "tests/extraction/scriptedmodel.h"
#include "tests/support/driver.h"
#include "tests/support/testing.h"

#include <QApplication>
#include <QClipboard>
#include <QSettings>

using namespace core;

namespace {

void openDesk(Driver& driver, Desk& desk)
{
    desk.close();
    driver.open(desk.path(), u"Ada"_s);
}

void chooseServer(Driver& driver, const ReplayServer& server)
{
    driver.press("Alt+A Ctrl+A");
    driver.type(server.baseUrl());
    driver.press("Alt+M");
    driver.type(u"small"_s);
}

} // namespace

class ExtractWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aFirstDocumentShowsHighlightsWithNoSetUp()
    {
        const Desk desk;
        Driver driver;
        QSettings().remove(app::rulesFirstSetting);
        driver.open(desk.write(u"gate.md"_s, "When the badge is valid, the gate shall open within 5 seconds."),
                    u"Ada"_s);

        VERIFY_SHOWN(driver, "not from a model"_L1);
        VERIFY_SHOWN(driver, rulesRunName());
        QCOMPARE(driver.work().specification.formulas.size(), 1);
    }

    void saysWhereTheTextGoesAndPoolsModels()
    {
        const ReplayServer server{ScriptedModel()};
        Desk desk(valves(2));
        Driver driver;
        openDesk(driver, desk);
        driver.press("Ctrl+E");
        chooseServer(driver, server);
        VERIFY_SHOWN(driver, "goes to small at 127.0.0.1"_L1);
        driver.press("Alt+S");
        driver.type(u"large"_s);
        VERIFY_SHOWN(driver, "About 12 requests"_L1);
        QVERIFY(server.requests().empty());

        driver.press("Return");

        VERIFY_SHOWN(driver, "400 tokens in and 80 out"_L1);
        VERIFY_SHOWN(driver, "pool/large 3/3"_L1);
    }

    void carriesPromptsByTheClipboard()
    {
        Desk desk(valves(2));
        Driver driver;
        openDesk(driver, desk);
        driver.press("Ctrl+E Alt+P End Up Alt+2 Alt+P Down Down Return");
        auto* tray = driver.window().findChild<QDialog*>();
        QVERIFY(tray && tray->isVisible());
        const auto press = [&](Qt::Key key) {
            tray->activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(tray));
            QTest::keyClick(tray->windowHandle(), key, Qt::ControlModifier);
        };

        VERIFY_SHOWN(driver, "pass 1"_L1);
        press(Qt::Key_C);
        press(Qt::Key_V);
        VERIFY_SHOWN(driver, "The clipboard holds no reply"_L1);
        QApplication::clipboard()->setText(u"The wrong thing"_s);
        press(Qt::Key_V);
        for (const char* title : {"pass 1. The reply holds no list", "Converting"}) {
            VERIFY_SHOWN(driver, QLatin1String(title));
            press(Qt::Key_C);
            QApplication::clipboard()->setText(ScriptedModel().answer(QApplication::clipboard()->text()));
            press(Qt::Key_V);
        }

        VERIFY_SHOWN(driver, "2 sentences marked, 2 formulas"_L1);
        QTRY_VERIFY(!driver.window().findChild<QDialog*>());
    }

    void asksAgainWithAHint()
    {
        const ReplayServer server{ScriptedModel()};
        Desk desk(valves(1));
        desk.propose(u"earlier"_s, {.sentences = {0}, .formulas = {u"F closed"_s}});
        Driver driver;
        openDesk(driver, desk);
        driver.press("H");
        driver.type(u"It always holds"_s);
        chooseServer(driver, server);
        VERIFY_SHOWN(driver, "goes to small at 127.0.0.1"_L1);
        driver.press("Return");

        VERIFY_SHOWN(driver, "The answer is on the card"_L1);
        driver.press("2");
        QCOMPARE(driver.work().specification.formulas, QStringList{u"G closed"_s});
        QVERIFY(server.requests().at(0).prompt().contains("It always holds"_L1));
    }

    void anUnsupportedFormulaCanBeTaken()
    {
        Desk desk;
        VERIFY_OK(desk.import({Party::Role::Run, u"run"_s}, "Here: [{formula: 'G wings_folded'}]"));
        Driver driver;
        openDesk(driver, desk);
        driver.press("Down Ctrl+Shift+R Alt+P");
        QTRY_COMPARE(driver.work().specification.formulas, QStringList{u"G wings_folded"_s});
        QCOMPARE(driver.state(1), CardState::Open);
    }

    void editsAPromptAndUndoesIt()
    {
        Desk desk;
        Driver driver;
        openDesk(driver, desk);
        driver.press("Ctrl+Shift+M Tab Ctrl+A");
        driver.type(u"Be brisk."_s);
        driver.press("Alt+S");
        VERIFY_SHOWN(driver, "needs {{guidance}}"_L1);
        driver.press("Alt+P Tab");
        driver.type(u"{{guidance}} {{document}}"_s);
        driver.press("Alt+S");
        QTRY_VERIFY(promptsOf(driver.session().view()).value(Prompt::Marking).startsWith("Be brisk."_L1));
        driver.settle();
        driver.press("Ctrl+Z");
        QVERIFY(promptsOf(driver.session().view()).isEmpty());
    }
};

QTEST_MAIN(ExtractWindowTest)
#include "extractwindowtest.moc"
