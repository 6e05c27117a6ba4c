#include "core/base/json.h"
#include "core/documents/reader.h"
#include "core/interchange/adding.h"
#include "core/interchange/recordfields.h"
#include "tests/support/desk.h"
#include "tests/support/testing.h"

using namespace core;

namespace {

Party reviewer()
{
    return {Party::Role::Reviewer};
}

QByteArray linesOf(Desk& desk, const Party& party)
{
    return writeRecords(desk.exported(party).records);
}

} // namespace

class InterchangeTest : public QObject {
    Q_OBJECT

private slots:
    void aRoundTripLosesNothingAndASecondImportAddsNothing()
    {
        const QString text = u"A 💧 falls. Then stop.\n\nThe fan runs. Then stop. The lamp\nis lit."_s;
        Desk source(text);
        source.commit(decide(source.view(), source.glossary(), source.document(),
                             {Kind::Reject, Reason::Advice, {.sentences = {0}}}));
        source.decide(Kind::Unsure, {.sentences = {2}});
        source.decide(Kind::Edit,
                      {{3, 2},
                       Category::PostAction,
                       {u"G(fan → F stop)"_s, u"G ¬(fan ∧ stop)"_s},
                       {{u"fan"_s, u"it \"runs\""_s}}});
        const QByteArray lines = linesOf(source, reviewer());
        Desk target(text);

        QCOMPARE(must(target.import(reviewer(), lines)).imported, 4);

        QCOMPARE(linesOf(target, reviewer()), lines);
        QCOMPARE(target.card(3).work.specification.sentences, (std::vector{3, 2}));
        QVERIFY(must(target.import(reviewer(), lines)).change.events.empty());
    }

    void offsetsCountCodePoints()
    {
        Desk desk(u"A 💧 falls. The 🌀 turns."_s);
        desk.accept(1, u"G turning"_s);

        const Json record = must(parseJson(linesOf(desk, reviewer())));

        const auto points = desk.document().content().text.toStdU32String();
        const size_t start = record["start"];
        QCOMPARE(QString::fromStdU32String(points.substr(start, record["end"].get<size_t>() - start)),
                 u"The 🌀 turns."_s);
    }

    void recordsWithoutIdsFormOneSpecificationAndFinishThePass()
    {
        Desk desk;
        desk.accept(5, u"G lamp_on"_s);

        const Import import = must(desk.import(
            reviewer(),
            "{\"sentence\": \"an alarm stops the pump\", \"formula\": \"G alpha\"}\n"
            "\n"
            "{\"Sentence\": \"An alarm stops the pump.\", \"formula\": \"G beta\", \"Verdict\": \"Accepted\"}\n"
            "{\"sentence\": \"The moon is made of cheese.\"}"));

        QCOMPARE(import.summary(), u"2 imported, 1 unmatched."_s);
        QVERIFY(import.unmatched.front().contains(":4:"_L1));
        QCOMPARE(desk.exported(reviewer()).records.size(), 1U);
        QCOMPARE(desk.card(3).work.specification.formulas.size(), 2);
        QCOMPARE(desk.state(5), CardState::None);
        QCOMPARE(desk.document().roster().finished, QStringList{u"Ada"_s});
    }

    void badInputNamesItsCause_data()
    {
        QTest::addColumn<QByteArray>("second");
        QTest::addColumn<QString>("cause");

        QTest::newRow("cut off") << QByteArray("{\"sentence\": \"The") << u"line 2"_s;
        QTest::newRow("no sentence") << QByteArray(R"({"formula": "G a"})") << u"no \"sentence\""_s;
        QTest::newRow("not an object") << QByteArray("7") << u"line 2: records are JSON objects"_s;
        QTest::newRow("verdict") << QByteArray(R"({"sentence": "x", "verdict": "maybe"})")
                                 << u"\"maybe\" is not a verdict"_s;
        QTest::newRow("category") << QByteArray(R"({"sentence": "x", "category": "misc"})") << u"\"misc\" is none"_s;
        QTest::newRow("a list of formulas")
            << QByteArray(R"({"sentence": "x", "formula": ["G a"]})") << u"must be text"_s;
    }

