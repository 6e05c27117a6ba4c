#include "core/evaluation/report.h"
#include "core/release/draft.h"
#include "core/release/exports.h"
#include "tests/evaluation/contest.h"
#include "tests/support/testing.h"

#include <QXmlStreamReader>

using namespace core;
using namespace core::evaluation;

namespace {

using What = Subset::What;

/// "right wrong open duplicates" of one run.
QString countsOf(Desk& desk, size_t run = 0, const Standard& standard = {}, Panel panel = Panel::TwoJudges)
{
    const FormulaCounts counts = must(scoresOf(desk.workspace(), standard, panel)).runs.at(run).formulas;
    return u"%1 %2 %3 %4"_s.arg(counts.right).arg(counts.wrong).arg(counts.open).arg(counts.duplicates);
}

Item pairWith(const Scorecard& scores, const QString& formula)
{
    const std::vector<Item> items = select(scores, {What::Pairs});
    return items.at(
        std::ranges::find(items, formula, [](const Item& item) { return item.pair->specification.formulas[0]; })
        - items.begin());
}

enum class Says { Right, Wrong };

void judgeAs(Desk& desk, const QString& name, const QString& formula, Says says)
{
    desk.sitDown(name);
    const Scorecard scores = must(scoresOf(desk.workspace()));
    const Item item = pairWith(scores, formula);
    const int likeliest = rankedChoices(*scores.comparison, 0, *item.pair).at(0);
    desk.commit(
        judge(*scores.comparison, 0, *item.pair, says == Says::Right ? std::optional(likeliest) : std::nullopt));
}

QString noteOn(Desk& desk, const QString& formula)
{
    const Scorecard scores = must(scoresOf(desk.workspace()));
    const Item item = pairWith(scores, formula);
    return stateOf(item) + u'/' + explain(*scores.comparison, item);
}

void bothAccept(Desk& desk, int sentence, const QString& formula, const std::vector<Atom>& atoms = {})
{
    for (const QString& reviewer : {u"Ben"_s, u"Ada"_s}) {
        desk.sitDown(reviewer);
        desk.accept(sentence, formula, atoms);
        if (!desk.document().roster().finished.contains(reviewer)) {
            desk.finish();
        }
    }
}

QString inLetters()
{
    return u"G(A → F S)"_s;
}

} // namespace

class ScoringTest : public QObject {
    Q_OBJECT

private slots:
    void scoresSentencesAndFormulas();
    void settlesWhatItCanProve_data();
    void settlesWhatItCanProve();
    void twoJudgesSettleAPairInEveryRun();
    void hidesAJudgementUntilOneHasJudged();
    void oneJudgeCountsOnlyWhenAskedFor();
    void judgesOverruleTheSolver();
    void matchesAnEntryOnce();
    void judgementsFollowTheGroundTruth();
    void matchesFormulasWithNoSentenceAnywhere();
    void tellsWhatTruthCameFromTheRun();
    void scoresAgainstARelease();
    void aMarkOnWhatIsNotExpressibleIsRight();
    void theNotesNameEachGap();
    void scoresAgainstOwnWork();
    void keepsABlindReviewerBlind();
    void cellsOpenWhatTheyCount();
    void namesStayTextInEveryFormat();
};

void ScoringTest::scoresSentencesAndFormulas()
{
    Contest desk;

    const Scorecard scores = must(scoresOf(desk.workspace()));

    QCOMPARE(scores.runs[0].sentences, (SentenceCounts{6, 4, 4, 3}));
    QCOMPARE(scores.runs[1].sentences, (SentenceCounts{6, 4, 2, 2}));
    QCOMPARE(scores.pooled, (SentenceCounts{6, 4, 5, 4}));
    QCOMPARE(countsOf(desk), u"1 2 1 0"_s);
    QCOMPARE(percent(scores.runs[0].formulas.accuracy()), u"25.0–50.0%"_s);
    QCOMPARE(percent(scores.runs[0].formulas.falsePositives()), u"50.0–75.0%"_s);
    QCOMPARE(select(scores, {What::Queue}).size(), 2U);
}

