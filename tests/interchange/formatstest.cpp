#include "core/base/files.h"
#include "core/base/json.h"
#include "core/exports/exportfile.h"
#include "core/logic/parser.h"
#include "core/reasoning/solver.h"
#include "core/review/glossaryedits.h"
#include "tests/support/commandline.h"
#include "tests/support/desk.h"
#include "tests/support/testing.h"
#include "tests/tables/peer.h"

using namespace core;

namespace {

QString manual()
{
    return u"A 💧 falls; the \"tank\" fills & drains. Then stop.\n\nThe fan runs. Then stop. The lamp\nis lit.\n\n"
           "=1+1 is shown. Oil the gate."_s;
}

Party reviewer()
{
    return {Party::Role::Reviewer};
}

/// Work with all that a record can hold. Only the second "Then stop." is marked.
void review(Desk& desk)
{
    desk.commit(
        defineEntry(desk.view(), desk.glossary(),
                    {.name = u"level"_s, .kind = logic::NameKind::Number, .meaning = u"the level"_s, .unit = u"cm"_s},
                    desk.document().id()));
    desk.accept(0, u"G(\"a: b\" → F[0,2s] level < 1m)"_s,
                {{u"a: b"_s, u"it <drips>: a lot"_s}, atomFor(*desk.glossary().named(u"level"_s))});
    desk.accept(3, u"X stopped"_s);
    desk.decide(
        Kind::Edit,
        {{4, 2}, Category::PostAction, {u"G(fan → F lit)"_s, u"G ¬(fan ∧ dark)"_s}, {{u"fan"_s, u"it \"runs\""_s}}});
    desk.accept(5, u"-x < 0"_s);
    desk.commit(
        decide(desk.view(), desk.glossary(), desk.document(), {Kind::Reject, Reason::Advice, {.sentences = {6}}}));
}

ExportFile exported(Desk& desk, const QString& format, const Party& party = reviewer())
{
    return must(exportFile(desk.workspace(), {.party = party, .format = chooseExportFormat(format)}));
}

QString saved(Desk& desk, const QString& format, const Party& party = reviewer())
{
    return desk.write("out."_L1 + chooseExportFormat(format).ending, exported(desk, format, party).written.bytes);
}

Import importFile(Desk& desk, const QString& path, const Party& party = reviewer(), const ImportChoices& choices = {})
{
    Import import = must(prepareImport(desk.view(), 0, party, must(loadImportFiles({path})), choices));
    desk.commit(import.change);
    return import;
}

QStringList linesOf(const std::vector<Record>& records)
{
    return QString::fromUtf8(writeRecords(records)).split(u'\n');
}

} // namespace

class FormatsTest : public QObject {
    Q_OBJECT

private slots:
    void aLongExportIsWholeAndInOrder()
    {
        constexpr int count = 1300;
        QStringList sentences;
        for (int number = 0; number < count; ++number) {
            sentences << u"Valve %1 opens."_s.arg(number);
        }
        Desk desk(sentences.join("\n\n"_L1));
        Change change;
        for (int number = 0; number < count; ++number) {
            const Specification said{.sentences = {number}, .formulas = {u"F open_%1"_s.arg(number)}};
            change.append(
                must(decide(desk.view(), {}, desk.document(), {.verdict = Kind::Edit, .specification = said})));
        }
        desk.commit(change);

        const ExportFile file = exported(desk, u"jsonl"_s);

        QStringList found;
        std::ranges::transform(must(readRecords(QString::fromUtf8(file.written.bytes))), std::back_inserter(found),
                               &Record::text);
        QCOMPARE(found, sentences);
        QCOMPARE(file.summary, u"1300 specifications reviewed by Ada alone, 1300 accepted"_s);
    }

    void aRoundTripLosesNothingAndASecondImportAddsNothing_data()
    {
        QTest::addColumn<bool>("holdsRejections");
        for (const char* format : {"jsonl", "csv", "xlsx", "label-studio"}) {
            QTest::newRow(format) << true;
        }
        for (const char* format : {"reqif", "fret", "study"}) {
            QTest::newRow(format) << false;
        }
    }

