#include "core/base/files.h"
#include "core/review/runs.h"
#include "core/tables/writing.h"
#include "tests/support/desk.h"
#include "tests/support/driver.h"
#include "tests/support/testing.h"

#include <QPlainTextEdit>
#include <QTableWidget>

using namespace core;

namespace {

void openWith(Driver& driver, Desk& desk)
{
    desk.close();
    driver.open(desk.path(), u"Ada"_s);
}

void chooseForImport(Driver& driver, const QString& path)
{
    driver.press("Ctrl+I");
    driver.type(path);
    driver.press("Return");
}

} // namespace

class ExchangeWindowTest : public QObject {
    Q_OBJECT

private slots:
    void previewsASheetAndImportsItAsAPass()
    {
        Desk desk;
        Driver driver;
        const std::array tables
            = {Table{u"notes"_s, {u"text"_s}, {{u"Nothing of use is here."_s}}},
               Table{u"mine"_s,
                     {u"text"_s, u"draft"_s, u"final"_s},
                     {{u"Then the valve opens."_s, u"F a"_s, u"F valve_open"_s}, {u"<b>Cats purr.</b>"_s}}}};
        const QString path = desk.write(u"book.xlsx"_s, must(writeXlsx(tables)));
        openWith(driver, desk);

        chooseForImport(driver, path);
        VERIFY_SHOWN(driver, "0 to import, 1 unmatched"_L1);
        driver.press("Alt+S Down");
        VERIFY_SHOWN(driver, "1 to import, 1 unmatched"_L1);
        QCOMPARE(driver.visible<QPlainTextEdit>()->toPlainText(),
                 u"• book.xlsx:3: no sentence matches: <b>Cats purr.</b>"_s);
        const auto* table = driver.visible<QTableWidget>();
        QCOMPARE(table->item(0, 2)->text(), u"F valve_open"_s);
        QCOMPARE(table->horizontalHeaderItem(1)->text(), u"B (draft)\n→ Formulas"_s);
        driver.press("Alt+F Down Alt+A Down Return");

        VERIFY_SHOWN(driver, "1 imported, 1 unmatched"_L1);
        driver.press("Esc");
        const app::Session& session = driver.session();
        const DocumentRecord& document = session.view().documents().front();
        QCOMPARE(readCard(session.view(), session.glossary(), document, 1).work.specification.formulas,
                 QStringList(u"F valve_open"_s));
        QVERIFY(document.roster().finished.contains(u"Ada"_s));
        driver.press("Ctrl+Z");
        QCOMPARE(driver.state(1), CardState::None);
    }

    void makesADocumentOfPairsAndUndoesItAtOnce()
    {
        Desk desk;
        Driver driver;
        const QString path = desk.write(u"weather.txt"_s, "It never rains.;G !rain\nIt never snows.;G !snow\n");
        openWith(driver, desk);

        chooseForImport(driver, path);
        driver.press("Alt+I End");
        VERIFY_SHOWN(driver, "new document weather: 2"_L1);
        driver.press("Return");

        VERIFY_SHOWN(driver, "2 imported, 0 unmatched"_L1);
        QCOMPARE(driver.navigator().record().name(), u"weather"_s);
        driver.press("Ctrl+Z");
        QCOMPARE(driver.session().view().documents().size(), 1);
        QCOMPARE(runNames(driver.session().view()), QStringList());
    }

    void recordsGoToTheDocumentsThatTheyName()
    {
        Desk desk;
        Driver driver;
        desk.commit(
            desk.workspace().addition(u"fan"_s, must(parseDocument(u"The fan turns."_s, DocumentFormat::Markdown))));
        const QString path = desk.write(
            u"both.csv"_s,
            "document,sentence,formula\nmanual,Then the valve opens.,F open\nfan,The fan turns.,G turns\n");
        openWith(driver, desk);

        chooseForImport(driver, path);
        VERIFY_SHOWN(driver, "2 to import, 0 unmatched"_L1);
        driver.press("Return");

        VERIFY_SHOWN(driver, "2 imported, 0 unmatched"_L1);
        QCOMPARE(driver.session().queue(1).at(0), CardState::Open);
    }

    void saysWhatAFormatLeavesOutBeforeItWrites()
    {
        Desk desk;
        Driver driver;
        desk.accept(0, u"G(request → F[0,3] runs)"_s);
        desk.accept(1, u"G(open → O runs)"_s);
        openWith(driver, desk);

        driver.press("Ctrl+Shift+E Down Alt+A Down Down Down");
        VERIFY_SHOWN(driver, "Only the ground truth and releases"_L1);
        driver.press("Down");
        VERIFY_SHOWN(driver, "1 left out"_L1);
        QVERIFY(driver.visible<QPlainTextEdit>()->toPlainText().contains(u"Spot has no operators of the past"));
        driver.press("Return");
        driver.type(driver.path(u"rules"_s));
        driver.press("Return");

        VERIFY_SHOWN(driver, "Exported to"_L1);
        QVERIFY(must(readFile(driver.path(u"rules.ltl"_s))).startsWith("G(request -> F[0:3](runs)) /*"));
    }
};

QTEST_MAIN(ExchangeWindowTest)
#include "core/documents/reader.h"
#include "exchangewindowtest.moc"
