#include "app/release/matrixview.h"
#include "app/release/textlist.h"
#include "tests/release/scene.h"
#include "tests/support/driver.h"
#include "tests/support/testing.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QComboBox>

using namespace core;

namespace {

void open(Driver& driver, Desk& desk, const QString& reviewer = u"Ada"_s)
{
    desk.close();
    driver.open(desk.path(), reviewer);
}

QAbstractItemModel* modelOf(const Driver& driver, const QString& listName)
{
    const auto lists = driver.top()->findChildren<app::TextList*>();
    return (*std::ranges::find(lists, listName, &QWidget::accessibleName))->model();
}

QStringList columnOf(const Driver& driver, const QString& listName, int column)
{
    const QAbstractItemModel* model = modelOf(driver, listName);
    QStringList texts;
    for (int row = 0; row < model->rowCount(); ++row) {
        texts << model->index(row, column).data().toString();
    }
    return texts;
}

} // namespace

class ReleasePagesTest : public QObject {
    Q_OBJECT

private slots:
    void emptyPagesSayWhatToDo();
    void cellsOpenTheirSentences();
    void choosesPairsAndDocuments();
    void waivesFreezesAndUndoes();
    void comparesAndFilters();
    void exportsTheChosenRelease();
};

void ReleasePagesTest::emptyPagesSayWhatToDo()
{
    Desk desk;
    review(desk, u"Ben"_s, {{{0}, Category::PostAction, {u"G secret"_s}}});
    Driver driver;
    open(driver, desk);
    QVERIFY(driver.window().findChildren<app::TextList*>().isEmpty());

    driver.press("Ctrl+3");
    VERIFY_SHOWN(driver, u"manual: Finished by Ben. Waiting for Ada."_s);
    driver.press("S J Ctrl+4");
    VERIFY_SHOWN(driver, u"0 agreed, waiting for Ada."_s);
    VERIFY_SHOWN(driver, u"A specification enters it when"_s);
    driver.press("N W C J Return");
    QCOMPARE(driver.top(), &driver.window());
    QVERIFY(!driver.shown().contains("secret"_L1));

    driver.press("Ctrl+Return Return Ctrl+3");
    VERIFY_SHOWN(driver, u"5 of 6 agree"_s);
}

void ReleasePagesTest::cellsOpenTheirSentences()
{
    Desk desk;
    reviewPump(desk);
    Driver driver;
    open(driver, desk);

    driver.press("Ctrl+3");
    VERIFY_SHOWN(driver, u"Now 2 agreed, 3 disputed."_s);
    VERIFY_SHOWN(driver, u"5 of 6 agree; kappa is 0.571."_s);
    VERIFY_SHOWN(driver, u"Ada did not mark it"_s);
    const QString sentences = u"The sentences of the cell"_s;
    const QAbstractItemModelTester tester(modelOf(driver, sentences));
    QCOMPARE(columnOf(driver, sentences, 0), QStringList(u"The lamp is lit while the pump runs."_s));
    driver.press("Up");
    QCOMPARE(columnOf(driver, sentences, 0).size(), 4);
    driver.press("Right");
    VERIFY_SHOWN(driver, u"No sentence is in this cell"_s);

    driver.press("Return C");
    QCOMPARE(columnOf(driver, sentences, 0), QStringList(u"Then the valve opens."_s));
    driver.press("Ctrl+C");
    QVERIFY(QGuiApplication::clipboard()->text().contains("\nSelection\t6\t0.833\t0.571\t-0."_L1));
    driver.press("F");
    VERIFY_SHOWN(driver, u"G(alarm → X ¬pump_on)"_s);
    driver.press("Return Return");
    QCOMPARE(driver.navigator().sentence(), 3);
    QVERIFY(driver.card().isVisible());

    // Ada gives in, which settles the dispute and leaves the figures.
    const Specification bens{{3}, Category::StateChange, {u"G(alarm → F ¬pump_on)"_s}};
    app::Session& session = driver.session();
    VERIFY_OK(session.apply({},
                            decide(session.view(), session.glossary(), driver.navigator().record(),
                                   {.verdict = Kind::Edit, .specification = bens})));
    driver.press("Ctrl+3");
    VERIFY_SHOWN(driver, u"Now 3 agreed, 2 disputed."_s);
    VERIFY_SHOWN(driver, u"3 of 4 agree; kappa is 0.692."_s);
}

