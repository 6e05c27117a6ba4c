#include "core/base/json.h"
#include "core/documents/reader.h"
#include "core/tables/writing.h"
#include "tests/support/commandline.h"
#include "tests/support/desk.h"
#include "tests/support/testing.h"

using namespace core;

namespace {

Party reviewer()
{
    return {Party::Role::Reviewer};
}

Result<Import> importFile(Desk& desk, const Party& party, const QString& path, const ImportChoices& choices = {},
                          int document = 0)
{
    const auto files = loadImportFiles({path});
    auto import = files ? prepareImport(desk.view(), document, party, *files, choices) : files.error();
    if (import) {
        desk.commit(import->change);
    }
    return import;
}

/// For each record its first two words, its category's number and its formulas.
QString outline(Desk& desk, const Party& party)
{
    QStringList lines;
    for (const Record& record : desk.exported(party).records) {
        lines << u"%1:%2:%3"_s.arg(record.text().section(u' ', 0, 1),
                                   QString::number(int(record.specification.category)),
                                   record.specification.formulas.join(u'+'));
    }
    return lines.join(u'/');
}

QString expertsWorkbook(const Desk& desk)
{
    const QStringList header = {u"index"_s, u"type"_s, u"text"_s, u"mtl"_s};
    const QString valve = u"Then the valve opens."_s;
    const QString alarm = u"An alarm stops the pump."_s;
    const std::array tables = {
        Table{u"1"_s, header, {{1.0, u"constraints"_s, valve}, {2.0, u"constraints"_s, alarm}}},
        Table{u"2"_s, header, {{1.0, u"constraints"_s, valve}}},
        Table{u"3"_s, header, {{1.0}, {2.0}}},
        Table{u"mtl"_s, header, {{1.0, u""_s, valve, u"F open"_s}, {2.0, u""_s, alarm, u"-"_s}}},
    };
    return desk.write(u"experts.xlsx"_s, must(writeXlsx(tables)));
}

} // namespace

class SheetsTest : public QObject {
    Q_OBJECT

private slots:
    void aRejectedRowIsNoProposal()
    {
        Desk desk;
        const Party run{Party::Role::Run, u"run"_s};
        const QString path = desk.write(u"graded.csv"_s,
                                        "sentence,formula,verdict\n"
                                        "Then the valve opens.,F open,accepted\n"
                                        "An alarm stops the pump.,G alarm,no\n");

        const Import import = must(importFile(desk, run, path));

        QCOMPARE(outline(desk, run), u"Then the:0:F open"_s);
        QCOMPARE(import.unmatched.filter(u"it was rejected"_s).size(), 1);
    }

