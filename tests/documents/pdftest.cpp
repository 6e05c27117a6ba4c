#include "core/documents/excerpt.h"
#include "tests/documents/outline.h"
#include "tests/documents/samples.h"

using namespace core;

namespace {

QByteArray manual()
{
    QList<PdfPage> pages = {
        PdfPage{{70, 100, "Contents", 14, true}}
            + pdfLines(70, 130, "1 Pump . . . . . . . . . 2\n1.1 Care . . . . . . . . 3"),
        PdfPage{{70, 710, "1 Pump", 14, true}} + pdfLines(70, 740, "The pump shall stop when the level in the main"),
        pdfLines(70, 100, "Storage Tank is above the upper mark. It runs.") + PdfPage{{70, 130, "1.1 Care", 10, true}}
            + pdfLines(80, 150, "\x95 Wipe it.\n\x95 Oil it."),
    };
    for (qsizetype index = 0; index < pages.size(); ++index) {
        pages[index] << PdfText{70, 40, "Pump manual, edition 4"}
                     << PdfText{260, 800, "Page " + QByteArray::number(index + 1) + " of 3"};
    }
    return makePdf(pages);
}

} // namespace

class PdfTest : public QObject {
    Q_OBJECT

private slots:
    void dropsHeadsNumbersAndContents()
    {
        QCOMPARE(outline(parsed(manual(), "a.pdf")),
                 u"## 1 Pump\n«The pump shall stop when the level in the main Storage Tank is above the upper mark.» "
                 u"«It runs.»\n"
                 "### 1.1 Care\n>- «Wipe it.»\n>- «Oil it.»"_s);
        QCOMPARE(places(*parsed(manual(), "a.pdf")), QStringList({u"page 2"_s, u"page 3"_s, u"page 3"_s, u"page 3"_s}));
    }

    void keepsRequirementsThatDifferOnlyInNumbers()
    {
        QList<PdfPage> pages;
        for (const char* line : {"Pump 1 shall run.", "Pump 2 shall run.", "Pump 3 shall run."}) {
            pages << pdfLines(70, 60, line);
        }
        QCOMPARE(parsed(makePdf(pages), "a.pdf")->sentenceCount(), 3);
    }

    void keepsTheOrderOfPagesThatAreReadSideBySide()
    {
        QList<PdfPage> pages;
        for (int page = 0; page < 200; ++page) {
            pages << pdfLines(70, 300, "Pump " + QByteArray::number(page) + " shall run.");
        }
        const auto document = parsed(makePdf(pages), "a.pdf");
        VERIFY_OK(document);
        QCOMPARE(document->sentenceCount(), pages.size());
        for (int page = 0; page < pages.size(); ++page) {
            QCOMPARE(document->sentenceText(page), u"Pump %1 shall run."_s.arg(page));
        }
    }

    void readsEachCellOfATableWhole()
    {
        const PdfPage first = pdfLines(70, 700, "FUN.1\n\n\nFUN.2")
            + pdfLines(130, 700,
                       "The valve shall close if the\nLevel Switch is wet\nRationale: it may overflow.\nThe lamp shall "
                       "light while")
            + pdfLines(330, 700, "ISO 1\n\n\nISO 2");
        const PdfPage second
            = pdfLines(130, 80, "Pump A runs.") + pdfLines(70, 92, "FUN.2.1") + pdfLines(130, 92, "It shall be green.");
        const auto document = parsed(makePdf({first, second}), "a.pdf");
        QCOMPARE(
            outline(document),
            u"row: FUN.1 «The valve shall close if the Level Switch is wet» | ISO 1\n«Rationale: it may overflow.»\n"
            "row: FUN.2 «The lamp shall light while Pump A runs.» | ISO 2\nFUN.2.1 «It shall be green.»"_s);
        QCOMPARE(places(*document),
                 QStringList({u"FUN.1 page 1"_s, u"FUN.1 page 1"_s, u"FUN.2 page 1"_s, u"FUN.2.1 page 2"_s}));
    }

    void readsTwoColumnsInTurn()
    {
        const QByteArray filler = QByteArray("and again it fills the tank up\n").repeated(6);
        const PdfPage page
            = pdfLines(70, 100, "The pump starts when it is dry\n" + filler + "until the level has reached the")
            + pdfLines(290, 100, "Upper Mark. Then it rests a bit\n" + filler + "once more.");
        const auto document = parsed(makePdf({page}), "a.pdf");
        VERIFY_OK(document);
        QCOMPARE(document->sentenceCount(), 2);
        QVERIFY(document->sentenceText(0).endsWith(u"has reached the Upper Mark."));
    }

    void tellsBrokenWordsFromCompounds()
    {
        const PdfPage page = pdfLines(
            70, 100, "A start-up precedes venti-\nlation, and after the start-\nup it opens both the in-\nand outlet.");
        QCOMPARE(outline(parsed(makePdf({page}), "a.pdf")),
                 u"«A start-up precedes ventilation, and after the start-up it opens both the in- and outlet.»"_s);
    }

    void tellsPowersFromFootnotes()
    {
        const PdfPage page = {{70, 100, "It holds 5 m"},
                              {142, 96, "3", 7},
                              {152, 100, "of water"},
                              {200, 96, "1", 7},
                              {210, 100, "at most."}};
        QCOMPARE(outline(parsed(makePdf({page}), "a.pdf")), u"«It holds 5 m^3 of water at most.»"_s);
    }

    void saysWhatIsWrong()
    {
        const QByteArray key = '<' + QByteArray(64, 'a') + '>';
        VERIFY_REFUSED(
            parsed(makePdf({{}}, "/ID[<01><01>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O" + key + "/U" + key + ">>"),
                   "a.pdf"),
            "encrypted");
        VERIFY_REFUSED(parsed(makePdf({{}, {}}), "a.pdf"), "scanned");
        VERIFY_REFUSED(parsed(manual().left(manual().size() / 2), "a.pdf"), "damaged");
        VERIFY_REFUSED(parsed("<html>Not found</html>", "a.pdf"), "damaged");
    }

    void warnsOfScannedPagesAmongOthers()
    {
        const auto reading = parseFile(makePdf({pdfLines(70, 300, "It runs."), {}}), u"a.pdf"_s);
        VERIFY_OK(reading);
        QVERIFY(reading->warnings.value(0).endsWith(u"were not read: 2."));
    }

    void warnsOfADamagedPage()
    {
        QByteArray file = manual();
        file.replace(file.indexOf(QByteArray("Wipe").toHex()), 4, "]zz[");
        QVERIFY(parseFile(file, u"a.pdf"_s)->warnings.value(0).endsWith(u"missing from them: 3."));
    }

    void marksASentenceOnBothItsPages()
    {
        const Document document = *parsed(manual(), "a.pdf");
        const auto marksOn = [&](int page) {
            return std::get<PageExcerpt>(*excerptOf({u"a.pdf"_s, manual()}, document, 0, {page, 595})).marks;
        };
        QCOMPARE(marksOn(1).size(), 0);
        QCOMPARE(marksOn(0).size(), 1);
        QVERIFY(marksOn(0).front().contains(200, 737));
        QCOMPARE(marksOn(3).size(), 1);
        QVERIFY(marksOn(3).front().contains(100, 97) && !marksOn(3).front().contains(330, 97));
    }
};

QTEST_GUILESS_MAIN(PdfTest)
#include "pdftest.moc"
