#include "app/cardforecast.h"
#include "core/review/glossaryedits.h"
#include "tests/support/deskwindow.h"
#include "widgets/formulaeditor.h"
#include "widgets/timelineview.h"

#include <QTreeWidget>

using namespace core;

/// What the window does with the solver's answers, the glossary, patterns and scopes.
class CheckingTest : public DeskWindowTest {
    Q_OBJECT

    /// Each proposal comes from a run of its own.
    Driver& start(const std::vector<Specification>& proposals)
    {
        m_desk = std::make_unique<Desk>();
        int run = 0;
        for (const Specification& proposal : proposals) {
            m_desk->propose(u"run %1"_s.arg(++run), proposal);
        }
        openWindow();
        return *m_driver;
    }

    static Specification says(int sentence, const char* formula, const char* explanation = "")
    {
        return {.sentences = {sentence},
                .formulas = {QString::fromUtf8(formula)},
                .explanation = QLatin1String(explanation)};
    }

    QString formula() const { return m_driver->card().editor()->formulas().join(u';'); }

private slots:
    void readsAndChecksAsTheUserTypes()
    {
        Driver& driver
            = start({says(3, "G(A → X ¬P)", "A represents the alarm ringing, and P represents the pump running.")});
        VERIFY_SHOWN(driver, "Whenever the alarm"_L1);

        driver.press("L");
        QCOMPARE(formula(), u"G(alarm_ringing → X ¬pump_running)"_s);
        VERIFY_SHOWN(driver, "says the same as proposal 1, in other names."_L1);
        driver.press("E");
        driver.type(u" | true"_s);
        VERIFY_SHOWN(driver, "allows more than proposal 1"_L1);
        VERIFY_SHOWN(driver, "true whatever happens"_L1);
    }

