#include "app/discover/concepttab.h"

#include "core/base/files.h"
#include "tests/concepts/scenes.h"
#include "tests/support/desk.h"
#include "tests/support/driver.h"
#include "tests/support/testing.h"

#include <QAbstractItemModelTester>
#include <QPlainTextEdit>
#include <QTreeView>

using namespace core;

namespace {

class Scene {
public:
    Desk desk;
    Driver driver;

    /// Fills the tab in by keyboard, and leaves the focus on the kind of separation.
    explicit Scene(const QByteArray& moreAxioms = {})
    {
        desk.close();
        driver.open(desk.path(), u"Ada"_s);
        driver.press("Ctrl+9 Alt+2");
        for (const QString& text :
             {desk.write(u"fleet.ttl"_s, *readFile(fleetPath()) + moreAxioms), u"ant, bee"_s, u"crow, dove"_s}) {
            driver.type(text);
            driver.press("Tab");
        }
    }

    app::ConceptTab& tab() const { return *driver.visible<app::ConceptTab>(); }

    const discovery::Report& after(const char* keys)
    {
        driver.press(keys);
        std::ignore = QTest::qWaitFor([&] { return !tab().isRunning(); }, 20'000);
        return tab().report();
    }

    template <typename Widget>
    Widget& named(const QString& name) const
    {
        const auto all = tab().findChildren<Widget*>();
        return **std::ranges::find(all, name, &QWidget::accessibleName);
    }
};

} // namespace

class ConceptTabTest : public QObject {
    Q_OBJECT

private slots:
    void learnsAndSavesForReview()
    {
        Scene scene;
        QVERIFY2(scene.after("F5").isFound(), qPrintable(scene.driver.shown()));
        const QString found = scene.tab().report().best()->candidate;
        scene.driver.press("Ctrl+S Return");
        QCOMPARE(scene.driver.work().specification.kind, SpecificationKind::Concept);
        QCOMPARE(scene.driver.work().specification.text, found);
    }

    void showsWhatATypedConceptGetsWrong()
    {
        Scene scene;
        QAbstractItemModel* examples = scene.named<QTreeView>(u"The examples"_s).model();
        const QAbstractItemModelTester tester(examples);
        scene.driver.press("Down Down F2");
        VERIFY_SHOWN(scene.driver, "Closed world: what is not known"_L1);
        scene.driver.type(u"Copter"_s);

        QVERIFY(!scene.after("Return").isFound());
        QCOMPARE(examples->rowCount(), 4);
        QCOMPARE(examples->index(0, 0).data().toString(), u"dove"_s);
        QCOMPARE(examples->index(0, 2).data().toString(), u"Wrong: holds"_s);
    }

    void listsTheAxiomsLeftOut()
    {
        Scene scene(":Drone owl:hasKey ( :mass ) .");
        QVERIFY(scene.after("F5").isFound());
        VERIFY_SHOWN(scene.driver, "rests on a part of the ontology"_L1);
        QVERIFY(scene.named<QPlainTextEdit>(u"Axioms left out"_s).toPlainText().contains("Drone owl:hasKey"_L1));
    }

    void saysThatTheOntologyIsInconsistent()
    {
        Scene scene(":ant a :Plane .");
        QCOMPARE(scene.after("F5").ending, discovery::Ending::Failed);
        VERIFY_SHOWN(scene.driver, "is inconsistent"_L1);
    }
};

QTEST_MAIN(ConceptTabTest)
#include "concepttabtest.moc"