void ScoringTest::settlesWhatItCanProve_data()
{
    QTest::addColumn<QString>("truth");
    QTest::addColumn<QString>("proposed");
    QTest::addColumn<QString>("counts");
    const QString truth = u"G(request → F pump_on)"_s;
    QTest::newRow("same") << truth << truth << u"1 0 0 0"_s;
    QTest::newRow("equivalent") << truth << u"¬F(request ∧ G ¬pump_on)"_s << u"1 0 0 0"_s;
    QTest::newRow("weaker") << truth << u"request → F pump_on"_s << u"0 1 0 0"_s;
    QTest::newRow("malformed") << truth << u"G(request → "_s << u"0 1 0 0"_s;
    QTest::newRow("always true") << truth << u"G(x → F x)"_s << u"0 1 0 0"_s;
    QTest::newRow("other names") << truth << u"G(asked → F running)"_s << u"0 0 1 0"_s;
    QTest::newRow("a further name") << truth << u"G(request ∧ powered → F pump_on)"_s << u"0 0 1 0"_s;
    QTest::newRow("unrelated letters") << u"G(A → B)"_s << u"G(A → B)"_s << u"0 0 1 0"_s;
    QTest::newRow("unknown to the solver")
        << u"G(request → F[0,1.5] pump_on)"_s << u"G(request → F[0,2.5] pump_on)"_s << u"0 0 1 0"_s;
    QTest::newRow("truth that does not parse") << u"G(request → F pump_on"_s << truth << u"0 0 1 0"_s;
    QTest::newRow("truth that is always true") << u"G(alarm → alarm)"_s << u"G(alarm → alarm)"_s << u"0 0 1 0"_s;
}

void ScoringTest::settlesWhatItCanProve()
{
    QFETCH(const QString, truth);
    QFETCH(const QString, proposed);
    QFETCH(const QString, counts);
    Desk desk;
    VERIFY_OK(desk.import({Party::Role::GroundTruth},
                          "{\"sentence\": \"Then the valve opens.\", \"formula\": \"" + truth.toUtf8() + "\"}"));
    desk.propose(u"run"_s, {{1}, {}, {proposed}});

    QCOMPARE(countsOf(desk), counts);
}

void ScoringTest::twoJudgesSettleAPairInEveryRun()
{
    Contest desk;

    judgeAs(desk, u"Ada"_s, inLetters(), Says::Right);
    QCOMPARE(countsOf(desk), u"1 2 1 0"_s);
    judgeAs(desk, u"Ben"_s, inLetters(), Says::Wrong);
    QCOMPARE(countsOf(desk), u"1 2 1 0"_s);
    QVERIFY(noteOn(desk, inLetters()).startsWith("Disputed/Ada: right, as entry 1. Ben: wrong."_L1));
    judgeAs(desk, u"Ben"_s, inLetters(), Says::Right);

    QCOMPARE(countsOf(desk), u"2 2 0 0"_s);
    QCOMPARE(countsOf(desk, 1), u"1 0 1 0"_s);
    QCOMPARE(percent(must(scoresOf(desk.workspace())).runs[0].formulas.accuracy()), u"50.0%"_s);
}

void ScoringTest::hidesAJudgementUntilOneHasJudged()
{
    const auto seenByBen = [](Says says) {
        Contest desk;
        judgeAs(desk, u"Ada"_s, inLetters(), says);
        desk.sitDown(u"Ben"_s);
        const auto report = [&](Panel panel) {
            return writeReport(must(scoresOf(desk.workspace(), {}, panel)), ReportFormat::Text, ReportPart::Everything);
        };
        return noteOn(desk, inLetters()).toUtf8() + report(Panel::TwoJudges) + report(Panel::ViewerAlone);
    };

    QCOMPARE(seenByBen(Says::Right), seenByBen(Says::Wrong));
    QVERIFY(seenByBen(Says::Right).startsWith("To judge/Judged by Ada."));
}

void ScoringTest::oneJudgeCountsOnlyWhenAskedFor()
{
    Contest desk;
    judgeAs(desk, u"Ada"_s, inLetters(), Says::Wrong);

    QCOMPARE(countsOf(desk, 0, {}, Panel::ViewerAlone), u"1 3 0 0"_s);
    QVERIFY(notesOn(must(scoresOf(desk.workspace(), {}, Panel::ViewerAlone))).join(u' ').contains("Ada alone"_L1));
}