    void readsSheetsAsPeopleTypeThem_data()
    {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const char* text) { QTest::newRow(name) << QByteArray(text); };
        row("clean",
            "sentence,category,formula\nThen the valve opens.,expected post action,F open\n"
            "The level never exceeds 2 m.,system constraint,G low\n");
        row("title, order and spelling",
            "Ada's pass;;\n\nLTL;Index;Text (copied);Catagory\nF open;1;Then the *valve* opens;Post Actions\n;2;;\n"
            "G low;3;- the level never exceeds 2 m;constrants\n");
        row("no header",
            "7\tThen the valve opens.\tF open\tpost action\n8\tThe level never exceeds 2 m.\tG low\tconstraint\n");
        row("unknown headers",
            "Satz,Art,Formel\nThen the valve opens.,post action,F open\nThe level never exceeds 2 m.,constraint,G "
            "low\n");
        row("a type of another kind and a repeated header",
            "type,category,text,mtl\nnote,post action,Then the valve opens.,F open\ntype,category,text,mtl\n"
            "text,constraint,The level never exceeds 2 m.,G low\n");
    }

    void readsSheetsAsPeopleTypeThem()
    {
        QFETCH(const QByteArray, text);
        Desk desk;
        const QString path = desk.write(u"pass.csv"_s, text);

        const auto import = importFile(desk, reviewer(), path);

        VERIFY_OK(import);
        QCOMPARE(import->warnings + import->unmatched, QStringList());
        QCOMPARE(outline(desk, reviewer()), u"Then the:3:F open/The level:2:G low"_s);
        QVERIFY(desk.document().roster().finished.contains(u"Ada"_s));
        QVERIFY(must(importFile(desk, reviewer(), path)).change.events.empty());
    }

    void placesPartsJoinedSentencesAndRepetitions()
    {
        Desk desk(u"Fans spin up slowly. Then stop.\n\nLamps glow when the door is open and the key is in.\n\n"
                  "Horns sound twice. Then stop.\n"_s);
        const QString path = desk.write(u"a.csv"_s,
                                        "line,text,verdict\n5-6,Then stop.,yes\n,when the door is open,no\n"
                                        ",Fans spin up slowly. Horns sound twice.,\n,Cats purr.,\n");
        const Import import = must(importFile(desk, reviewer(), path));

        QCOMPARE(import.unmatched, QStringList(path + ":5: no sentence matches: Cats purr."_L1));
        QCOMPARE(desk.card(0).work.specification.sentences, (std::vector{0, 3}));
        QCOMPARE(desk.state(1), CardState::None);
        QCOMPARE(desk.card(2).work.verdict, Kind::Reject);
        QCOMPARE(desk.card(4).work.verdict, Kind::Accept);
    }

    void readsATableByItsHeaderWhateverTheFileIsCalled()
    {
        Desk desk;
        const QString path = desk.write(u"a.txt"_s, "My pass\n\nText\tLTL\nThen the valve opens.\tF open\n");
        VERIFY_OK(importFile(desk, {Party::Role::Run, u"run"_s}, path));
        QCOMPARE(outline(desk, {Party::Role::Run, u"run"_s}), u"Then the:0:F open"_s);
    }

    void takesTheColumnsThatAreChosen()
    {
        Desk desk;
        const QString path = desk.write(
            u"a.csv"_s,
            "text,Quoted,mtl,Mine,type\nsee the manual for it,Then the valve opens.,F a,\"F(b\n& c)\",misc\n");
        const Import import = must(importFile(desk, reviewer(), path, {.columns = {u"text=quoted"_s, u"formula=D"_s}}));
        QCOMPARE(outline(desk, reviewer()), u"Then the:0:F(b & c)"_s);
        QVERIFY(import.warnings.join(u' ').contains(u"\"misc\", first in row 2"));
    }

    void badChoicesAndCellsChangeNothing_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("column");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no sentences") << QByteArray("a,b\n1,2\n") << "formula=" << "no column seems";
        QTest::newRow("no such column") << QByteArray("text\nx\n") << "formula=Z" << "no column \"Z\"";
        QTest::newRow("no such field") << QByteArray("text\nx\n") << "colour=A" << "colour=A";
        QTest::newRow("verdict") << QByteArray("text,verdict\nx,maybe\n") << "formula=" << "row 2: \"maybe\"";
    }

    void badChoicesAndCellsChangeNothing()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, column);
        QFETCH(const QString, cause);
        Desk desk;
        const auto import = importFile(desk, reviewer(), desk.write(u"a.csv"_s, text), {.columns = {column}});
        QVERIFY(!import);
        QVERIFY2(import.error().message.contains(cause), qPrintable(import.error().message));
    }

    void anEmptySheetWithdrawsNothing()
    {
        Desk desk;
        desk.accept(0, u"G fine"_s);
        const Import import = must(importFile(desk, reviewer(), expertsWorkbook(desk), {u"3"_s}));
        QVERIFY(import.change.events.empty() && import.warnings.front().contains(u"No row"));
    }

    void importsAWorkbookOnTheCommandLine()
    {
        Desk desk;
        expertsWorkbook(desk);
        desk.close();
        const auto run = [&](const char* rest) {
            return runCli(desk.path({}), "import project.countersign experts.xlsx --json "_L1 + QLatin1String(rest));
        };
        QVERIFY(run("--reviewer Ada").err.contains("1, 2, 3, mtl"));
        QCOMPARE(run("--reviewer Ada --sheet 4").status, 2);
        QCOMPARE(textOf(run("--reviewer Ada --sheet 1 --document manual").json(), "imported"), u"2"_s);
        QCOMPARE(textOf(run("--run second --sheet 2").json(), "imported"), u"1"_s);
        QVERIFY(run("--ground-truth").err.contains("1 row has no formula"));
        desk.sitDown(u"Ada"_s);
        QCOMPARE(outline(desk, reviewer()), u"Then the:2:/An alarm:2:"_s);
        QCOMPARE(outline(desk, {Party::Role::Run, u"second"_s}), u"Then the:2:"_s);
    }

    void theStudysWorkbooksImportAsTheyAre()
    {
        SKIP_WITHOUT_SHARED_DATA();
        Desk desk;
        const auto folders = QDir(sharedPath(u"study/documents"_s)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
        for (const QFileInfo& folder : folders) {
            desk.commit(desk.workspace().addition(folder.fileName(),
                                                  must(readDocument(folder.filePath() + "/sentences.json"_L1))));
        }
        int placed = 0;
        qsizetype listed = 0;
        for (const auto& [sheet, party] : {std::pair(u"union"_s, Party{Party::Role::Run, u"union"_s}),
                                           {u"mtl"_s, Party()},
                                           {u"1"_s, reviewer()},
                                           {u"2"_s, reviewer()}}) {
            desk.sitDown(sheet == u"2" ? u"Ben"_s : u"Ada"_s);
            for (const QFileInfo& folder : folders) {
                const auto import = importFile(desk, party, folder.filePath() + "/experts.xlsx"_L1, {sheet},
                                               desk.view().indexOf(documentId(folder.fileName())));
                VERIFY_OK(import);
                QVERIFY2(!import->warnings.join(u' ').contains(u"categories"), qPrintable(import->warnings.join(u' ')));
                placed += import->imported;
                listed += import->unmatched.size();
            }
        }
        const Json selection
            = runCli(desk.path({}), u"agreement project.countersign Ada Ben --json"_s).json()["selection"];
        const double kappa = selection["kappa"];
        qInfo() << placed << "rows placed," << listed << "listed; kappa" << kappa << "over"
                << textOf(selection, "items");
        QCOMPARE(folders.size(), 28);
        QVERIFY(placed >= 0.97 * double(placed + listed));
        QVERIFY(std::abs(kappa - 0.68) <= 0.03);
    }
};

QTEST_GUILESS_MAIN(SheetsTest)
#include "sheetstest.moc"