    void aRoundTripLosesNothingAndASecondImportAddsNothing()
    {
        QFETCH(const bool, holdsRejections);
        const QString format = QString::fromLatin1(QTest::currentDataTag());
        Desk source(manual());
        review(source);
        std::vector<Record> expected = source.exported(reviewer()).records;
        expected.resize(expected.size() - (holdsRejections ? 0 : 1));
        const QString path = saved(source, format);
        Desk target(manual());

        const Import import = importFile(target, path);

        QCOMPARE(import.warnings + import.unmatched, QStringList());
        QCOMPARE(linesOf(target.exported(reviewer()).records), linesOf(expected));
        QCOMPARE(exported(source, format).written.leftOut.size(), holdsRejections ? 0 : 1);
        for (const Party& party : {reviewer(), Party(), Party{Party::Role::Run, u"run"_s}}) {
            QVERIFY(importFile(target, path, party).imported > 0);
            QVERIFY(importFile(target, path, party).change.events.empty());
        }
    }

    void anEndToEndRunComesBackWithItsGuesses()
    {
        const Party run{Party::Role::Run, u"run"_s};
        Desk source(manual());
        const Json reply = {{{"formula", "G(fan_runs)"}, {"explanation", "The fan runs."}},
                            {{"formula", "G(zebra)"}, {"explanation", "Zebras graze."}}};
        QVERIFY(importFile(source, source.write(u"reply.txt"_s, dumpJson(reply)), run).warnings.size() == 1);
        const std::vector<Record> records = source.exported(run).records;
        QVERIFY(records.size() == 2 && records.front().suggested && records.back().quotes.empty());
        QCOMPARE(exported(source, u"chat"_s, run).written.leftOut.size(), 1);
        for (const QString& format : {u"jsonl"_s, u"csv"_s}) {
            const QString path = saved(source, format, run);
            Desk target(manual());
            importFile(target, path, run);
            QCOMPARE(linesOf(target.exported(run).records), linesOf(records));
            QCOMPARE(importFile(target, path).unmatched.size(), 1);
        }
    }

    void aRunsBoundsCountTheProjectsSteps()
    {
        Desk desk;
        desk.commit(setTime(desk.glossary(), {u"500ms"_s, u"s"_s}));
        desk.propose(u"run"_s, {.sentences = {0}, .formulas = {u"F[0,1] runs"_s}});
        const Party run{Party::Role::Run, u"run"_s};
        QVERIFY(exported(desk, u"spot"_s, run).written.bytes.startsWith("F[0:2](runs)"));
        QVERIFY(exported(desk, u"nl2spec"_s, run).written.bytes.endsWith(";runs | X(runs | X(runs))\n"));
    }

    void chatKeepsSentencesCategoriesFormulasAndMeanings()
    {
        Desk source(manual());
        review(source);
        const QString path = saved(source, u"chat"_s);
        const Json first = must(parseJson(must(readFile(path)).split('\n').front()));
        QCOMPARE(first.size(), 1U);
        QCOMPARE(textOf(first["messages"][2], "role"), u"assistant"_s);
        Desk target(manual());

        QCOMPARE(importFile(target, path).imported, 4);

        QCOMPARE(exported(target, u"chat"_s).written.bytes, must(readFile(path)));
        QCOMPARE(target.card(4).work.specification.sentences, (std::vector{4, 2}));
        QVERIFY(importFile(target, path).change.events.empty());
    }

    void nl2specKeepsTheMeaningAndItsParserReadsIt()
    {
        Desk source(manual());
        const QString formula = u"G(drip → (wet W[1,2] dry) ∧ X[!] F[0,3] Last_one)"_s;
        source.accept(0, formula);
        source.accept(2, u"G(speed < 3)"_s);
        QVERIFY(exported(source, u"nl2spec"_s).written.leftOut.front().contains(u"no comparisons"));
        const QString path = saved(source, u"nl2spec"_s);
        Desk target(manual());

        QCOMPARE(importFile(target, path).imported, 1);

        const auto there = logic::parse(target.card(0).work.specification.formulas.front());
        const auto here = logic::parse(QString(formula).replace("Last_"_L1, "v_last_"_L1));
        QCOMPARE(reasoning::equivalent(*here, *there, {}).answer, reasoning::Answer::Yes);
        QVERIFY(importFile(target, path).change.events.empty());
        SKIP_WITHOUT_PEER(u"python/bin/python"_s);
        QCOMPARE(runPython({fixturePath(u"interchange/readnl2spec.py"_s), path}), u"1"_s);
    }

    void reqifValidatesAgainstTheSchema()
    {
        SKIP_WITHOUT_PEER(u"python/bin/reqif"_s);
        Desk desk(manual());
        review(desk);
        const QString path = saved(desk, u"reqif"_s);
        const auto validate
            = [&] { return runPeer(peerPath(u"python/bin/reqif"_s), {u"validate"_s, u"--use-reqif-schema"_s, path}); };
        const QString verdict = validate();
        QVERIFY2(verdict.contains(u"0 errors, 0 schema issues found, 0 semantic issues"), qPrintable(verdict));
        VERIFY_OK(writeFile(path, must(readFile(path)).replace("MAX-LENGTH", "LENGTH")));
        QVERIFY(validate() != verdict);
    }

