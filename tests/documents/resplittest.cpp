#include "core/documents/resplit.h"
#include "core/base/json.h"
#include "core/interchange/adding.h"
#include "tests/documents/outline.h"
#include "tests/documents/samples.h"
#include "tests/support/commandline.h"
#include "tests/support/desk.h"

using namespace core;

namespace {

Document markdown(const QString& text)
{
    Document document = must(parseDocument(text, DocumentFormat::Markdown));
    document.original = Id::ofContent(text.toUtf8()).toString();
    return document;
}

Committed change(Desk& desk, const Result<Document>& split)
{
    return desk.commit(resplit(desk.workspace(), desk.document(), split));
}

} // namespace

class ResplitTest : public QObject {
    Q_OBJECT

private slots:
    void splittingKeepsTheDecisionAndJoiningPutsItBack()
    {
        Desk desk(u"It stops and it beeps. It rests."_s);
        desk.accept(0, u"G stop"_s);
        change(desk, splitSentence(desk.document().content(), 0, 9));
        QCOMPARE(outline(desk.document().content()), u"«It stops» «and it beeps.» «It rests.»"_s);
        QCOMPARE(desk.state(0), CardState::Edited);
        desk.accept(1, u"G beep"_s);
        const Committed joined = change(desk, joinWithNext(desk.document().content(), 0));
        QCOMPARE(desk.document().at(0).size(), 2);
        desk.commit(desk.workspace().inverse(joined.events));
        desk.sitDown(u"Ada"_s);
        QCOMPARE(desk.card(0).work.specification.formulas, QStringList(u"G stop"_s));
        QCOMPARE(desk.card(1).work.specification.formulas, QStringList(u"G beep"_s));
    }

    void anExcludedSentencesDecisionWaitsEvenThroughANewVersion()
    {
        Desk desk(u"It stops. It rests."_s);
        desk.accept(0, u"G stop"_s);
        change(desk, withExclusions(desk.document().content(), {true, false}));
        QCOMPARE(desk.state(0), CardState::None);
        QVERIFY(desk.document().outdated().isEmpty());
        desk.commit(
            addDocuments(desk.workspace(), must(loadDocument("Look. It stops. It rests.", u"manual.md"_s)).documents));
        QCOMPARE(outline(desk.document().content()), u"«Look.» It stops. «It rests.»"_s);
        change(desk, withExclusions(desk.document().content(), {false, false, false}));
        QCOMPARE(desk.state(1), CardState::Edited);
    }

    void eachPartKnowsItsLine()
    {
        const Document split = must(splitSentence(markdown(u"It stops\nand beeps."_s), 0, 8));
        QCOMPARE(places(split), QStringList({u"line 1"_s, u"line 2"_s}));
        const Document joined = must(joinWithNext(markdown(u"It logs:\n\n- starts"_s), 0));
        QCOMPARE(places(must(splitSentence(joined, 0, 8))), QStringList({u"line 1"_s, u"line 3"_s}));
    }

    void refusesWhatMakesNoSense()
    {
        const Document document
            = markdown(u"A runs. B runs. C runs.\n\n# Next\n\nR-1: It shall run.\n\nR-2: It shall stop."_s);
        VERIFY_REFUSED(splitSentence(document, 0, 0), "inside");
        VERIFY_REFUSED(joinWithNext(document, 2), "last sentence");
        VERIFY_REFUSED(joinWithNext(document, 3), "another requirement");
        VERIFY_REFUSED(joinWithNext(must(withExclusions(document, {false, true, false, false, false})), 0), "excluded");
        VERIFY_REFUSED(withExclusions(document, std::vector(5, true)), "must stay");
    }

    void carriesEditsToUnchangedTextOnly()
    {
        Document before
            = markdown(u"It stops and beeps. It fills and rests. Look. Listen.\n\n# A\n\nTBD.\n\n# B\n\nTBD."_s);
        before = must(joinWithNext(before, 2));
        before = must(splitSentence(before, 1, 9));
        before = must(splitSentence(before, 0, 9));
        before = must(withExclusions(before, {false, true, false, false, false, false, true}));
        QCOMPARE(
            outline(carryEdits(
                before,
                markdown(
                    u"Look.\nListen. It fills and never rests. It stops\nand beeps.\n\n# B\n\nTBD.\n\n# A\n\nTBD."_s))),
            u"«Look. Listen.» «It fills and never rests.» «It stops» and beeps.\n# B\nTBD.\n# A\n«TBD.»"_s);
    }

    void worksOnTheCommandLine()
    {
        const Desk desk;
        const auto run = [&](const char* arguments) { return runCli(desk.path({}), QString::fromUtf8(arguments)); };
        const auto sentences
            = [&] { return dumpJson(run("sentences p.countersign --json").json()["sections"][0]["sentences"]); };
        desk.write(
            u"a.csv"_s,
            "Id,Text,Short\nR-1,It shall stop and it beeps. It rests.,Stop it now.\nR-2,It shall log.,Log it all.\n");
        QCOMPARE(run("add p.countersign a.csv").status, 0);
        QCOMPARE(run("split p.countersign 0.0 --before \"and it\"").status, 0);
        QCOMPARE(run("join p.countersign 0.3").status, 0);
        QCOMPARE(run("exclude p.countersign R-2 0.0").status, 0);
        QCOMPARE(sentences(),
                 "[{\"sentence-id\":3,\"text\":\"and it beeps. It "
                 "rests.\",\"line\":2,\"cell\":\"B2\",\"requirement-id\":\"R-1\"}]");
        QVERIFY(run("add p.countersign a.csv").out.contains("unchanged"));
        QVERIFY(run("include p.countersign 0").out.contains("3 sentences, and 0 excluded"));
        QCOMPARE(run("split p.countersign 0.9 --before x").status, 2);

        QCOMPARE(run("add p.countersign a.csv --column short").status, 0);
        desk.write(u"a.csv"_s, "Id,Text,Short\nR-1,It shall stop.,Stop it soon.\n");
        QCOMPARE(run("add p.countersign a.csv").status, 0);
        QVERIFY(sentences().contains("Stop it soon."));
    }

    void aFolderLoadsWithoutItsBadFiles()
    {
        const Desk desk;
        QVERIFY(QDir(desk.path({})).mkdir(u"in"_s));
        desk.write(u"in/good.pdf"_s, makePdf({pdfLines(70, 300, "It runs.")}));
        desk.write(u"in/scan.pdf"_s, makePdf({{}}));
        desk.write(u"in/cut.docx"_s, makeDocx({}).left(100));
        desk.write(u"in/~$cut.docx"_s, "lock");
        const Output added = runCli(desk.path({}), u"add p.countersign in --json"_s);
        QCOMPARE(added.json()["documents"].size(), 1U);
        QCOMPARE(added.json()["skipped"].size(), 2U);
        QVERIFY(added.err.contains("scanned") && added.err.contains("damaged"));
    }

    void aCopyForAReviewerHoldsTheFile()
    {
        Desk desk;
        const QByteArray pdf = makePdf({pdfLines(70, 300, "It runs.")}) + QByteArray("\0\xFF", 2);
        desk.commit(addDocuments(desk.workspace(), must(loadDocument(pdf, u"a.pdf"_s)).documents));
        Desk ben(desk, u"Ben"_s);
        QCOMPARE(must(sourceOf(ben.workspace(), *recordNamed(ben.view(), u"a"_s))).bytes, pdf);
    }
};

QTEST_GUILESS_MAIN(ResplitTest)
#include "resplittest.moc"