void ScoringTest::judgesOverruleTheSolver()
{
    Contest desk;

    judgeAs(desk, u"Ada"_s, u"G(level ≤ 3m)"_s, Says::Right);
    QCOMPARE(countsOf(desk), u"1 2 1 0"_s);
    judgeAs(desk, u"Ben"_s, u"G(level ≤ 3m)"_s, Says::Right);
    QCOMPARE(countsOf(desk), u"2 1 1 0"_s);
}

void ScoringTest::matchesAnEntryOnce()
{
    Contest desk;
    desk.propose(u"alpha"_s, {{0}, {}, {u"G(request → F[0,3s] pump_on)"_s}});
    desk.propose(u"alpha"_s, {{4}, {}, {u"always eventually cleaned"_s}});
    desk.propose(u"alpha"_s, {{0}, {}, {u"G(R → F[0,3] P)"_s}});

    QCOMPARE(countsOf(desk), u"1 2 2 2"_s);
    QCOMPARE(percent(must(scoresOf(desk.workspace())).runs[0].formulas.accuracy()), u"25.0–50.0%"_s);

    judgeAs(desk, u"Ada"_s, u"G(R → F[0,3] P)"_s, Says::Right);
    judgeAs(desk, u"Ben"_s, u"G(R → F[0,3] P)"_s, Says::Right);
    QCOMPARE(countsOf(desk), u"1 2 1 3"_s);
}

void ScoringTest::judgementsFollowTheGroundTruth()
{
    Contest desk;
    judgeAs(desk, u"Ada"_s, inLetters(), Says::Wrong);
    judgeAs(desk, u"Ben"_s, inLetters(), Says::Wrong);

    desk.addVersion(u"# Pump\n\nIt is blue.\n\n"_s
                    + desk.document().content().text.section(u'\n', 1).replace(u'\n', u"\n\n"_s));
    QCOMPARE(countsOf(desk), u"0 0 0 0"_s); // Nobody has read the new sentence yet.
    for (const QString& reviewer : {u"Ben"_s, u"Ada"_s}) {
        desk.sitDown(reviewer);
        desk.finish();
    }
    QCOMPARE(countsOf(desk), u"1 3 0 0"_s);
    bothAccept(desk, 4, u"G(alarm → X ¬pump_on)"_s);
    QCOMPARE(countsOf(desk), u"1 2 1 0"_s);
    bothAccept(desk, 4, u"G(alarm → F ¬pump_on)"_s);
    QCOMPARE(countsOf(desk), u"1 3 0 0"_s);
}

void ScoringTest::matchesFormulasWithNoSentenceAnywhere()
{
    Contest desk;
    VERIFY_OK(desk.import({Party::Role::Run, u"one step"_s},
                          "{\"specifications\": [{\"formula\": \"G(pump_on -> lamp_lit)\", \"explanation\": \"\"},"
                          "{\"formula\": \"G(H <= 2m)\", \"explanation\": \"The level never exceeds it.\"},"
                          "{\"formula\": \"G(wings -> F flies)\", \"explanation\": \"Birds fly.\"}]}"));

    const Scorecard scores = must(scoresOf(desk.workspace()));
    const std::vector<int> ranked = rankedChoices(*scores.comparison, 0, *pairWith(scores, u"G(H <= 2m)"_s).pair);

    QCOMPARE(countsOf(desk, 2), u"1 0 2 0"_s);
    QCOMPARE(percent(scores.runs[2].formulas.accuracy()), u"25.0–75.0%"_s);
    QCOMPARE(ranked.size(), 4U);
    QCOMPARE(scores.comparison->entries(0)[ranked[0]].specification.sentences, std::vector{2});
}