    void readsWhatFretWrites()
    {
        Desk desk;
        const Json semantics
            = {{"component_name", "pump"}, {"ftInfAUExpanded", "((alarm V (runs > 1)) | (F[0,5] TRUE))"}};
        const Json requirement = {{"reqid", "P-1"},
                                  {"project", "P"},
                                  {"rationale", "An alarm stops the pump."},
                                  {"fulltext", "pump shall within 5 milliseconds satisfy off"},
                                  {"semantics", semantics}};
        const Json unparsed = {{"reqid", "P-2"}, {"rationale", "\nID: P-2"}, {"fulltext", "\"Then the valve opens.\""}};
        const Json variable = {{"project", "P"},
                               {"component_name", "pump"},
                               {"variable_name", "runs"},
                               {"dataType", "integer"},
                               {"description", "the starts"}};
        const Json file = {{"requirements", {requirement, unparsed}}, {"variables", Json::array({variable})}};

        QCOMPARE(importFile(desk, desk.write(u"fret.json"_s, dumpJson(file, 1))).imported, 2);

        const Record record = desk.exported(reviewer()).records.back();
        QCOMPARE(record.id, u"P-1"_s);
        QCOMPARE(record.specification.formulas, QStringList(u"((alarm R (runs > 1)) | (F[0ms,5ms] TRUE))"_s));
        QVERIFY(logic::parse(record.specification.formulas.front()));
        QVERIFY(record.terms->glossary[u"runs"_s].wholeNumber);
        QCOMPARE(record.specification.atoms.back().meaning, u"the starts"_s);
    }

    void readsWhatLabelStudioWrites()
    {
        Desk desk(manual());
        const auto result = [](const char* id, const char* control, const Json& value) {
            return Json{{"id", id}, {"from_name", control}, {"value", value}};
        };
        // The formula comes before its region, whose text is left out, behind a character of two UTF-16 units.
        const Json first = {result("b", "ltl", {{"start", 16}, {"end", 29}, {"text", {"G oiled"}}}),
                            result("a", "label", {{"start", 2}, {"end", 15}, {"labels", {"Rule"}}}),
                            result("b", "label", {{"start", 16}, {"end", 29}, {"labels", {"Constraint"}}})};
        const Json task = {{"data", {{"body", "💧 The fan runs. Oil the gate."}}},
                           {"annotations",
                            {{{"completed_by", 7}, {"result", first}},
                             {{"completed_by", {{"email", "b@example.org"}}}, {"result", {first[1]}}},
                             {{"completed_by", 9}, {"was_cancelled", true}}}},
                           {"predictions", {12}}};
        const QString path = desk.write(u"tasks.json"_s, dumpJson(Json::array({task})));
        QVERIFY(prepareImport(desk.view(), 0, reviewer(), {path}).error().message.contains(u"7, b@example.org with"));

        QCOMPARE(importFile(desk, path, reviewer(), {u"7"_s}).imported, 2);

        QCOMPARE(desk.card(2).work.specification.formulas, QStringList());
        QCOMPARE(desk.card(6).work.specification.formulas, QStringList(u"G oiled"_s));
        QCOMPARE(desk.card(6).work.specification.category, Category::SystemConstraint);
    }