    void theNextCardIsCheckedAheadUnlessItChanges()
    {
        Driver& driver = start({says(1, "G(started → F open)"), says(3, "G(alarm ∨ ¬alarm)")});
        app::Session& session = driver.session();
        app::CardForecast forecast(session, driver.navigator());
        const auto foreseen = [&](int sentence, const std::function<void()>& meanwhile) {
            forecast.begin();
            if (!QTest::qWaitFor([&] { return !forecast.isRunning(); }, 60'000)) {
                qFatal("The forecast did not end");
            }
            meanwhile();
            const DocumentRecord& document = driver.navigator().record();
            const Card card = readCard(session.view(), session.glossary(), document, sentence);
            return forecast.take({card, card.work, -1, document});
        };

        const auto analysis = foreseen(3, [] { });
        QVERIFY(analysis);
        QCOMPARE(analysis->checks.at(0).verdict, insight::Verdict::Tautology);
        QVERIFY(!foreseen(1, [] { }));
        QVERIFY(!foreseen(3, [&] { must(session.apply({}, setTime(session.glossary(), {u"2s"_s, u"s"_s}))); }));

        driver.press("U");
        VERIFY_SHOWN(driver, "true whatever happens"_L1);
    }

    void aNewStepSaysHowManyCardsItOpens()
    {
        Driver& driver = start({says(1, "G(started → X open)"), says(3, "G(alarm → F[0,2] stopped)"),
                                says(5, "G(running → F[0,2s] lit)")});
        app::Session& session = driver.session();
        for (const int sentence : {1, 3, 5}) {
            const DocumentRecord& document = driver.navigator().record();
            Decision decision = readCard(session.view(), session.glossary(), document, sentence).work;
            decision.verdict = Kind::Accept;
            must(session.apply({}, decide(session.view(), session.glossary(), document, decision)));
        }

        must(session.apply({}, setTime(session.glossary(), {u"10ms"_s})));

        VERIFY_SHOWN(driver, "2 cards that you had accepted are open again."_L1);
        driver.press("Ctrl+Z");
        QVERIFY(!driver.shown().contains("open again"_L1));
    }

    void mergingEntriesOfTwoUnitsSaysSoFirst()
    {
        Driver& driver = start({says(1, "G(heat > 60 → open)")});
        app::Session& session = driver.session();
        for (const auto& [name, unit] : {std::pair(u"heat"_s, u"degF"_s), {u"warmth"_s, u"degC"_s}}) {
            const logic::Entry entry{.name = name, .kind = logic::NameKind::Number, .unit = unit};
            must(session.apply({}, defineEntry(session.view(), session.glossary(), entry, {})));
        }

        driver.press("Ctrl+5 M");

        VERIFY_SHOWN(driver, "degF) differs from warmth"_L1);
    }

    void aChangedCellGetsANewVerdict()
    {
        Driver& driver = start({says(3, "G(alarm → stopped)")});
        widgets::TimelineView* view = driver.card().examples();
        const auto columns = view->panels().at(0).trace.columns;
        const int firing
            = int(std::ranges::find_if(columns, [](const auto& column) { return column.cells[0]; }) - columns.begin());
        QVERIFY(firing < std::ssize(columns));

        driver.click(view, view->cellRect({0, 1, firing}).center());
        QCOMPARE(view->panels().at(0).truth, reasoning::Truth::Fails);

        driver.press("E Tab Tab Tab Space");
        QCOMPARE(view->panels().at(0).truth, reasoning::Truth::Holds);
    }

    void anAnswerPicksBetweenTwoProposals()
    {
        Driver& driver = start({says(0, "G(request → F pump_on)"), says(0, "G(request → F[0,3] pump_on)")});
        VERIFY_SHOWN(driver, "allows more than proposal 2"_L1);

        driver.press("X");
        QCOMPARE(formula(), u"G(request → F[0,3] pump_on)"_s);
        driver.press("D");
        VERIFY_SHOWN(driver, "stricter than proposal 1"_L1);
        driver.press("Y");
        QCOMPARE(formula(), u"G(request → F pump_on)"_s);
    }

    void fixesManyCardsAsOneUndoStep()
    {
        Driver& driver = start({says(1, "started → F open"), says(3, "alarm → F stopped"), says(5, "running → lit")});
        driver.press("Shift+F");
        VERIFY_SHOWN(driver, "It fits 3 open cards"_L1);

        driver.press("Down Space Return");

        QCOMPARE(formula(), u"G(started → F open)"_s);
        driver.press("J");
        QCOMPARE(formula(), u"alarm → F stopped"_s);
        driver.press("J");
        QCOMPARE(formula(), u"G(running → lit)"_s);
        driver.press("Ctrl+Z");
        QCOMPARE(formula(), u"running → lit"_s);
        QVERIFY(!driver.session().history().next(History::Direction::Undo));
    }

    void addsTheDocumentsScope()
    {
        Driver& driver = start({says(3, "G(alarm → stopped)"), says(5, "G(running → lit)")});
        driver.press("I");
        driver.type(u"automatic"_s);
        driver.press("Return");
        QCOMPARE(formula(), u"G(automatic ∧ alarm → stopped)"_s);

        driver.press("J I I");
        QCOMPARE(formula(), u"G(automatic ∧ running → lit)"_s);
    }

    void writesAFormulaFromAPattern()
    {
        Driver& driver = start({});
        driver.press("P Down");
        for (const QString& blank : {u"request"_s, u"pump_on"_s, u"3s"_s}) {
            driver.press("Tab");
            driver.type(blank);
        }
        driver.press("Return");
        QCOMPARE(formula(), u"G(request → F[0,3s](pump_on))"_s);
    }

    void namesLinkCompleteRenameAndMerge()
    {
        Driver& driver = start({says(2, "G(water_level ≤ 2m)"), says(3, "G(alarm → tank_level > 1m)")});
        driver.press("G Return A");
        QCOMPARE(driver.session().glossary().entries().at(0).unit, u"m"_s);
        driver.press("G 2 Return E Shift+Return");
        driver.type(u"G 0 <= wat"_s);
        driver.press("Tab Esc");
        QCOMPARE(formula(), u"G(alarm → tank_level > 1m);G 0 ≤ water_level"_s);

        driver.press("Ctrl+5 Down E");
        driver.type(u"zlevel"_s);
        driver.press("Return Up M Return Ctrl+1");

        QCOMPARE(formula(), u"G(alarm → zlevel > 1m);G 0 ≤ zlevel"_s);
        driver.press("K");
        QCOMPARE(formula(), u"G(zlevel ≤ 2m)"_s);
        QCOMPARE(driver.state(2), CardState::Accepted);
        driver.press("Ctrl+Z Ctrl+Z");
        QCOMPARE(formula(), u"G(water_level ≤ 2m)"_s);
    }

    void aFindingAsksForAParametersValue()
    {
        Driver& driver = start({says(1, "G(started → F[0,OPEN_DELAY] open)")});
        const auto declare = [&] { return driver.shown().contains("Declare OPEN_DELAY"_L1); };
        QVERIFY(declare());

        driver.press("F");
        driver.type(u"4s"_s);
        driver.press("Return");

        QVERIFY2(!declare(), qPrintable(driver.shown()));
        QCOMPARE(driver.card().examples()->panels().size(), 2U);
        driver.press("Ctrl+Z");
        QVERIFY(driver.session().glossary().entries().isEmpty());
    }

    void aFixOfTheFormulaComesBeforeOneOfTheProject()
    {
        m_desk = std::make_unique<Desk>(u"The valve opens within 1 second of the start."_s);
        m_desk->propose(u"run"_s, says(0, "G(started → F[0,1ms] open)"));
        openWindow();
        VERIFY_SHOWN(*m_driver, "Press F: Write 1s for 1ms"_L1);

        m_driver->press("F");

        QCOMPARE(formula(), u"G(started → F[0,1s] open)"_s);
        QCOMPARE(m_driver->session().glossary().time(), logic::TimeSettings());
    }

    void aNewEnumerationHasTheOtherCardsValuesAndRoomForMore()
    {
        Driver& driver = start({says(1, "G(started → F state = FILLING)"), says(3, "G(state = FAULT → alarm)"),
                                says(5, "G(mode = ECO → lit)")});
        driver.press("F");
        VERIFY_SHOWN(driver, "always has one of these values"_L1);

        driver.press("Return");

        QCOMPARE(driver.session().glossary().entries().at(0).values.join(u' '), u"FILLING FAULT OTHER"_s);
        QVERIFY2(!driver.shown().contains("true whatever happens"_L1), qPrintable(driver.shown()));
    }

    void conflictsLinkToTheirCards()
    {
        Driver& driver = start({says(0, "G(request → F pump_on)"), says(3, "G(filling ∧ draining → alarm)")});
        driver.press("A A K Ctrl+6");
        VERIFY_SHOWN(driver, "Nothing was found among 2 accepted rules"_L1);

        driver.press("E");
        driver.type(u"G !(filling & draining)"_s);
        driver.press("Return");

        QVERIFY(driver.visible<QTreeWidget>()->topLevelItem(0)->text(0).contains("can never fire"_L1));
        driver.press("Return");
        QCOMPARE(driver.navigator().sentence(), 3);
        QVERIFY(driver.card().isVisible());
    }
};

QTEST_MAIN(CheckingTest)
#include "checkingtest.moc"