void ScoringTest::tellsWhatTruthCameFromTheRun()
{
    Desk desk;
    desk.propose(u"source"_s, {{3}, {}, {inLetters()}});
    desk.propose(u"other"_s, {{3}, {}, {u"G(B → C)"_s}});
    const Proposal proposal = proposalsOf(desk.view(), desk.document(), u"source"_s).at(0);
    for (const QString& reviewer : {u"Ben"_s, u"Ada"_s}) {
        desk.sitDown(reviewer);
        desk.commit(
            decide(desk.view(), desk.glossary(), desk.document(),
                   {.verdict = Kind::Accept, .specification = proposal.specification, .proposal = proposal.id}));
        desk.accept(2, u"G(level ≤ 2m)"_s);
        desk.finish();
    }
    desk.commit(freeze(desk.view(), must(draftOf(desk.workspace(), {0})), u"v1"_s));

    for (const Standard& standard : {Standard(), Standard{Standard::Kind::Release, u"v1"_s}}) {
        const Scorecard scores = must(scoresOf(desk.workspace(), standard));
        QCOMPARE(scores.runs[0].formulas.shareFromRun(), 0.5);
        QCOMPARE(scores.runs[1].formulas.shareFromRun(), 0.0);
        QCOMPARE(countsOf(desk, 0, standard), u"1 0 0 0"_s);
    }
}

void ScoringTest::scoresAgainstARelease()
{
    Contest desk;
    const Standard release{Standard::Kind::Release, u"v1"_s};
    judgeAs(desk, u"Ada"_s, inLetters(), Says::Right);
    judgeAs(desk, u"Ben"_s, inLetters(), Says::Right);
    desk.commit(freeze(desk.view(), must(draftOf(desk.workspace(), {0})), u"v1"_s));

    bothAccept(desk, 2, u"G(level ≤ 3m)"_s);

    QCOMPARE(countsOf(desk), u"3 1 0 0"_s);
    QCOMPARE(countsOf(desk, 0, release), u"2 2 0 0"_s);
    QVERIFY(!scoresOf(desk.workspace(), {Standard::Kind::Release, u"v2"_s}));

    desk.addVersion(u"An alarm stops the pump."_s);
    const Scorecard later = must(scoresOf(desk.workspace(), release));
    QCOMPARE(later.runs[0].formulas.truth, 1);
    QVERIFY(notesOn(later).join(u' ').contains("sentences changed: 3."_L1));
}

void ScoringTest::aMarkOnWhatIsNotExpressibleIsRight()
{
    Contest desk;
    const auto falseMarks = [&](const Standard& standard = {}) {
        const SentenceCounts counts = must(scoresOf(desk.workspace(), standard)).runs[0].sentences;
        return counts.marked - counts.found;
    };
    const auto rejectAs = [&](const QString& reviewer, Reason reason) {
        desk.sitDown(reviewer);
        desk.commit(decide(desk.view(), desk.glossary(), desk.document(), {Kind::Reject, reason, {.sentences = {4}}}));
    };
    rejectAs(u"Ben"_s, Reason::Advice);
    rejectAs(u"Ada"_s, Reason::NotExpressible);
    QCOMPARE(falseMarks(), 1);
    QCOMPARE(falseMarks({Standard::Kind::OwnWork}), 0);

    rejectAs(u"Ben"_s, Reason::NotExpressible);
    desk.commit(freeze(desk.view(), must(draftOf(desk.workspace(), {0})), u"v1"_s));

    QCOMPARE(falseMarks(), 0);
    QCOMPARE(falseMarks({Standard::Kind::Release, u"v1"_s}), 0);
    const QByteArray report = htmlReport(must(readRelease(desk.workspace(), u"v1"_s)));
    QVERIFY(report.sliced(report.indexOf("<h2>Not expressible")).contains("Clean the filter monthly."));
}

void ScoringTest::theNotesNameEachGap()
{
    Contest desk;
    const auto notes = [&] { return notesOn(must(scoresOf(desk.workspace()))).join(u' '); };
    desk.commit(desk.workspace().addition(u"annex"_s, desk.document().content()));
    const auto finishAs = [&](const QString& reviewer, int document) {
        desk.sitDown(reviewer);
        desk.commit(finish(desk.view(), desk.view().documents()[document]));
    };
    finishAs(u"Ada"_s, 1);
    QVERIFY2(notes().contains("until all reviewers have finished: annex."_L1), qPrintable(notes()));

    finishAs(u"Ben"_s, 1);
    QVERIFY2(notes().contains("alpha covers 1 of the 2 documents, and is scored on those. It lacks annex."_L1),
             qPrintable(notes()));
    QVERIFY(!notes().contains("earlier version"_L1));

    desk.addVersion(u"An alarm stops the pump. The fan runs."_s);
    finishAs(u"Ada"_s, 0);
    finishAs(u"Ben"_s, 0);
    QVERIFY2(notes().contains("alpha read an earlier version of manual"_L1), qPrintable(notes()));
}

