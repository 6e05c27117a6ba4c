#include "core/tables/csv.h"
#include "core/tables/writing.h"
#include "core/tables/zip.h"
#include "tests/support/testing.h"
#include "tests/tables/peer.h"

#include <QTemporaryDir>

#include <rapidcheck.h>

using namespace core;

namespace {

/// "3:a|b/4:c|d", from the header on.
QString outline(const Sheet& sheet)
{
    QStringList rows;
    for (const SheetRow& row : std::span(sheet.rows).subspan(findHeader(sheet.rows))) {
        rows << QString::number(row.number) + u':' + row.cells.join(u'|');
    }
    return rows.join(u'/');
}

QString workbooks(const QString& command, const QString& path)
{
    return runPython({fixturePath(u"tables/workbooks.py"_s), command, path});
}

} // namespace

class TablesTest : public QObject {
    Q_OBJECT

private slots:
    void readsSeparatedText_data();
    void readsSeparatedText();
    void countsLines();
    void refusesBadFiles_data();
    void refusesBadFiles();
    void readsOtherProgramsWorkbooks();
    void keepsTextAsText();
    void readsBackWhatItWrites();
    void refusesWhatAWorkbookCannotHold();
    void namesColumns();
};

void TablesTest::readsSeparatedText_data()
{
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QString>("expected");
    const auto row = [](const char* name, const char* text, const char* expected) {
        QTest::newRow(name) << QByteArray(text) << QString::fromUtf8(expected);
    };
    row("commas", "a,b\n1,2", "1:a|b/2:1|2");
    row("semicolons and decimal commas", "a;b\r\n1,5;2,5\r\n", "1:a|b/2:1,5|2,5");
    row("tabs and prose", "a\tb\nx, y\tz\n", "1:a|b/2:x, y|z");
    row("bars", "a|b\n1|2\n", "1:a|b/2:1|2");
    row("declared", "sep=;\na,a;b\n1,1;2\n", "1:a,a|b/2:1,1|2");
    row("byte order mark", "\xEF\xBB\xBF\"a\",b\n", "1:a|b");
    row("quotes", "a,b\n\"x\n\"\"y\"\";\",5\" pipe\n", "1:a|b/2:x\n\"y\";|5\" pipe");
    row("tabs with no quoting", "a\tb\n\"On\" is lit\tc\n", "1:a|b/2:\"On\" is lit|c");
    row("title and empty rows", "Rules, v2\n\na;b;c\n\n1;2;3\n;;\n", "3:a|b|c/5:1|2|3");
    row("padded title", "Rules,,\nDate,today,\na,b,c\n1,2,3\n", "3:a|b|c/4:1|2|3");
    row("unnamed first column", ",a,b\n0,1,2\n1,3,4\n", "1:|a|b/2:0|1|2/3:1|3|4");
    row("sparse rows", "Title\na,b,c\n1,,\n2,,\n", "2:a|b|c/3:1/4:2");
    row("one column", "text\nStop; then go.\nLand.\nWait.\n", "1:text/2:Stop; then go./3:Land./4:Wait.");
    row("one column under a title", "Our rules\n\ntext\nLand now.\n", "3:text/4:Land now.");
    row("nothing", "\n\n", "");
}

void TablesTest::readsSeparatedText()
{
    QFETCH(const QByteArray, text);
    QFETCH(const QString, expected);
    const auto sheets = readSheets(text, u"table.csv"_s);
    VERIFY_OK(sheets);
    QCOMPARE(outline(sheets->front()), expected);
}

void TablesTest::countsLines()
{
    const auto rows = firstRows("\"a\r\nb\",c\r\n\r\nd,e\r\n\"cut", ',');
    QCOMPARE(rows.size(), 2U);
    QCOMPARE(rows[1].number, 3);
    QCOMPARE(rows[1].line, 4);
}

void TablesTest::refusesBadFiles_data()
{
    QTest::addColumn<QString>("name");
    QTest::addColumn<QByteArray>("bytes");
    QTest::addColumn<QString>("cause");
    const QByteArray book = *writeXlsx(std::array{Table{u"One"_s, {u"a"_s}}});
    QByteArray changed = book;
    changed[changed.indexOf("xl/worksheets/sheet1.xml") + 60] ^= 1;
    const QByteArray compound = "\xD0\xCF\x11\xE0";
    QTest::newRow("open quote") << "a.csv" << QByteArray("a,b\n1,2\n\"x,3\n4,5\n") << "line 3";
    QTest::newRow("too many cells") << "a.csv" << QByteArray(maxCells + 1, ',') + "x\n" << "limit";
    QTest::newRow("empty") << "a.xlsx" << QByteArray() << "damaged";
    QTest::newRow("cut off") << "a.xlsx" << book.first(book.size() / 2) << "cut off";
    QTest::newRow("changed") << "a.xlsx" << changed << "damaged";
    QTest::newRow("old") << "a.xlsx" << compound << "Office 97";
    QTest::newRow("encrypted") << "a.xlsx"
                               << compound + QByteArray("E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0a\0c\0k\0a\0g\0e\0", 32)
                               << "encrypted";
}

