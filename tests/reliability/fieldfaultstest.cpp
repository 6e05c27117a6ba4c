#include "app/crosscheck/disputemodel.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/exports/exportfile.h"
#include "core/interchange/adding.h"
#include "core/project/parcel.h"
#include "core/review/glossaryedits.h"
#include "core/review/rulings.h"
#include "core/review/runs.h"
#include "tests/reliability/trial.h"
#include "tests/support/commandline.h"
#include "tests/support/desk.h"
#include "tests/support/driver.h"
#include "tests/support/testing.h"
#include "widgets/formulaeditor.h"

#include <QProcess>

using namespace core;

namespace {

QString valves(int count, const QString& rest = {})
{
    QString text;
    for (int number = 1; number <= count; ++number) {
        text += u"Valve %1 opens%2.\n\n"_s.arg(number).arg(rest);
    }
    return text;
}

/// Accepts a formula for each of these sentences, and finishes.
void pass(Desk& desk, const QString& reviewer, const QList<int>& sentences, const QString& formula = u"F open_%1"_s)
{
    desk.sitDown(reviewer);
    for (const int sentence : sentences) {
        desk.accept(sentence, formula.arg(sentence));
    }
    desk.finish();
}

Output run(const Desk& desk, const char* arguments)
{
    return runCli(desk.path({}), QString::fromLatin1(arguments).arg(desk.path()));
}

void openIn(Driver& driver, Desk& desk, const QString& reviewer = u"Ada"_s)
{
    desk.close();
    driver.open(desk.path(), reviewer);
}

QString formulaShownAt(Driver& driver, int sentence)
{
    driver.navigator().goTo(0, sentence);
    driver.settle();
    return driver.card().editor()->formulas().join(u';');
}

QByteArray exportedAs(Desk& desk, const ExportFormat& format)
{
    const Party party{format.write ? Party::Role::Reviewer : Party::Role::GroundTruth};
    return must(exportFile(desk.workspace(), {.party = party, .format = format})).written.bytes;
}

/// A reviewer's records as "sentence: formulas", once they have been through a file of this format.
QStringList afterRoundTrip(Desk& desk, const ExportFormat& format)
{
    Desk target;
    target.commit(target.workspace().addition(u"manual"_s, desk.document().content()));
    const QString file = target.write("out."_L1 + format.ending, exportedAs(desk, format));
    target.commit(must(prepareImport(target.view(), 0, {Party::Role::Reviewer}, {file})).change);
    QStringList pairs;
    for (const Record& record : target.exported({Party::Role::Reviewer}).records) {
        pairs << record.text() + ": "_L1 + record.specification.formulas.join(u';');
    }
    return pairs;
}

bool comesBack(const ExportFormat& format)
{
    return format.write && format.takes != ExportFormat::Takes::Formulas;
}

void define(Desk& desk, const logic::Entry& entry)
{
    desk.commit(defineEntry(desk.view(), desk.glossary(), entry, desk.document().id()));
}

} // namespace

/// Faults that people have met in other tools for marking up text, each with the result that is right.
class FieldFaultsTest : public QObject {
    Q_OBJECT

private slots:
    void windowsLineEndsShiftNoMark()
    {
        const QString second = u"The valve opens."_s;
        Desk desk;
        const QString file
            = desk.write(u"manual.txt"_s, "The pump\r\nstarts.\r\n\r\nThe valve opens.\r\n\r\nIt ends.\r\n");
        desk.commit(addDocuments(desk.workspace(), must(loadDocuments({file})).documents));
        Driver driver;
        openIn(driver, desk);

        driver.press("Down N");
        driver.type(u"F open_1"_s);
        driver.press("Return 2");

        const Document& content = driver.navigator().record().content();
        QCOMPARE(driver.state(1), CardState::Edited);
        QCOMPARE(content.sentences[1].span.in(content.text), second);
        QVERIFY(driver.shown().split(u'\n').contains(second));
        driver.press("Ctrl+W");
        desk.sitDown(u"Ben"_s);
        desk.decide(Kind::Edit, {.sentences = {1}, .category = allCategories.at(1), .formulas = {u"F open_1"_s}});
        desk.finish();
        pass(desk, u"Ada"_s, {});
        const Json record = run(desk, "export %1 --reviewer Ada").json();
        const QString text = QString::fromUtf8(run(desk, "export %1 --text manual").out);
        QCOMPARE((Span{record["start"].get<int>(), record["end"].get<int>()}.in(text)), second);
        const Json task = must(parseJson(exportedAs(desk, chooseExportFormat(u"label-studio"_s))))[0];
        const Json& region = task["annotations"][0]["result"][0]["value"];
        QCOMPARE((Span{region["start"].get<int>(), region["end"].get<int>()}.in(asText(task["data"]["text"]))), second);
        for (const ExportFormat& format : exportFormats()) {
            if (comesBack(format)) {
                QVERIFY2(afterRoundTrip(desk, format).join(u'|').startsWith(second + u':'), qPrintable(format.name));
            } else if (format.name != "spot"_L1) { // Spot's files hold formulas alone.
                QVERIFY2(exportedAs(desk, format).contains(second.toUtf8()), qPrintable(format.name));
            }
        }
    }