void ReleasePagesTest::choosesPairsAndDocuments()
{
    Desk desk;
    reviewPump(desk);
    review(desk, u"<b>Cy"_s, {{{4}, Category::PostAction, {u"F clean"_s}}});
    desk.commit(desk.workspace().addition(u"annex"_s, desk.document().content()));
    Driver driver;
    open(driver, desk);

    driver.press("Ctrl+3");
    VERIFY_SHOWN(driver, u"Cohen's kappa is for two reviewers"_s);
    QVERIFY(!driver.visible<app::MatrixView>());
    driver.press("P");
    VERIFY_SHOWN(driver, u"<b>Cy in the rows, Ada in the columns"_s);
    driver.press("P");
    VERIFY_SHOWN(driver, u"<b>Cy in the rows, Ben in the columns"_s);
    driver.press("P");
    VERIFY_SHOWN(driver, u"Ada in the rows, Ben in the columns"_s);
    QCOMPARE(columnOf(driver, u"Documents, with their kappas"_s, 1).join(u'|'), u"0.571|0.571|none yet"_s);
    driver.press("J J");
    VERIFY_SHOWN(driver, u"There are no figures for this document. Not begun."_s);
    driver.press("K");
    VERIFY_SHOWN(driver, u"5 of 6 agree"_s);
}

void ReleasePagesTest::waivesFreezesAndUndoes()
{
    Desk desk;
    importTruth(desk, u"R4"_s, 4, u"G(dirty → dirty)"_s);
    reviewPump(desk);
    Driver driver;
    open(driver, desk);

    driver.press("Ctrl+4");
    VERIFY_SHOWN(driver, u"1 specification blocks a release"_s);
    QCOMPARE(columnOf(driver, u"Specifications"_s, 0).join(u' '), u"Blocks Agreed Agreed"_s);
    driver.press("N");
    VERIFY_SHOWN(driver, u"It cannot be frozen yet"_s);
    driver.press("Esc W Return");
    VERIFY_SHOWN(driver, u"A waiver needs a reason"_s);
    driver.type(u"As published"_s);
    driver.press("Return");
    VERIFY_SHOWN(driver, u"Waived by Ada"_s);
    driver.press("Home");
    VERIFY_SHOWN(driver, u"Proposed by the run fast"_s);
    QCOMPARE(columnOf(driver, u"Specifications"_s, 0).join(u' '), u"Agreed Agreed Waived"_s);

    driver.press("N");
    driver.type(u"paper"_s);
    driver.press("Return");
    VERIFY_SHOWN(driver, u"3 specifications. Frozen by Ada"_s);
    const Release release = must(readRelease(driver.session().workspace(), u"paper"_s));
    VERIFY_SHOWN(driver, release.info.hash);
    driver.press("End");
    VERIFY_SHOWN(driver, u"As published"_s);

    // The key works while a release is in sight, and turns to what it would freeze.
    driver.press("N");
    VERIFY_SHOWN(driver, u"The release will hold 3 specifications"_s);
    driver.press("Esc");
    VERIFY_SHOWN(driver, u"The review stands at"_s);
    driver.press("W Return");
    VERIFY_SHOWN(driver, u"1 specification blocks a release"_s);
    driver.press("Ctrl+Z Ctrl+Z");
    QVERIFY(releasesOf(driver.session().view()).empty());
    VERIFY_SHOWN(driver, u"Waived by Ada"_s);
}

void ReleasePagesTest::comparesAndFilters()
{
    Desk desk;
    importTruth(desk, u"R0"_s, 0, u"G(request → F[0,5] running)"_s);
    importTruth(desk, u"R1"_s, 1, u"F open"_s);
    freezeAs(desk.workspace(), u"v1"_s);
    importTruth(desk, u"R0"_s, 0, u"G(request → F[0,3] running)"_s);
    importTruth(desk, u"R2"_s, 2, u"G(level ≤ 2m)"_s);
    Driver driver;
    open(driver, desk);

    driver.press("Ctrl+4 C");
    VERIFY_SHOWN(driver, u"Since v1: 1 added, 0 removed, 1 changed, 1 unchanged."_s);
    VERIFY_SHOWN(driver, u"Changed: formula (now stricter)"_s);
    VERIFY_SHOWN(driver, u"F[0,5]"_s);
    driver.press("J");
    VERIFY_SHOWN(driver, u"2 specifications. Frozen"_s);
    driver.press("/");
    driver.type(u"valve opens"_s);
    QCOMPARE(columnOf(driver, u"Specifications"_s, 2), QStringList(u"F open"_s));
    driver.press("Return Return");
    QCOMPARE(driver.navigator().sentence(), 1);
    QVERIFY(driver.card().isVisible());
}

void ReleasePagesTest::exportsTheChosenRelease()
{
    Desk desk;
    reviewPump(desk);
    freezeAs(desk.workspace(), u"first"_s);
    freezeAs(desk.workspace(), u"second"_s);
    Driver driver;
    open(driver, desk);

    driver.press("Ctrl+4 J J E");
    QVERIFY(driver.visible<QComboBox>()->currentText().contains("first"_L1));
    driver.press("Esc Ctrl+1 Ctrl+Shift+E");
    QVERIFY(!driver.visible<QComboBox>()->currentText().contains("first"_L1));
}

QTEST_MAIN(ReleasePagesTest)
#include "releasepagestest.moc"
