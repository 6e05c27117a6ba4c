#include "core/base/json.h"
#include "core/review/agreement.h"
#include "core/review/rulings.h"
#include "tests/release/scene.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

using namespace core;

namespace {

bool near(const std::optional<double>& ours, const Json& theirs)
{
    return ours ? theirs.is_number() && std::abs(*ours - theirs.get<double>()) < 1e-9 : theirs.is_null();
}

Ratings randomRatings(QRandomGenerator& random, int raters)
{
    const int labels = random.bounded(1, 7);
    const double noise = random.bounded(4) / 3.0;
    const double gaps = random.bounded(3) * 0.15;
    Ratings ratings{raters};
    for (int item = random.bounded(1, 60); item > 0; --item) {
        const int truth = std::min(random.bounded(labels), random.bounded(labels));
        for (int rater = 0; rater < raters; ++rater) {
            const int label = random.generateDouble() < noise ? random.bounded(labels) : truth;
            ratings.labels.push_back(random.generateDouble() < gaps ? Ratings::missing : label);
        }
    }
    return ratings;
}

std::vector<Specification> marks(std::initializer_list<int> sentences)
{
    std::vector<Specification> all;
    for (const int sentence : sentences) {
        all.push_back({{sentence}, Category::SystemConstraint, {u"G rule_%1"_s.arg(sentence)}});
    }
    return all;
}

AgreementFigures measured(Desk& desk, const QStringList& reviewers = {})
{
    return measureAgreement(passesOf(desk), reviewers).figures;
}

} // namespace

class FiguresTest : public QObject {
    Q_OBJECT

private slots:
    void matchesThePeers();
    void matchesAWorkedExample();
    void saysWhyKappaIsUndefined();
    void countsWhatOnlyOneMarked();
    void fillsTheMatrices();
    void comparesFormulasByMeaning_data();
    void comparesFormulasByMeaning();
    void readsUnsureAndNotExpressible();
    void comparesALongSpecificationOnce();
    void keepsTheBlindPassesAsFinished();
    void poolsDocumentsAndThreeReviewers();
    void showsNothingWhileAPassIsBlind();
};

void FiguresTest::matchesThePeers()
{
    SKIP_WITHOUT_PEER(u"python/bin/python"_s);
    QRandomGenerator random(7);
    std::vector<Ratings> cases;
    while (cases.size() < 240) {
        cases.push_back(randomRatings(random, std::max(2, int(cases.size() % 6))));
    }
    const Json peer = peerFigures(cases);
    int intervals = 0;
    for (size_t index = 0; index < cases.size(); ++index) {
        const Statistics ours = statisticsOf(cases[index]);
        const Json& theirs = peer["cases"][index];
        const QByteArray which = QByteArray::number(qsizetype(index)) + ' ' + dumpJson(theirs);
        QVERIFY2(near(ours.alpha, theirs["alpha"]), which);
        if (cases[index].raters > 2) {
            continue;
        }
        QVERIFY2(near(ours.observed, member(theirs, "observed")) && near(ours.kappa, member(theirs, "kappa")), which);
        if (ours.interval) {
            ++intervals;
            QVERIFY2(near(ours.interval->low, std::max(-1.0, theirs["low"].get<double>())), which);
            QVERIFY2(near(ours.interval->high, std::min(1.0, theirs["high"].get<double>())), which);
        } else if (member(theirs, "low").is_number()) {
            QVERIFY2(theirs["high"].get<double>() - theirs["low"].get<double>() < 1e-6, which);
        }
    }
    QCOMPARE_GT(intervals, 50);
}

void FiguresTest::matchesAWorkedExample()
{
    // 20 yes-yes, 5 yes-no, 10 no-yes and 15 no-no. Chance is 0.5, and alpha is 1 - 99 * 30 / (2 * 55 * 45).
    Ratings ratings{2};
    for (const auto& [first, second, count] : {std::tuple(0, 0, 20), {0, 1, 5}, {1, 0, 10}, {1, 1, 15}}) {
        for (int item = 0; item < count; ++item) {
            ratings.labels.insert(ratings.labels.end(), {first, second});
        }
    }
    QCOMPARE(figureTexts(statisticsOf(ratings)).join(u'|'), u"50|0.700|0.400|0.151 to 0.649|0.400"_s);
}

void FiguresTest::saysWhyKappaIsUndefined()
{
    Desk desk(numberedSentences(5));
    review(desk, u"Ada"_s, marks({0, 1, 2, 3, 4}));
    review(desk, u"Ben"_s, marks({0, 1, 2, 3, 4}));
    const AgreementFigures figures = measured(desk);

    const QString summary = summaryOf(Aspect::Selection, figures.overall.figures.of(Aspect::Selection));
    QVERIFY2(summary.startsWith("5 of 5 agree; kappa is undefined. Every answer is the same"_L1), qPrintable(summary));
    const Json json = must(parseJson(dumpJson(toJson(figures))));
    QVERIFY(json["selection"]["kappa"].is_null() && json["selection"]["alpha"].is_null());
    QVERIFY(json["selection"]["observed"] == 1 && json["selection"]["kappa_undefined"] == "one-label");
    QVERIFY(json["formula"]["kappa"] == 1 && json["formula"]["interval"].is_null());
    QVERIFY(figuresFromJson(json) == figures);
}