    void aSentenceOverTwoLinesStaysOne()
    {
        Desk desk(u"The valve\nopens at once. Then it shuts."_s);
        desk.accept(0, u"X valve_open"_s);
        Driver driver;

        openIn(driver, desk);

        QCOMPARE(driver.navigator().queue().progress().cards, 1);
        QCOMPARE(formulaShownAt(driver, 0), u"X valve_open"_s);
        VERIFY_SHOWN(driver, "The valve opens at once."_L1);
        QCOMPARE(run(desk, "export %1 --reviewer Ada").field("sentence"), QStringList{u"The valve opens at once."_s});
    }

    void aNewVersionReopensOnlyWhatItChanged()
    {
        Desk desk(u"Climb to 15 m. Then land."_s);
        desk.accept(0, u"F(height = 15m)"_s);
        desk.accept(1, u"F landed"_s);

        desk.addVersion(u"# Landing\n\nClimb to 20 m. Then land."_s);

        Driver driver;
        openIn(driver, desk);
        QCOMPARE(driver.state(0), CardState::Outdated);
        QCOMPARE(driver.state(1), CardState::Edited);
        QCOMPARE(driver.navigator().queue().progress().open, 1);
        QCOMPARE(formulaShownAt(driver, 0), u"F(height = 15m)"_s);
        const Output records = run(desk, "export %1 --reviewer Ada");
        QCOMPARE(records.field("sentence"), (QStringList{u"Then land."_s, u"Climb to 15 m."_s}));
        QCOMPARE(records.field("verdict"), (QStringList{u"accepted"_s, u"outdated"_s}));
    }

    void fullAgreementHasNoKappaAndSaysWhy()
    {
        Desk desk(valves(5));
        pass(desk, u"Ada"_s, {0, 1, 2, 3, 4});
        pass(desk, u"Ben"_s, {0, 1, 2, 3, 4});
        Driver driver;
        openIn(driver, desk);

        driver.press("Ctrl+3");

        const auto words = "5 of 5 agree; kappa is undefined. Every answer is the same"_L1;
        VERIFY_SHOWN(driver, words);
        const QByteArray report = run(desk, "agreement %1 Ada Ben").out.simplified();
        QVERIFY2(report.contains(words.data()), report);
        const Json selection = run(desk, "agreement %1 Ada Ben --json").json()["selection"];
        QVERIFY(selection["items"] == 5 && selection["observed"] == 1 && selection.at("kappa").is_null());
    }

    void whatOnlyOneMarkedCountsAgainstAgreement()
    {
        Desk desk(valves(10));
        pass(desk, u"Ada"_s, {0, 1, 2});
        pass(desk, u"Ben"_s, {3, 4, 5});
        Driver driver;
        openIn(driver, desk);

        driver.press("Ctrl+3");

        VERIFY_SHOWN(driver, "4 of 10 agree"_L1);
        VERIFY_SHOWN(driver, u"−0.429"_s);
        QVERIFY(run(desk, "agreement %1 Ada Ben").out.contains("no formulas in common"));
        const Json figures = run(desk, "agreement %1 Ada Ben --json").json();
        QCOMPARE(figures["selection"]["observed"].get<double>(), 0.4);
        QVERIFY(std::abs(figures["selection"]["kappa"].get<double>() + 0.429) < 0.0005);
        QVERIFY(figures["formula"]["items"] == 0 && figures["agreed"] == 0);
    }