void ScoringTest::scoresAgainstOwnWork()
{
    Desk desk;
    const Standard own{Standard::Kind::OwnWork};
    desk.propose(u"run"_s, {{3}, {}, {inLetters()}});
    desk.accept(3, u"G(alarm → F stopped)"_s);
    QVERIFY(!checkScorable(*must(scoresOf(desk.workspace(), own)).comparison));
    desk.finish();

    const Scorecard scores = must(scoresOf(desk.workspace(), own));
    desk.commit(judge(*scores.comparison, 0, *pairWith(scores, inLetters()).pair, 0));

    QCOMPARE(countsOf(desk, 0, own, Panel::ViewerAlone), u"1 0 0 0"_s);
    QVERIFY(!checkScorable(*must(scoresOf(desk.workspace())).comparison));
    desk.sitDown(u"Ben"_s);
    QVERIFY(desk.view().standing(Kind::Judgement).isEmpty());
}

void ScoringTest::keepsABlindReviewerBlind()
{
    Desk desk;
    VERIFY_OK(
        desk.import({Party::Role::GroundTruth}, "{\"sentence\": \"Then the valve opens.\", \"formula\": \"F a\"}"));
    desk.propose(u"run"_s, {{1}, {}, {u"F b"_s}});
    VERIFY_OK(checkScorable(*must(scoresOf(desk.workspace())).comparison));

    desk.accept(0, u"G c"_s);

    const auto scorable = checkScorable(*must(scoresOf(desk.workspace())).comparison);
    QVERIFY(!scorable);
    QVERIFY(scorable.error().message.contains("Left out until you have finished: manual."_L1));
}

void ScoringTest::cellsOpenWhatTheyCount()
{
    Contest desk;
    desk.propose(u"alpha"_s, {{4}, {}, {u"always eventually cleaned"_s}});
    const Scorecard scores = must(scoresOf(desk.workspace()));

    int checked = 0;
    for (const FigureTable& table : {sentenceTable(scores), formulaTable(scores), documentTable(scores)}) {
        for (const auto& row : table.rows) {
            QCOMPARE(row.size(), table.columns.size());
            for (const FigureTable::Cell& cell : row) {
                if (cell.opens && !cell.text.endsWith(u'%')) {
                    QCOMPARE(QString::number(select(scores, *cell.opens).size()), cell.text);
                    ++checked;
                }
            }
        }
    }
    QVERIFY(checked > 20);
}

void ScoringTest::namesStayTextInEveryFormat()
{
    Contest desk;
    const QString name = u"=a_b|<i>&50%\\x{"_s;
    desk.propose(name, {{5}, {}, {u"G(pump_on → lamp_lit)"_s}});
    const Scorecard scores = must(scoresOf(desk.workspace()));
    const auto report = [&](ReportFormat format) { return writeReport(scores, format, ReportPart::Formulas); };

    QVERIFY(report(ReportFormat::Csv).contains("'" + name.toUtf8() + "\",1,0,0,0,4,25.0%,0.0%,0.0%"));
    QVERIFY(report(ReportFormat::Markdown).contains("| =a\\_b\\|\\<i\\>\\&50%\\\\x{ |"));
    QVERIFY(report(ReportFormat::Latex)
                .contains("=a\\_b\\textbar{}\\textless{}i\\textgreater{}\\&50\\%\\textbackslash{}x\\{ & 1 & 0"));
    QXmlStreamReader svg(report(ReportFormat::Svg));
    QStringList texts;
    while (!svg.atEnd()) {
        if (svg.readNext() == QXmlStreamReader::Characters) {
            texts.append(svg.text().toString());
        }
    }
    QVERIFY(!svg.hasError());
    QVERIFY(texts.contains(name) && texts.contains(u"25.0–50.0%"_s));
}

QTEST_GUILESS_MAIN(ScoringTest)
#include "scoringtest.moc"
