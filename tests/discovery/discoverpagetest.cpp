#include "app/discover/examplesview.h"
#include "app/discover/looptab.h"
#include "core/discovery/traces/marks.h"
#include "tests/discovery/samples.h"
#include "tests/support/desk.h"
#include "tests/support/driver.h"
#include "tests/support/testing.h"
#include "widgets/logs/plotview.h"
#include "widgets/pages/textfield.h"
#include "widgets/timelineview.h"

#include <QApplication>
#include <QScrollBar>
#include <QSettings>
#include <QTreeWidget>

using namespace core;
using discovery::Ending;

namespace {

class Scene {
public:
    Desk desk;
    Driver driver;

    void open()
    {
        desk.close();
        driver.open(desk.path(), u"Ada"_s);
    }

    void openTraces()
    {
        open();
        driver.press("Ctrl+9 Tab");
        driver.type(desk.write(u"runs.trace"_s, grantTraces));
    }

    app::LoopTab& tab() const { return *driver.visible<app::LoopTab>(); }

    const discovery::Report& after(const char* keys)
    {
        driver.press(keys);
        (void)QTest::qWaitFor([&] { return !tab().isRunning(); }, 20'000);
        return tab().report();
    }

    int roundsShown() const
    {
        for (const QTreeWidget* list : tab().findChildren<QTreeWidget*>()) {
            if (list->accessibleName() == "Rounds"_L1) {
                return list->topLevelItemCount();
            }
        }
        return -1;
    }
};

} // namespace

class DiscoverPageTest : public QObject {
    Q_OBJECT

private slots:
    void learnsFromAFileAndSavesForReview()
    {
        Scene scene;
        Driver& driver = scene.driver;
        scene.open();
        driver.press("Ctrl+9 F5");
        VERIFY_SHOWN(driver, "Choose a file of traces first."_L1);
        driver.press("Tab");
        driver.type(scene.desk.write(u"runs.trace"_s, grantTraces));

        const QString formula = scene.after("F5").best()->candidate;
        VERIFY_SHOWN(driver, "Found."_L1);
        driver.press("Ctrl+S Return");

        QVERIFY(driver.navigator().record().name().startsWith("Formula from runs.trace"_L1));
        QCOMPARE(driver.work().specification.formulas, {formula});
        driver.press("A");
        QCOMPARE(driver.session().queue(1).at(0), CardState::Accepted);
        driver.press("Ctrl+Z Ctrl+Z");
        QCOMPARE(driver.session().view().documents().size(), 1);
    }

    void eachSampleIsSolvedWithOneKey_data()
    {
        QTest::addColumn<QByteArray>("tab");
        QTest::addColumn<QString>("result");

        QTest::newRow("formula") << QByteArray("Alt+1") << u"G(start_pressed → F(door_locked))"_s;
        QTest::newRow("concept") << QByteArray("Alt+2") << u"Wrapped and (holds some Hollow)"_s;
        QTest::newRow("strategy") << QByteArray("Alt+3") << u"{lock, heat}"_s;
    }

    void eachSampleIsSolvedWithOneKey()
    {
        QFETCH(const QByteArray, tab);
        QFETCH(const QString, result);
        Scene scene;
        scene.open();
        scene.driver.press("Ctrl+9");
        scene.driver.press(tab.constData());

        const discovery::Report& report = scene.after("F12");

        QVERIFY2(report.isFound(), qPrintable(scene.driver.shown()));
        QVERIFY2(report.best()->candidate.contains(result), qPrintable(report.best()->candidate));
    }

    void theCandidateFieldGrowsWithWrappedText()
    {
        Scene scene;
        scene.open();
        scene.driver.press("Ctrl+9 F2");
        const auto* field = qobject_cast<widgets::TextField*>(QApplication::focusWidget());
        const int oneLine = field->height();

        scene.driver.type(u"request & "_s.repeated(25));

        QTRY_VERIFY(field->height() > oneLine);
        QTRY_COMPARE(field->verticalScrollBar()->maximum(), 0);
    }

    void plotsTheLogThatACandidateGetsWrongUnderTheProjectsNames()
    {
        Scene scene;
        scene.driver.window().presetReviewer(u"Ada"_s);
        scene.driver.press("Ctrl+T Ctrl+8 5 G B G Ctrl+9 F2");
        scene.driver.type(u"G !heater_on"_s);

        scene.after("Return");

        VERIFY_SHOWN(scene.driver, "Wrongly forbidden: good log cycle-041"_L1);
        QCOMPARE(scene.driver.visible<widgets::PlotView>()->picture()->lanes.front().label, u"heater_on"_s);
    }