    void aChangeInTheCrossCheckReopensOnlyItsItems()
    {
        Desk desk(valves(10));
        pass(desk, u"Ada"_s, {0, 1, 2, 3});
        pass(desk, u"Ben"_s, {0, 1, 2, 3}, u"G open_%1"_s);
        desk.sitDown(u"Ada"_s);
        for (const auto& dispute : agreementOn(desk.view(), desk.glossary(), desk.document()).disputes) {
            desk.commit(takeSide(desk.view(), desk.glossary(), *dispute, u"Ben"_s));
        }
        QCOMPARE(desk.exported({}).summary, u"4 agreed"_s);
        Driver driver;
        openIn(driver, desk, u"Ben"_s);

        for (const int sentence : {1, 8}) {
            driver.navigator().goTo(0, sentence);
            driver.press("E Ctrl+A");
            driver.type(u"X changed"_s);
            driver.press("Return 2");
        }

        app::DisputeModel queue(driver.session());
        queue.refresh();
        for (int sentence = 0; sentence < 10; ++sentence) {
            QCOMPARE(queue.rowOf(driver.navigator().record().id(), sentence) >= 0, sentence == 1 || sentence == 8);
        }
        QCOMPARE(run(desk, "export %1 --ground-truth").field("formula"),
                 (QStringList{u"G open_0"_s, u"G open_2"_s, u"G open_3"_s}));
    }