void TablesTest::refusesBadFiles()
{
    QFETCH(const QString, name);
    QFETCH(const QByteArray, bytes);
    QFETCH(const QString, cause);
    const auto sheets = readSheets(bytes, name);
    QVERIFY(!sheets);
    QVERIFY2(sheets.error().message.contains(cause), qPrintable(sheets.error().message));
}

void TablesTest::readsOtherProgramsWorkbooks()
{
    SKIP_WITHOUT_PEER(u"python/bin/python"_s);
    const QTemporaryDir folder;
    QCOMPARE(workbooks(u"write"_s, folder.path()), QString());
    for (const QString& name : {u"book.xlsx"_s, u"book.ods"_s}) {
        const auto sheets = readSheets(folder.filePath(name));
        VERIFY_OK(sheets);
        QCOMPARE(sheets->size(), 2U);
        QCOMPARE(sheets->front().name, u"Rules & more"_s);
        QCOMPARE(outline(sheets->front()), u"3:%1/4:%1"_s.arg(u"one\ntwo  three||same|same|1.1|TRUE|2024-01-02"));
        QVERIFY(sheets->back().rows.empty());
    }
    QCOMPARE(readSheets(folder.filePath(u"huge.ods"_s)).error().code, ErrorCode::TooLarge);

    auto archive = ZipArchive::open(*readFile(folder.filePath(u"zeros.zip"_s)), u"zeros.zip"_s, 1 << 20);
    VERIFY_OK(archive);
    QCOMPARE(archive->names(), QStringList({u"a"_s, u"b"_s}));
    QCOMPARE(archive->read(u"a"_s)->size(), 600'000);
    QCOMPARE(archive->read(u"b"_s).error().code, ErrorCode::TooLarge);
}

void TablesTest::keepsTextAsText()
{
    const Table table{u"One"_s, {u"a"_s, u"b"_s, u"c"_s}, {{u"=1+1"_s, u"007"_s, -0.5}}};
    QCOMPARE(writeCsv(table), QByteArray("\xEF\xBB\xBF") + "a,b,c\r\n'=1+1,007,-0.5\r\n");
    SKIP_WITHOUT_PEER(u"python/bin/python"_s);
    const QTemporaryDir folder;
    VERIFY_OK(writeFile(folder.filePath(u"a.xlsx"_s), *writeXlsx({&table, 1})));
    QCOMPARE(workbooks(u"read"_s, folder.filePath(u"a.xlsx"_s)),
             QString::fromUtf8("[[\"s\",\"=1+1\"],[\"s\",\"007\"],[\"n\",-0.5]]"));
}

void TablesTest::readsBackWhatItWrites()
{
    const QStringList pieces = u"=/'/-/@/\"/,/;/|/\t/\n/ /_x0041_/_x/\x01/</&/→/𝔾/1.10/a"_s.split(u'/');
    QVERIFY(rc::check([&] {
        Table table{u"One"_s, {u"a"_s, u"b"_s, u"c"_s}};
        QStringList cells;
        for (int column = 0; column < 2; ++column) {
            QString text;
            for (int count = *rc::gen::inRange(0, 8); count > 0; --count) {
                text += pieces[*rc::gen::resize(100, rc::gen::inRange<qsizetype>(0, pieces.size()))];
            }
            cells << text;
        }
        cells << u"end"_s;
        table.rows = {{cells.begin(), cells.end()}};
        RC_ASSERT(readSheets(writeCsv(table), u"a.csv"_s)->front().rows.back().cells == cells);
        RC_ASSERT(readSheets(*writeXlsx({&table, 1}), u"a.xlsx"_s)->front().rows.back().cells == cells);
    }));
}

void TablesTest::refusesWhatAWorkbookCannotHold()
{
    const auto tooLong = writeXlsx(std::array{Table{u"One"_s, {u"a"_s}, {{QString(40'000, u'x')}}}});
    QVERIFY(!tooLong && tooLong.error().message.contains(u"A2"));
    QVERIFY(!writeXlsx(std::array{Table{u"a/b"_s}}));
}

void TablesTest::namesColumns()
{
    QCOMPARE(columnLetters(0) + columnLetters(25) + columnLetters(26) + columnLetters(16383), u"AZAAXFD"_s);
}

QTEST_GUILESS_MAIN(TablesTest)
#include "tablestest.moc"