    void verifiesWhatTheUserTypes()
    {
        Scene scene;
        scene.openTraces();
        scene.driver.press("F2");
        scene.driver.type(u"request -> F grant"_s);

        QCOMPARE(scene.after("Return").ending, Ending::Waiting);
        VERIFY_SHOWN(scene.driver, "The best candidate is that of round 1, with 2 wrong."_L1);
        QTRY_VERIFY(scene.driver.visible<widgets::TimelineView>());
        scene.driver.press("Ctrl+S");
        QCOMPARE(scene.driver.top(), &scene.driver.window());

        scene.driver.press("Home");
        scene.driver.type(u"G("_s);
        scene.driver.press("End");
        scene.driver.type(u")"_s);
        QVERIFY(scene.after("Return").isFound());
        QCOMPARE(scene.roundsShown(), 2);
    }

    void aWrongCandidateDoesNotReplaceWhatWasFound()
    {
        Scene scene;
        scene.openTraces();
        const QString found = scene.after("F5").best()->candidate;
        const int rounds = scene.roundsShown();
        scene.driver.press("F2");
        scene.driver.type(u"F grant"_s);

        QVERIFY(scene.after("Return").isFound());

        VERIFY_SHOWN(scene.driver, "That one is not verified."_L1);
        QCOMPARE(scene.roundsShown(), rounds + 1);
        scene.driver.press("Ctrl+S Return");
        QCOMPARE(scene.driver.work().specification.formulas, {found});
    }

    void showsAModelsRoundsLiveAndStops()
    {
        const ReplayServer server([calls = 0](const auto&) mutable {
            auto response = ReplayServer::completion(u"F heater_on"_s);
            response.delay = std::chrono::seconds(calls++ == 0 ? 0 : 60);
            return response;
        });
        Scene scene;
        QSettings().setValue("model/openai/address", server.baseUrl());
        QSettings().setValue("model/openai/name", u"scripted"_s);
        scene.openTraces();
        scene.driver.press("F3 2 Return");
        VERIFY_SHOWN(scene.driver, "With scripted at 127.0.0.1"_L1);
        scene.driver.press("F12");
        VERIFY_SHOWN(scene.driver, "Nothing goes to the model until you start."_L1);
        QVERIFY(!scene.tab().isRunning());
        QVERIFY(server.requests().empty());

        scene.driver.press("F5");
        QTRY_COMPARE(scene.roundsShown(), 1);
        QVERIFY(scene.tab().isRunning());

        QCOMPARE(scene.after("Escape").ending, Ending::Stopped);
        QCOMPARE(scene.tab().report().best()->candidate, u"F(heater_on)"_s);
    }

    void learnsFromCasesMarkedOnTheLogsPage()
    {
        Scene scene;
        const QString log
            = scene.desk.write(u"orders.csv"_s, "case,activity,cost\n1,order,9\n1,pay,\n2,order,1\n3,pay,8\n");
        scene.desk.commit(logs::addLogs(scene.desk.view(), scene.desk.path(), logs::sourcesAt({log}), {}));
        scene.open();
        scene.driver.press("Ctrl+8 5");
        QTRY_VERIFY(scene.driver.visible<app::ExamplesView>());
        scene.driver.press("Right");
        QTRY_COMPARE(scene.driver.visible<QTreeWidget>()->topLevelItem(0)->childCount(), 3);

        QCOMPARE(scene.after("Down G G B Ctrl+9 F5").best()->candidate, u"order"_s);

        scene.driver.press("Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+8 S");
        scene.driver.type(u"cost > 5"_s);
        QCOMPARE(scene.after("Return Ctrl+9 F5").best()->candidate, u"F(pay)"_s);
    }

    void fixesACardsFormulaFromDrawnTimelines()
    {
        Scene scene;
        scene.desk.propose(u"run"_s,
                           {.sentences = {0}, .formulas = {u"G(pump)"_s}, .atoms = {{u"pump"_s, u"It runs"_s}}});
        scene.open();

        // A copy of the good timeline, with the pump off at the first step, is good too.
        scene.driver.press("Shift+X");
        scene.driver.type(u"+"_s);
        const discovery::Report& report = scene.after("Space F5");

        QVERIFY2(report.isFound(), qPrintable(report.explanation));
        const QString fixed = report.best()->candidate;
        QVERIFY2(fixed != "G(pump)"_L1 && fixed.contains("pump"_L1), qPrintable(fixed));
        scene.driver.press("F8");
        QVERIFY(scene.driver.card().isVisible());
        QCOMPARE(scene.driver.work().specification.formulas, {fixed});
        QCOMPARE(scene.driver.work().specification.atoms.at(0).meaning, u"It runs"_s);
    }

    void showsAConceptOnItsCard()
    {
        Scene scene;
        scene.desk.propose(u"run"_s,
                           {.sentences = {0}, .kind = SpecificationKind::Concept, .text = u"hasChild some Person"_s});
        scene.open();
        VERIFY_SHOWN(scene.driver, "hasChild some Person"_L1);

        scene.driver.press("E");
        VERIFY_SHOWN(scene.driver, "cannot be edited here"_L1);
        scene.driver.press("A");
        QCOMPARE(scene.driver.state(0), CardState::Accepted);
    }
};

QTEST_MAIN(DiscoverPageTest)
#include "discoverpagetest.moc"
