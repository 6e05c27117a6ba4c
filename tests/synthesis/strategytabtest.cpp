#include "app/discover/strategytab.h"
#include "core/base/files.h"
#include "core/discovery/synthesis/solver.h"
#include "tests/support/desk.h"
#include "tests/support/driver.h"
#include "tests/support/testing.h"
#include "tests/synthesis/families.h"
#include "widgets/pages/textfield.h"
#include "widgets/strategies/transducerview.h"

#include <QApplication>
#include <QLineEdit>
#include <QTextBlock>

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
        driver.press("Ctrl+9 Alt+3");
    }

    /// Gives the path to the file dialog that the keys open.
    void choose(const char* keys, const QString& path)
    {
        driver.press(keys);
        driver.type(path);
        driver.press("Return");
    }

    const discovery::Report& after(const char* keys)
    {
        driver.press(keys);
        const auto* tab = driver.visible<app::StrategyTab>();
        (void)QTest::qWaitFor([&] { return !tab->isRunning(); }, 20'000);
        return tab->report();
    }
};

} // namespace

class StrategyTabTest : public QObject {
    Q_OBJECT

private slots:
    void solvesFilesStepsExportsAndSaves()
    {
        Scene scene;
        Driver& driver = scene.driver;
        scene.open();
        driver.press("F5");
        VERIFY_SHOWN(driver, "Give the formula"_L1);
        scene.desk.write(u"door.part"_s, ".inputs: knock\n.outputs: open");
        scene.choose("F7", scene.desk.write(u"door.ltlf"_s, "F open & G(open -> Y knock)"));
        QCOMPARE(scene.after("F5").ending, Ending::Impossible);

        scene.choose("Alt+Y", scene.desk.write(u"visits.txt"_s, "{}; {knock}; loop({})\nloop({knock})"));
        const QString strategy = scene.after("F5").best()->candidate;
        VERIFY_SHOWN(driver, "It starts in s0."_L1);
        driver.press("F8 F8");
        VERIFY_SHOWN(driver, "Not won yet."_L1);
        driver.press("F8");
        VERIFY_SHOWN(driver, "Won at step 3."_L1);
        VERIFY_SHOWN(driver, "So far: {}; {knock}; {open}"_L1);
        driver.press("Shift+F9 F9 Space F8 F8");
        VERIFY_SHOWN(driver, "Won at step 2."_L1);
        driver.press("Shift+F8");
        VERIFY_SHOWN(driver, "At step 1 "_L1);

        scene.choose("Alt+X Return", scene.desk.path(u"door"_s));
        QVERIFY(must(readFile(scene.desk.path(u"door.dot"_s))).startsWith("digraph"));
        driver.press("Ctrl+S Return");
        QCOMPARE(driver.work().specification.text, strategy);
    }

    void theSuggestedInputsHaveAStrategyAndAreKept()
    {
        Scene scene;
        Driver& driver = scene.driver;
        scene.open();
        const auto* formula = qobject_cast<widgets::TextField*>(QApplication::focusWidget());
        const QString suggested = formula->placeholderText().section("such as: "_L1, 1);
        driver.type(suggested);
        driver.press("Tab");
        driver.type(
            qobject_cast<QLineEdit*>(QApplication::focusWidget())->placeholderText().section("such as: "_L1, 1));
        const auto inkOfG
            = [formula] { return formula->document()->begin().layout()->formats().at(0).format.foreground().color(); };

        QVERIFY(scene.after("F5").isFound());
        VERIFY_SHOWN(driver, "From s0 to s0: "_L1);
        QCOMPARE(inkOfG(), widgets::Theme::light().accent.ink);

        driver.appearance().choose(app::Appearance::Choice::Dark);
        QVERIFY(scene.after("F12 Esc").isFound());
        QCOMPARE(inkOfG(), widgets::Theme::dark().accent.ink);
        QCOMPARE(formula->toPlainText(), suggested);
    }

    void replaysTheFailureOfATypedCandidate()
    {
        Scene scene;
        Driver& driver = scene.driver;
        scene.desk.accept(0, u"false"_s);
        scene.desk.accept(1, u"F(pump <-> full)"_s);
        scene.open();
        driver.press("Shift+F7 Return");
        VERIFY_SHOWN(driver, "Tick at least one"_L1);
        driver.press("Down Space Return");
        driver.type(u"full"_s);
        driver.press("F2");
        driver.type(u"off -> off {}"_s);

        QCOMPARE(scene.after("Return").best()->check.wrong, {u"loop({full})"_s});
        VERIFY_SHOWN(driver, "It starts in off."_L1);
        driver.press("F8 F8");
        VERIFY_SHOWN(driver, u"So far: {full}×2"_s);
        QCOMPARE(driver.visible<widgets::TransducerView>()->diagram().arrows.size(), 1);
    }

    void drawsAPartOfALargeTransducerWithoutOverlaps()
    {
        const auto problem = must(synthesis::pose(games::countdown(8)));
        const auto strategy = *solve(problem, {std::chrono::minutes(1)}).strategy;
        widgets::TransducerView view;
        for (const int state : {0, 1, 200}) {
            view.draw(strategy, problem.alphabet, {state});
            const widgets::Diagram& diagram = view.diagram();
            QVERIFY(diagram.nodeOf(state));
            QVERIFY(diagram.nodes.size() < strategy.states.size());
            QList<QRectF> boxes;
            std::ranges::transform(diagram.nodes, std::back_inserter(boxes), &widgets::Diagram::Node::box);
            std::ranges::transform(diagram.arrows, std::back_inserter(boxes), &widgets::Diagram::Arrow::box);
            for (const QRectF& box : boxes) {
                QVERIFY(QRectF({}, diagram.size).contains(box));
                QCOMPARE(std::ranges::count_if(boxes, [&](const QRectF& other) { return other.intersects(box); }), 1);
            }
        }
    }
};

QTEST_MAIN(StrategyTabTest)
#include "strategytabtest.moc"