void FiguresTest::countsWhatOnlyOneMarked()
{
    Desk desk(numberedSentences(10));
    review(desk, u"Ada"_s, marks({0, 1, 2}));
    review(desk, u"Ben"_s, marks({3, 4, 5}));
    const Scores scores = measured(desk).overall;

    QCOMPARE(figureTexts(scores.figures.of(Aspect::Selection)).first(3).join(u'|'), u"10|0.400|−0.429"_s);
    QCOMPARE(scores.figures.of(Aspect::Formula).items, 0);
    QVERIFY(!scores.figures.of(Aspect::Formula).observed);
    QVERIFY(summaryOf(Aspect::Formula, scores.figures.of(Aspect::Formula)).contains("no formulas in common"_L1));
}

void FiguresTest::fillsTheMatrices()
{
    Desk desk;
    reviewPump(desk);
    const Measurement measurement = measureAgreement(passesOf(desk));
    const auto& figures = measurement.figures.overall.figures;

    QCOMPARE(figures.of(Aspect::Selection).matrix, (Matrix{{4, 0, 0}, {1, 1, 0}, {0, 0, 0}}));
    QCOMPARE(figures.of(Aspect::Category).matrix, (Matrix{{0, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 1}, {0, 0, 0, 1}}));
    QCOMPARE(figures.of(Aspect::Formula).matrix, (Matrix{{3}, {1}, {0}, {0}, {0}, {0}, {0}, {0}}));
    // Three labels of two uses each, and two of one: chance is 3/16, and alpha 1 - 7 * 2 / (64 - 14).
    QCOMPARE(*figures.of(Aspect::Formula).kappa, 9.0 / 13);
    QCOMPARE(*figures.of(Aspect::Formula).alpha, 0.72);
    QCOMPARE(measurement.details.front().placings.of(Aspect::Formula).back().sentence, 3);

    const auto swapped = measured(desk, {u"Ben"_s, u"Ada"_s}).overall.figures;
    QCOMPARE(swapped.of(Aspect::Selection).matrix[0][1], 1);
    QCOMPARE(swapped.of(Aspect::Formula).matrix[size_t(Likeness::Looser)][0], 1);
}

void FiguresTest::comparesFormulasByMeaning_data()
{
    QTest::addColumn<QString>("ada");
    QTest::addColumn<QString>("ben");
    QTest::addColumn<int>("likeness");

    const auto row = [](const char* name, const char* ada, const char* ben, Likeness likeness) {
        QTest::newRow(name) << QString::fromUtf8(ada) << QString::fromUtf8(ben) << int(likeness);
    };
    row("another notation", "G(hot → fan)", "always (not hot or fan)", Likeness::Same);
    row("two formulas for one", "G hot\nG fan", "G(fan ∧ hot)", Likeness::Same);
    row("stricter", "G(hot → F[0,2] fan)", "G(hot → F[0,5] fan)", Likeness::Stricter);
    row("looser", "F hot", "G hot", Likeness::Looser);
    row("turned round", "G(hot → fan)", "G(fan → hot)", Likeness::Incomparable);
    row("other words", "G(hot → fan)", "G(too_warm → fan)", Likeness::Names);
    row("unrelated letters", "G(A → B)", "G(A → B)", Likeness::Names);
    row("between steps", "F[0,500ms] hot", "F[0,700ms] hot", Likeness::Unproved);
    row("always true", "G(hot → hot)", "G(hot → hot)", Likeness::Trivial);
}

void FiguresTest::comparesFormulasByMeaning()
{
    QFETCH(const QString, ada);
    QFETCH(const QString, ben);
    QFETCH(const int, likeness);
    Desk desk;
    review(desk, u"Ada"_s, {{{0}, Category::PostAction, ada.split(u'\n')}});
    review(desk, u"Ben"_s, {{{0}, Category::StateChange, ben.split(u'\n')}});

    const Figures figures = measured(desk).overall.figures.of(Aspect::Formula);
    QCOMPARE(figures.matrix[size_t(likeness)][0], 1);
    QCOMPARE(*figures.observed, Likeness(likeness) == Likeness::Same ? 1.0 : 0.0);
}

