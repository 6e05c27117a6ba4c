#include "tests/documents/outline.h"
#include "tests/documents/samples.h"

using namespace core;

namespace {

QByteArray run(const QByteArray& text, const QByteArray& properties = {})
{
    return "<w:r><w:rPr>" + properties + "</w:rPr><w:t>" + text + "</w:t></w:r>";
}

QByteArray paragraph(const QByteArray& text, const QByteArray& properties = {})
{
    return "<w:p><w:pPr>" + properties + "</w:pPr>" + run(text) + "</w:p>";
}

QByteArray styled(const QByteArray& id, const QByteArray& text)
{
    return paragraph(text, "<w:pStyle w:val='" + id + "'/>");
}

QByteArray style(const QByteArray& id, const QByteArray& name, const QByteArray& more)
{
    return "<w:style w:type='paragraph' w:styleId='" + id + "'><w:name w:val='" + name + "'/>" + more + "</w:style>";
}

QByteArray list(int number, const QByteArray& format, const QByteArray& pattern)
{
    const QByteArray id = QByteArray::number(number);
    return "<w:abstractNum w:abstractNumId='" + id + "'><w:lvl w:ilvl='0'><w:start w:val='1'/><w:numFmt w:val='"
        + format + "'/><w:lvlText w:val='" + pattern + "'/></w:lvl></w:abstractNum><w:num w:numId='" + id
        + "'><w:abstractNumId w:val='" + id + "'/></w:num>";
}

} // namespace

class DocxTest : public QObject {
    Q_OBJECT

private slots:
    void readsHeadingsInAnyStyleAndNumbersThem()
    {
        const QByteArray styles = style("H", "heading 1", "<w:pPr><w:numPr><w:numId w:val='1'/></w:numPr></w:pPr>")
            + style("Mine", "Chapter", "<w:basedOn w:val='H'/>") + style("X", "HDR 1.1", "") + style("T", "toc 1", "");
        const QByteArray body = styled("T", "Pump 2") + styled("H", "Pump") + paragraph("It runs.")
            + styled("Mine", "Valve") + styled("X", "Care") + styled("X", "It shall be wiped.") + "<w:p>"
            + run("Daily", "<w:b/>") + "</w:p>" + paragraph("Look.");
        QCOMPARE(outline(parsed(makeDocx(body, styles, list(1, "decimal", "%1")), "a.docx")),
                 u"# 1 Pump\n«It runs.»\n# 2 Valve\n## Care\n«It shall be wiped.»\n#### Daily\n«Look.»"_s);
    }

    void keepsListsAndAutomaticIds()
    {
        const auto item = [](const QByteArray& number, const QByteArray& text) {
            return paragraph(text, "<w:numPr><w:numId w:val='" + number + "'/></w:numPr>");
        };
        const auto document = parsed(
            makeDocx(item("1", "It shall log:") + item("2", "starts") + item("1", "It shall stop.")
                         + item("3", "Wait."),
                     {}, list(1, "decimalZero", "REQ-%1") + list(2, "bullet", "-") + list(3, "decimal", "%1.")),
            "a.docx");
        QCOMPARE(outline(document), u"REQ-01 «It shall log:»\n>- «starts»\nREQ-02 «It shall stop.»\n>1. «Wait.»"_s);
        QCOMPARE(places(*document).mid(0, 2), QStringList({u"REQ-01 paragraph 1"_s, u"REQ-01 paragraph 2"_s}));
    }

    void acceptsTrackedChangesAndSkipsWhatIsHidden()
    {
        const QByteArray body = "<w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr>" + run("It stops ")
            + "<w:del><w:r><w:delText>never</w:delText></w:r></w:del><w:ins>" + run("at ")
            + "</w:ins></w:p><w:p><w:moveFrom>" + run("x") + "</w:moveFrom>" + run("y", "<w:vanish/>")
            + run("z", "<w:strike/>") + "<w:r><w:sym w:font='Symbol' w:char='F0B3'/></w:r>" + run(" 10")
            + run("3", "<w:vertAlign w:val='superscript'/>") + run(" Pa.") + "</w:p>";
        QCOMPARE(outline(parsed(makeDocx(body), "a.docx")), u"«It stops at ≥ 10^3 Pa.»"_s);
    }

    void readsFieldsAndTextBoxesOnce()
    {
        const auto field = [](const QByteArray& command, const QByteArray& result) -> QByteArray {
            return "<w:r><w:fldChar w:fldCharType='begin'/><w:instrText>" + command
                + "</w:instrText><w:fldChar w:fldCharType='separate'/></w:r>" + result
                + "<w:r><w:fldChar w:fldCharType='end'/></w:r>";
        };
        const QByteArray box = "<w:txbxContent>" + paragraph("It shall beep.") + "</w:txbxContent>";
        const QByteArray body = "<w:p>" + field(" TOC \\o", run("Pump 1") + "</w:p><w:p>" + run("Valve 2"))
            + "</w:p><w:p>" + run("See ") + "<w:r><mc:AlternateContent><mc:Choice>" + box + "</mc:Choice><mc:Fallback>"
            + box + "</mc:Fallback></mc:AlternateContent></w:r>" + field("INCLUDETEXT other.docx", run("below."))
            + "</w:p>";
        QCOMPARE(outline(parsed(makeDocx(body), "a.docx")), u"«See below.»\n«It shall beep.»"_s);
    }

    void keepsTableRows()
    {
        const auto row = [](const QByteArrayList& cells) -> QByteArray {
            return "<w:tr><w:tc>" + cells.join("</w:tc><w:tc>") + "</w:tc></w:tr>";
        };
        const QByteArray table = row({paragraph("ID"), paragraph("Text")}).insert(6, "<w:trPr><w:tblHeader/></w:trPr>")
            + row({paragraph("SW-1"), paragraph("The pump shall stop at once") + paragraph("The valve shall close."),
                   paragraph("High")})
            + row({paragraph("SW-2"), paragraph("The lamp shall light.")})
            + row({paragraph("Limit"), paragraph("5 bar")});
        QCOMPARE(outline(parsed(makeDocx("<w:tbl>" + table + "</w:tbl>"), "a.docx")),
                 u"header: ID | Text\nrow: SW-1 | «The pump shall stop at once» «The valve shall close.» | High\n"
                 "row: SW-2 | «The lamp shall light.»\nrow: «Limit | 5 bar»"_s);
    }

    void saysWhatIsWrong()
    {
        VERIFY_REFUSED(parsed(makeDocx(paragraph("It runs.")).chopped(30), "a.docx"), "damaged");
        VERIFY_REFUSED(parsed(makeDocx("<w:p>"), "a.docx"), "damaged");
        VERIFY_REFUSED(parsed(makeZip({{"a.txt", "It runs."}}), "a.docx"), "not a Word document");
        VERIFY_REFUSED(parsed(makeDocx(QByteArray("<a>").repeated(100'000)), "a.docx"), "nested");
        const QByteArray name(reinterpret_cast<const char*>(u"EncryptedPackage"), 32);
        VERIFY_REFUSED(parsed("\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1" + name, "a.docx"), "encrypted");
    }
};

QTEST_GUILESS_MAIN(DocxTest)
#include "docxtest.moc"
