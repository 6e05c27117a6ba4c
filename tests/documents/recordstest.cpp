#include "core/documents/excerpt.h"
#include "tests/documents/outline.h"
#include "tests/documents/samples.h"

using namespace core;

namespace {

constexpr const char* table = "Station requirements;;\n;;\nKey;Rationale;Wording\nPumps;;\n"
                              "SW-1;Because the tank could overflow at night.;The pump shall stop. It beeps.\n"
                              "SW-2;The customer has asked us for it twice.;\"It shall log:\n- starts\n- stops\"\n";

QByteArray reqif()
{
    const auto definition = [](const QByteArray& id, const QByteArray& name) -> QByteArray {
        return "<ATTRIBUTE-DEFINITION-STRING IDENTIFIER='" + id + "' LONG-NAME='ReqIF." + name + "'/>";
    };
    const auto value = [](const QByteArray& id, const QByteArray& text) -> QByteArray {
        const QByteArray reference = "<DEFINITION><REF>" + id + "</REF></DEFINITION>";
        return text.startsWith('<')
            ? "<ATTRIBUTE-VALUE-XHTML>" + reference + "<THE-VALUE>" + text + "</THE-VALUE></ATTRIBUTE-VALUE-XHTML>"
            : "<ATTRIBUTE-VALUE-STRING THE-VALUE='" + text + "'>" + reference + "</ATTRIBUTE-VALUE-STRING>";
    };
    const auto object = [](const QByteArray& id, const QByteArray& values) -> QByteArray {
        return "<SPEC-OBJECT IDENTIFIER='" + id + "'><VALUES>" + values + "</VALUES></SPEC-OBJECT>\n";
    };
    const auto node = [](const QByteArray& id, const QByteArray& children) -> QByteArray {
        return "<SPEC-HIERARCHY><OBJECT><SPEC-OBJECT-REF>" + id + "</SPEC-OBJECT-REF></OBJECT><CHILDREN>" + children
            + "</CHILDREN></SPEC-HIERARCHY>";
    };
    return "<REQ-IF><SPEC-ATTRIBUTES>" + definition("t", "Text") + definition("h", "ChapterName")
        + definition("i", "ForeignID") + "</SPEC-ATTRIBUTES>" + object("loose", value("t", "It shall rest."))
        + object("log",
                 value("i", "7")
                     + value("t",
                             "<x:div>It shall log:<x:ul><x:li>starts &amp; stops</x:li></x:ul><x:object "
                             "data='a.rtf'>No.</x:object></x:div>"))
        + object("pumps", value("h", "Pumps")) + "<SPECIFICATION LONG-NAME='Station'><CHILDREN>"
        + node("pumps", node("log", {}) + node("log", {})) + "</CHILDREN></SPECIFICATION></REQ-IF>";
}

} // namespace

class RecordsTest : public QObject {
    Q_OBJECT

private slots:
    void suggestsTheColumnAndFindsTheIds()
    {
        const auto document = parsed(table, "a.csv");
        QCOMPARE(outline(document),
                 u"## Pumps\nSW-1 «The pump shall stop.» «It beeps.»\nSW-2 «It shall log:»\n>- «starts»\n>- «stops»"_s);
        QCOMPARE(document->column, u"Wording"_s);
        QCOMPARE(places(*document).mid(1, 2), QStringList({u"SW-1 cell C5"_s, u"SW-2 cell C6"_s}));
    }

    void takesTheColumnByHeaderLetterOrNumber()
    {
        for (const char* column : {"rationale", "b", "2"}) {
            QCOMPARE(parsed(table, "a.csv", column)->sentenceText(0), u"Because the tank could overflow at night.");
        }
        VERIFY_REFUSED(parsed(table, "a.csv", "Text"), "Key, Rationale, Wording");
    }

    void losesNoRowOfATableWithNoHeader()
    {
        QCOMPARE(outline(parsed("R-1\tThe pump shall stop.\nR-2\tThe valve shall\u00A0close.", "a.tsv")),
                 u"R-1 «The pump shall stop.»\nR-2 «The valve shall close.»"_s);
    }

    void refusesATableOfNumbers()
    {
        VERIFY_REFUSED(parsed("time,level\n0,1\n1,2", "log.csv"), "No column holds sentences");
    }

    void showsTheCell()
    {
        const auto grid = std::get<GridExcerpt>(*excerptOf({u"a.csv"_s, table}, *parsed(table, "a.csv"), 2));
        QCOMPARE(grid.rowNames[grid.row], u"6"_s);
        QVERIFY(grid.rows[size_t(grid.row)][grid.column].startsWith(u"It shall log:"));
    }

    void readsReqifInTheOrderOfItsHierarchy()
    {
        const QString expected = u"# Station\n## Pumps\n7 «It shall log:»\n>- «starts & stops»\n«It shall rest.»"_s;
        QCOMPARE(outline(parsed(reqif(), "a.reqif")), expected);
        QCOMPARE(outline(parsed(makeZip({{"x/a.reqif", reqif()}, {"b.png", "-"}}), "a.reqifz")), expected);
        const Document document = *parsed(reqif(), "a.reqif");
        QCOMPARE(places(document), QStringList({u"7 object log"_s, u"7 object log"_s, u"object loose"_s}));
        const auto grid = std::get<GridExcerpt>(*excerptOf({u"a.reqif"_s, reqif()}, document, 0));
        QCOMPARE(grid.rowNames[grid.row], u"ReqIF.Text"_s);
    }

    void findsTheTextOfUnnamedAttributes()
    {
        QVERIFY(outline(parsed(reqif().replace("LONG-NAME='ReqIF.Text'", ""), "a.reqif"))
                    .endsWith(u"«starts & stops»\n«It shall rest.»"));
    }

    void saysWhatIsWrongWithReqif()
    {
        VERIFY_REFUSED(parsed("<!DOCTYPE a [<!ENTITY e SYSTEM 'other.txt'>]><REQ-IF>&e;</REQ-IF>", "a.reqif"),
                       "DOCTYPE");
        VERIFY_REFUSED(parsed(reqif().chopped(20), "a.reqif"), "damaged");
        VERIFY_REFUSED(parsed("<html/>", "a.reqif"), "not ReqIF");
        VERIFY_REFUSED(parsed(makeZip({{"a.txt", "-"}}), "a.reqifz"), "no .reqif");
    }

    void readsFretRequirements()
    {
        QCOMPARE(outline(parsed(
                     "[{\"reqid\": \"P-1\", \"fulltext\": \"Pump shall satisfy ! On\", \"rationale\": \"It rests.\"}]",
                     "a.json")),
                 u"P-1 «Pump shall satisfy ! On»\n[Rationale] «It rests.»"_s);
    }
};

QTEST_GUILESS_MAIN(RecordsTest)
#include "recordstest.moc"