void FiguresTest::readsUnsureAndNotExpressible()
{
    Desk desk;
    desk.decide(Kind::Unsure, {{0}, Category::PostAction, {u"G hot"_s}});
    desk.decide(Kind::Reject, {{1}, Category::PostAction, {u"G hot"_s}});
    desk.commit(decide(desk.view(), desk.glossary(), desk.document(),
                       {Kind::Reject, Reason::NotExpressible, {{2}, Category::SystemConstraint, {u"G rule_2"_s}}}));
    desk.decide(Kind::Draft, {{3}, Category::PostAction, {u"G hot"_s}});
    desk.finish();
    review(desk, u"Ben"_s, marks({0, 1, 2}));

    const auto figures = measured(desk).overall.figures;
    QCOMPARE(figures.of(Aspect::Selection).matrix, (Matrix{{1, 0, 0}, {1, 3, 0}, {1, 0, 0}}));
    QCOMPARE(figures.of(Aspect::Category).items, 1);
    QCOMPARE(figures.of(Aspect::Formula).items, 0);
}

void FiguresTest::comparesALongSpecificationOnce()
{
    Desk desk;
    review(desk, u"Ada"_s, {{{0, 1, 2}, Category::PostAction, {u"G hot"_s}}});
    review(desk, u"Ben"_s, {{{1, 0}, Category::PostAction, {u"G hot"_s}}});

    const auto figures = measured(desk).overall.figures;
    QCOMPARE(figures.of(Aspect::Selection).matrix, (Matrix{{2, 1, 0}, {0, 3, 0}, {0, 0, 0}}));
    QCOMPARE(figures.of(Aspect::Category).items, 1);
    QCOMPARE(figures.of(Aspect::Formula).unanimous, 1);
    QCOMPARE(figures.of(Aspect::Formula).items, 1);
}

void FiguresTest::keepsTheBlindPassesAsFinished()
{
    Desk desk;
    reviewPump(desk);
    const AgreementFigures before = measured(desk);
    const auto standing = [&] {
        const FinishedPasses passes = passesOf(desk);
        return sumOf(standingOf(passes, measureAgreement(passes))).summary();
    };
    QCOMPARE(standing(), u"2 agreed, 3 disputed"_s);

    const Agreement agreement = agreementOn(desk.view(), desk.glossary(), desk.document());
    desk.commit(takeSide(desk.view(), desk.glossary(), *agreement.disputes.back(), u"Ben"_s));
    QCOMPARE(standing(), u"3 agreed, 2 disputed"_s);
    QVERIFY(measured(desk) == before);

    desk.addVersion(u"# Pump\n\nRead this first. Keep it dry.\n\nThe pump starts within 9 seconds of a request. "
                    "The level never exceeds 2 m.\n"_s);
    desk.sitDown(u"Ben"_s);
    QVERIFY(measured(desk) == before);
}

void FiguresTest::poolsDocumentsAndThreeReviewers()
{
    Desk desk(numberedSentences(4));
    desk.commit(desk.workspace().addition(u"annex"_s, desk.document().content()));
    const auto annex = [&](std::initializer_list<int> sentences) {
        for (const Specification& mark : marks(sentences)) {
            desk.commit(
                decide(desk.view(), {}, desk.view().documents()[1], {.verdict = Kind::Edit, .specification = mark}));
        }
        desk.commit(finish(desk.view(), desk.view().documents()[1]));
    };
    review(desk, u"Ada"_s, marks({0, 1}));
    annex({0});
    review(desk, u"Cy"_s, marks({0}));
    annex({0, 1});
    review(desk, u"Ben"_s, marks({0, 1, 2}));
    desk.sitDown(u"Ada"_s);
    const AgreementFigures figures = measured(desk);

    constexpr int none = Ratings::missing;
    const Ratings expected{3, {0, 0, 0, 0, 0, 1, 1, 0, 1, 1, 1, 1, 0, none, 0, 1, none, 0, 1, none, 1, 1, none, 1}};
    const Statistics& selection = figures.overall.figures.of(Aspect::Selection);
    QVERIFY(selection == statisticsOf(expected));
    QCOMPARE(selection.whyNoKappa, Undefined::ManyRaters);
    QVERIFY(selection.alpha);
    QVERIFY(figures.documents.at(1).figures.of(Aspect::Selection).kappa);
    QCOMPARE(figures.pairs.size(), 3);
    QVERIFY(figures.pairs[1] == measured(desk, {u"Ada"_s, u"Cy"_s}).overall);
    // The first sentence of each document has a label of its own.
    QCOMPARE(*figures.pairs[1].figures.of(Aspect::Formula).kappa, 1.0);
}

void FiguresTest::showsNothingWhileAPassIsBlind()
{
    Desk desk;
    review(desk, u"Ada"_s, marks({0}));
    desk.sitDown(u"Ben"_s);
    desk.accept(0, u"G rule_0"_s);
    QVERIFY(measured(desk).documents.empty());
    QVERIFY(whyUnmeasured(desk.view(), desk.document()).contains("Waiting for Ben"_L1));

    desk.finish();
    QCOMPARE(measured(desk).documents.size(), 1);
    desk.sitDown(u"Cy"_s);
    QVERIFY(measured(desk).documents.empty());
    QVERIFY(whyUnmeasured(desk.view(), desk.document()).contains("You may yet review it"_L1));
}

QTEST_GUILESS_MAIN(FiguresTest)
#include "figurestest.moc"