    void anEditOutlastsAKillBesideItsProposal()
    {
        Desk desk;
        desk.propose(u"run"_s, {.sentences = {0}, .formulas = {u"G proposed"_s}});
        desk.propose(u"run"_s, {.sentences = {2}, .formulas = {u"G next_card"_s}});
        desk.close();
        QProcess reviewer;
        reviewer.setEnvironment(QProcess::systemEnvironment() << "TMPDIR="_L1 + desk.path({}));
        reviewer.start(reviewerPath(), {desk.path(), u"DW"_s});
        QByteArray said;
        QTRY_VERIFY_WITH_TIMEOUT(said.append(reviewer.readAll()).contains("at 2"), 60'000);

        reviewer.kill();
        QVERIFY(reviewer.waitForFinished() && reviewer.exitStatus() == QProcess::CrashExit);

        Driver driver;
        openIn(driver, desk);
        QCOMPARE(formulaShownAt(driver, 0), u"G edited_0"_s);
        VERIFY_SHOWN(driver, "G proposed"_L1);
    }

    void aHeldKeyAcceptsEachOfManyMarksOnce()
    {
        constexpr int marks = 500;
        Desk desk(valves(marks, u" slowly"_s.repeated(17))); // Twenty words each.
        RunWriter writer(u"run"_s, u"import"_s);
        Change change;
        for (int sentence = 0; sentence < marks; ++sentence) {
            change.append(writer.proposal(desk.view(), desk.document(),
                                          Specification{.sentences = {sentence}, .formulas = {u"F open"_s}}));
        }
        desk.commit(change);
        Driver driver;
        openIn(driver, desk);

        // Nothing is waited for: each decision is in the window before the next key comes.
        for (int press = 1; press <= marks + 30; ++press) {
            QTest::simulateEvent(driver.window().focusWidget(), true, Qt::Key_A, {}, u"a"_s, press > 1);
            const int open = std::max(0, marks - press);
            QCOMPARE(driver.navigator().queue().progress().open, open);
            QVERIFY(press % 50 != 0 || driver.shown().contains(u"%1 open of 500"_s.arg(open)));
        }

        QCOMPARE(std::ranges::count(must(readParcel(desk.path())).change.events, Kind::Accept, &Event::kind), marks);
    }

    void anEmptyGroundTruthSaysWhomItWaitsFor()
    {
        Desk desk;
        desk.commit(enrol(desk.workspace(), u"Ben"_s));
        pass(desk, u"Ada"_s, {0, 1, 2});
        Driver driver;
        openIn(driver, desk);

        driver.press("Ctrl+Shift+E");

        const auto words = "0 agreed, 3 waiting for Ben"_L1;
        VERIFY_SHOWN(driver, words);
        driver.press("Return");
        driver.type(driver.path(u"truth.jsonl"_s));
        driver.press("Return");
        VERIFY_SHOWN(driver, "truth.jsonl: "_L1 + words);
        const Output output = run(desk, "export %1 --ground-truth");
        QCOMPARE(output.out, "");
        QCOMPARE(output.err.trimmed(), words.data());
    }

    void aRenameKeepsTheUnitAndSparesLongerNames()
    {
        const QStringList before = {u"G(alt ≤ alt_max)"_s, u"F(alt = 0m)"_s, u"G(flying → alt > 2m)"_s};
        Desk desk;
        for (const QString& name : {u"alt"_s, u"alt_max"_s}) {
            define(desk, {.name = name, .kind = logic::NameKind::Number, .unit = u"m"_s});
        }
        for (const int sentence : {0, 1, 2}) {
            desk.accept(sentence, before[sentence]);
        }
        const logic::Entry longer = *desk.glossary().named(u"alt_max"_s);
        Driver driver;
        openIn(driver, desk);
        const auto formulas = [&] {
            return QStringList{formulaShownAt(driver, 0), formulaShownAt(driver, 1), formulaShownAt(driver, 2)};
        };

        driver.press("Ctrl+5 E");
        driver.type(u"height"_s);
        driver.press("Return Ctrl+1");

        QCOMPARE(formulas(),
                 (QStringList{u"G(height ≤ alt_max)"_s, u"F(height = 0m)"_s, u"G(flying → height > 2m)"_s}));
        QCOMPARE(run(desk, "export %1 --reviewer Ada").field("formula"), formulas());
        QCOMPARE(driver.session().glossary().named(u"height"_s)->unit, u"m"_s);
        QVERIFY(*driver.session().glossary().named(u"alt_max"_s) == longer);
        QCOMPARE(driver.navigator().queue().progress().open, 0);
        driver.press("Ctrl+Z");
        QCOMPARE(formulas(), before);
    }

    void aSettingLeavesTheGlossaryAlone()
    {
        Desk desk;
        for (int number = 0; number < 10; ++number) {
            define(desk, {.name = u"name_%1"_s.arg(number), .meaning = u"thing %1"_s.arg(number)});
        }
        const QList<logic::Entry> entries = desk.glossary().entries();
        {
            Driver driver;
            openIn(driver, desk);
            driver.press("Ctrl+, Ctrl+A");
            driver.type(u"100ms"_s);
            driver.press("Return");
        }

        Driver driver;
        openIn(driver, desk);

        QCOMPARE(driver.session().glossary().time().step, u"100ms"_s);
        QVERIFY(entries.size() == 10 && driver.session().glossary().entries() == entries);
    }

    void oneUndoTakesBackABulkChange_data()
    {
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<QString>("file");
        QTest::newRow("a fix on every card") << QByteArray("Shift+F") << QString();
        QTest::newRow("removing the document") << QByteArray("Ctrl+Shift+Del") << QString();
        QTest::newRow("an import") << QByteArray("Ctrl+I") << u"records.jsonl"_s;
    }

    void oneUndoTakesBackABulkChange()
    {
        QFETCH(const QByteArray, keys);
        QFETCH(const QString, file);
        Desk desk(valves(3));
        QByteArray records;
        for (const int sentence : {0, 1, 2}) {
            desk.propose(u"run"_s, {.sentences = {sentence}, .formulas = {u"asked → F open_%1"_s.arg(sentence)}});
            records += dumpJson({{"sentence", u"Valve %1 opens."_s.arg(sentence + 1)}, {"formula", "G other"}}) + '\n';
        }
        desk.write(u"records.jsonl"_s, records);
        Driver driver;
        openIn(driver, desk);
        const auto cards = [&] {
            const app::Session& session = driver.session();
            QStringList formulas;
            for (const DocumentRecord& document : session.view().documents()) {
                for (const int sentence : {0, 1, 2}) {
                    const Card card = readCard(session.view(), session.glossary(), document, sentence);
                    formulas << card.work.specification.formulas << QString::number(card.options.size());
                }
            }
            return formulas;
        };
        const QStringList before = cards();

        driver.press(keys.constData());
        if (!file.isEmpty()) {
            driver.type(desk.path(file));
            driver.press("Return");
        }
        // A dialog may still be working out what it will change.
        QVERIFY(QTest::qWaitFor([&] {
            driver.press("Return");
            return driver.top() == &driver.window();
        }));
        QVERIFY(cards() != before);
        driver.press("Ctrl+Z");

        QCOMPARE(cards(), before);
    }

    void aFormulaStaysWithItsSentenceThroughAFile()
    {
        Desk desk(valves(3));
        must(desk.import({Party::Role::Reviewer},
                         dumpJson({{"sentence", "Valve 1 opens."}}) + '\n' + dumpJson({{"sentence", "Valve 2 opens."}})
                             + '\n' + dumpJson({{"sentence", "Valve 3 opens."}, {"formula", "F(third)"}})));

        for (const ExportFormat& format : exportFormats()) {
            if (comesBack(format)) {
                QStringList pairs = afterRoundTrip(desk, format);
                const bool keepsBareMarks = format.takes != ExportFormat::Takes::Pairs;
                QVERIFY2(!keepsBareMarks || pairs.size() == 3, qPrintable(format.name));
                pairs.removeIf([](const QString& pair) { return pair.endsWith(": "_L1); });
                QVERIFY2(pairs == QStringList{u"Valve 3 opens.: F(third)"_s},
                         qPrintable(format.name + pairs.join(u'|')));
            }
        }
    }
};

QTEST_MAIN(FieldFaultsTest)
#include "fieldfaultstest.moc"