    void badInputNamesItsCause()
    {
        QFETCH(const QByteArray, second);
        QFETCH(const QString, cause);
        Desk desk;

        const auto import = desk.import(reviewer(), "{\"sentence\": \"Then the valve opens.\"}\n" + second);

        QVERIFY(!import);
        QVERIFY2(import.error().message.contains(cause), qPrintable(import.error().message));
    }

    void aFileForAnotherDocumentWithdrawsNothing()
    {
        Desk desk;
        desk.accept(0, u"G fine"_s);
        const Import import = must(desk.import(reviewer(), R"({"sentence": "The moon is made of cheese."})"));
        QVERIFY(import.change.events.empty() && !import.warnings.isEmpty());
        QCOMPARE(desk.state(0), CardState::Edited);
    }

    void importedGroundTruthIsExportedAndShownToNoReviewer()
    {
        Desk desk;
        VERIFY_OK(desk.import({}, R"({"sentence": "Then the valve opens.", "formula": "F open"})"));
        QCOMPARE(desk.exported({}).summary, u"0 agreed, 1 imported"_s);
        QCOMPARE(desk.state(1), CardState::None);
        QVERIFY(desk.card(1).options.empty());
    }

    void groundTruthThatDoesNotParseIsNotAccepted()
    {
        Desk desk;
        VERIFY_OK(desk.import({},
                              R"({"sentence": "Then the valve opens.", "formula": "F open &"})"
                              "\n"
                              R"({"sentence": "An alarm stops the pump.", "formula": "G !alarm"})"));
        const Export exported = desk.exported({});
        QCOMPARE(exported.records.at(0).verdict, RecordVerdict::Proposed);
        QCOMPARE(exported.records.at(1).verdict, RecordVerdict::Accepted);
        QCOMPARE(exported.summary, u"0 agreed, 2 imported; 1 does not parse, and so is only proposed"_s);
    }

    void aLongFileKeepsItsOrderAndNamesItsFirstFault()
    {
        QStringList lines;
        for (int number = 1; number <= 3000; ++number) {
            lines << uR"({"sentence": "%1"})"_s.arg(number);
        }
        const std::vector<Record> records
            = must(readRecords(QString::fromUtf8(writeRecords(must(readRecords(lines.join(u'\n')))))));
        QCOMPARE(std::ssize(records), lines.size());
        QVERIFY(
            std::ranges::all_of(records, [](const Record& each) { return each.text().toInt() == each.sourceLine; }));

        lines[1499] = lines[1500] = lines[2999] = u"{}"_s;
        QCOMPARE(readRecords(lines.join(u'\n')).error().message, u"line 1500: the record has no \"sentence\""_s);
    }

    void aRunsLettersAgreeWhenBothImportThem()
    {
        Desk desk;
        desk.propose(u"run"_s, {.sentences = {3}, .formulas = {u"G(A -> !P)"_s}});
        const QByteArray lines = linesOf(desk, {Party::Role::Run, u"run"_s}).replace("proposed", "accepted");
        for (const QString& name : {u"Ada"_s, u"Ben"_s}) {
            desk.sitDown(name);
            VERIFY_OK(desk.import(reviewer(), lines));
        }
        QCOMPARE(desk.exported({}).summary, u"1 agreed"_s);
    }

    void oneLetterWithTwoMeaningsStaysTwoAtoms()
    {
        Desk desk;
        const auto line = [](const char* formula, const char* meaning) -> QByteArray {
            return dumpJson({{"sentence", "Then the valve opens."}, {"formula", formula}, {"atoms", {{"A", meaning}}}})
                + '\n';
        };

        VERIFY_OK(desk.import(reviewer(), line("F A", "it is open") + line("G !A", "it leaks")));

        const Specification specification = desk.card(1).work.specification;
        QCOMPARE(specification.formulas, (QStringList{u"F A"_s, u"G !A_2"_s}));
        QCOMPARE(specification.atoms.at(1).meaning, u"it leaks"_s);
    }