    void damagedFilesAreRefusedAsWhatTheyAre_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("fret") << "line";
        QTest::newRow("label-studio") << "line";
        QTest::newRow("chat") << "line 3";
        QTest::newRow("reqif") << "line";
    }

    void damagedFilesAreRefusedAsWhatTheyAre()
    {
        QFETCH(const QString, cause);
        Desk desk(manual());
        review(desk);
        const QString path = saved(desk, QString::fromLatin1(QTest::currentDataTag()));
        const QByteArray whole = must(readFile(path));
        VERIFY_OK(writeFile(path, whole.first(whole.indexOf('"', whole.size() / 2))));
        const auto import = prepareImport(desk.view(), 0, {Party::Role::Run, u"run"_s}, {path});
        QVERIFY(!import);
        QVERIFY2(import.error().message.contains(cause), qPrintable(import.error().message));
    }

    void aReleaseLeavesInEveryFormatAndItsWorkbookComesBack()
    {
        Desk source(manual());
        review(source);
        const QString lines = saved(source, u"jsonl"_s);
        source.finish();
        source.sitDown(u"Ben"_s);
        importFile(source, lines);
        source.close();
        const auto run = [](const Desk& desk, const QString& command, const QString& rest) {
            return runCli(desk.path({}), command + " project.countersign "_L1 + rest);
        };
        const Output frozen = run(source, u"release"_s, u"v1 --reviewer Ada"_s);
        QVERIFY2(frozen.status == 0, frozen.err.constData());
        const QStringList formulas = run(source, u"export"_s, u"--release v1"_s).field("formula");
        QVERIFY(formulas.contains(u"G(fan → F lit)"_s));
        source.sitDown(u"Ada"_s);
        source.addVersion(u"All is new."_s);
        source.close();
        for (const QString& format : exportFormatNames()) {
            const Output output = run(source, u"export"_s, u"--release v1 -o out --format "_s + format);
            QVERIFY2(output.status == 0, output.err.constData());
            QVERIFY2(format == u"xlsx" || must(readFile(source.path(u"out"_s))).contains("The lamp is lit."),
                     qPrintable(format));
        }
        QCOMPARE(run(source, u"export"_s, u"--release v2"_s).status, 2);
        QCOMPARE(run(source, u"export"_s, u"--reviewer Ada --format html"_s).status, 2);
        QCOMPARE(run(source, u"export"_s, u"--release v1 -o book.xlsx"_s).status, 0);

        Desk target(manual());
        const QString book = source.path(u"book.xlsx"_s);
        QCOMPARE(importFile(target, book, {}).unmatched, QStringList());
        QStringList back;
        for (const Record& record : target.exported({}).records) {
            back << record.specification.formulas;
        }
        QCOMPARE(back, formulas.filter(QRegularExpression(u"."_s)));
        QCOMPARE(importFile(target, book, reviewer(), {u"2"_s}).imported, 4);
        QCOMPARE(target.state(1), CardState::None);
        QCOMPARE(target.card(3).work.verdict, Kind::Accept);
    }

    void pairsMakeTheirOwnDocumentAndRecordsFindTheirs()
    {
        const Desk desk;
        desk.write(u"a.txt"_s, "It never rains.;G !rain\nA bell follows each knock.;G(knock -> F bell)\n");
        desk.write(u"b.txt"_s, "NL;LTL\nIt never snows.;G !snow\n");
        const auto run = [&](const char* arguments) { return runCli(desk.path({}), QString::fromLatin1(arguments)); };
        QCOMPARE(run("import p a.txt --create --ground-truth").status, 2);
        QVERIFY(!QFile::exists(desk.path(u"p"_s)));
        QCOMPARE(run("import p a.txt --create --document a --ground-truth").out, "2 imported, 0 unmatched.\n");
        QCOMPARE(run("import p b.txt --create --document b --ground-truth --format nl2spec").out,
                 "1 imported, 0 unmatched.\n");
        QVERIFY(run("import p b.txt --run r").err.contains("which document"));

        QCOMPARE(run("export p --ground-truth -o all.csv").status, 0);
        QCOMPARE(run("import p all.csv --run r").out, "3 imported, 0 unmatched.\n");
        QCOMPARE(run("export p --run r").field("document").join(u' '), u"a a b"_s);
        QVERIFY(run("export p --run r --format spot --document b").out.startsWith("G(!snow) /*"));
    }

    void otherPeoplesFilesImport_data()
    {
        QTest::addColumn<int>("count");
        QTest::newRow("data/documents/fret_fsm_reqts_and_vars.json") << 13;
        QTest::newRow("data/documents/fret_liquid_mixer_reqts_and_vars.json") << 12;
        QTest::newRow("data/pairs/nl2spec_expert_LTL_dataset.txt") << 36;
    }

    void otherPeoplesFilesImport()
    {
        SKIP_WITHOUT_SHARED_DATA();
        QFETCH(const int, count);
        const QTemporaryDir folder;
        const Output output = runCli(folder.path(),
                                     {u"import"_s, u"p"_s, sharedPath(QString::fromLatin1(QTest::currentDataTag())),
                                      u"--create"_s, u"--document=d"_s, u"--ground-truth"_s, u"--json"_s});
        QCOMPARE(output.err, QByteArray());
        QCOMPARE(asInt(output.json()["imported"]), count);
        QCOMPARE(runCli(folder.path(), u"export p --ground-truth --format nuxmv"_s).out.count("\nLTLSPEC"), count);
    }
};

QTEST_GUILESS_MAIN(FormatsTest)
#include "formatstest.moc"