    void importedTruthYieldsToTheReviewersAndIsNotDoubled()
    {
        Desk desk(u"The pump runs. The fan turns."_s);
        const QByteArray lines
            = dumpJson({{"sentence", "The pump runs."}}) + '\n' + dumpJson({{"sentence", "The fan turns."}});
        VERIFY_OK(desk.import({}, lines));
        desk.addVersion(u"The pump runs. The fan turns. That is all."_s);
        QVERIFY(must(desk.import({}, lines)).change.events.empty());

        for (const QString& name : {u"Ada"_s, u"Ben"_s}) {
            desk.sitDown(name);
            desk.decide(Kind::Reject, {.sentences = {0}});
            desk.finish();
        }
        QCOMPARE(desk.exported({}).summary, u"0 agreed, 1 imported"_s);
    }

    void spreadsheetCellsStayText()
    {
        const Record record{.id = u"=1+1"_s,
                            .quotes = {{u"-20 is \"cold\", they say"_s}},
                            .specification = {.formulas = {u"-x < 0"_s}}};

        const QByteArray row = writeCsv(recordTable({record})).split('\n').at(1);

        QVERIFY2(row.startsWith("'=1+1,,\"'-20 is \"\"cold\"\", they say\","), row.constData());
        QVERIFY(row.contains(",'-x < 0,"));
    }

    void namesakesInAFolderStayApart()
    {
        const Desk desk;
        for (const char* name : {"docs/a/index.md", "docs/b/index.md", "docs/b/index.rst", "docs/guide.TXT"}) {
            QVERIFY(QDir().mkpath(QFileInfo(desk.path(QLatin1String(name))).path()));
            desk.write(QLatin1String(name), "The pump runs.");
        }
        desk.write(u"docs/package.json"_s, "{}");
        desk.write(u"docs/reply.txt"_s, "Here it is.\n" + dumpJson({{"sentence-id", 1}}));
        QVERIFY(QFile::link(desk.write(u"private.md"_s, "Not for a model."), desk.path(u"docs/link.md"_s)));

        const LoadedDocuments loaded = must(loadDocuments({desk.path(u"docs"_s), desk.path(u"docs/guide.TXT"_s)}));

        QStringList names;
        std::ranges::transform(loaded.documents, std::back_inserter(names), &NamedDocument::name);
        QCOMPARE(names.join(u' '), u"a/index.md b/index.md b/index.rst guide"_s);
        QCOMPARE(loaded.skipped.size(), 2);
    }

    void theStudysRepliesImport()
    {
        SKIP_WITHOUT_SHARED_DATA();
        Desk desk;
        int attached = 0;
        qsizetype listed = 0;
        const auto folders = QDir(sharedPath(u"study/documents"_s)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
        for (const QFileInfo& folder : folders) {
            const Document document = must(readDocument(folder.filePath() + "/sentences.json"_L1));
            desk.commit(desk.workspace().addition(folder.fileName(), document));
            for (const auto stage : {"/annotation"_L1, "/conversion"_L1}) {
                for (const QFileInfo& file : QDir(folder.filePath() + stage).entryInfoList(QDir::Files)) {
                    const Party run{Party::Role::Run, file.completeBaseName().section(u'_', 0, 0)};
                    const auto import = prepareImport(desk.view(), desk.view().indexOf(documentId(folder.fileName())),
                                                      run, {file.filePath()});
                    VERIFY_OK(import);
                    desk.commit(import->change);
                    attached += stage == "/conversion"_L1 ? import->imported : 0;
                    listed += stage == "/conversion"_L1 ? import->unmatched.size() : 0;
                }
            }
        }
        qInfo() << folders.size() << "documents:" << attached << "formulas attached," << listed << "listed";
        QVERIFY(attached > 0 && attached >= 0.98 * double(attached + listed));
    }
};

QTEST_GUILESS_MAIN(InterchangeTest)
#include "interchangetest.moc"
