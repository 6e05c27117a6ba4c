#include "core/review/glossaryedits.h"
#include "core/review/passes.h"
#include "core/review/rulings.h"
#include "tests/support/desk.h"
#include "tests/support/testing.h"

using namespace core;

namespace {

const std::array<QString, 2> both = {u"Ben"_s, u"Ada"_s};

std::vector<Dispute> disputesAt(Desk& desk)
{
    std::vector<Dispute> disputes;
    for (const auto& dispute : CrossCheck().of(desk.view(), desk.glossary(), desk.document()).disputes) {
        disputes.push_back(*dispute);
    }
    return disputes;
}

/// Ben's pass and then Ada's, who stays at the desk. Each has a formula for each of the first sentences, or none.
void review(Desk& desk, const QStringList& bens, const QStringList& adas)
{
    for (const QString& reviewer : both) {
        desk.sitDown(reviewer);
        const QStringList& formulas = reviewer == both[0] ? bens : adas;
        for (int sentence = 0; sentence < formulas.size(); ++sentence) {
            if (!formulas[sentence].isEmpty()) {
                desk.accept(sentence, formulas[sentence]);
            }
        }
        desk.finish();
    }
}

void take(Desk& desk, const QString& reviewer)
{
    desk.commit(takeSide(desk.view(), desk.glossary(), disputesAt(desk).front(), reviewer));
}

void matchLikelyNames(Desk& desk)
{
    const Dispute dispute = disputesAt(desk).front();
    const Strangers strangers = strangersIn(versionOf(dispute.sides[u"Ada"_s]).specification,
                                            versionOf(dispute.sides[u"Ben"_s]).specification, desk.glossary(), {});
    std::vector<Match> matches;
    for (const auto [theirs, ours] : strangers.likely.asKeyValueRange()) {
        matches.push_back(matchOf(*findAtom(strangers.ours, ours), *findAtom(strangers.theirs, theirs)));
    }
    desk.commit(confirmMatches(desk.document(), matches));
}

QString summaryAt(Desk& desk)
{
    return desk.exported({}).summary;
}

} // namespace

class CrossCheckTest : public QObject {
    Q_OBJECT

private slots:
    void sortsDisputesByTheirGround_data()
    {
        QTest::addColumn<Kind>("verdict");
        QTest::addColumn<Specification>("adas");
        QTest::addColumn<QString>("ground");
        const QStringList same = {u"G(request → F pump_on)"_s};
        QTest::newRow("rejected") << Kind::Reject << Specification{{0}} << "selection";
        QTest::newRow("joined") << Kind::Edit << Specification{{1, 0}, {}, same} << "sentences";
        QTest::newRow("category") << Kind::Edit << Specification{{0}, Category::PostAction, same} << "category";
        QTest::newRow("name") << Kind::Edit << Specification{{0}, {}, {u"G(request → F running)"_s}} << "names";
        QTest::newRow("formula") << Kind::Edit << Specification{{0}, {}, {u"G(request → X pump_on)"_s}} << "formulas";
        QTest::newRow("turned round") << Kind::Edit << Specification{{0}, {}, {u"G(pump_on → F request)"_s}}
                                      << "formulas";
        QTest::newRow("unsure") << Kind::Unsure << Specification{{0}, {}, same} << "doubt";
    }

    void sortsDisputesByTheirGround()
    {
        QFETCH(const Kind, verdict);
        QFETCH(const Specification, adas);
        Desk desk;
        desk.decide(verdict, adas);
        review(desk, {u"G(request → F pump_on)"_s}, {});

        const auto disputes = disputesAt(desk);

        QCOMPARE(disputes.size(), 1U);
        QTEST(QString(groundName(disputes.front().ground)), "ground");
        for (const QString& side : both) {
            const Committed ruled = desk.commit(takeSide(desk.view(), desk.glossary(), disputesAt(desk).front(), side));
            desk.sitDown(u"Ben"_s);
            const auto rest = disputesAt(desk);
            const Committed signedToo = rest.empty()
                ? Committed()
                : desk.commit(takeSide(desk.view(), desk.glossary(), rest.front(), proposerOf(rest.front(), u"Ben"_s)));
            QCOMPARE(summaryAt(desk), verdict == Kind::Reject && side == "Ada"_L1 ? u"0 agreed"_s : u"1 agreed"_s);
            desk.commit(desk.workspace().inverse(signedToo.events));
            desk.sitDown(u"Ada"_s);
            desk.commit(desk.workspace().inverse(ruled.events));
            QCOMPARE(summaryAt(desk), u"0 agreed, 1 disputed"_s);
        }
    }

    void takingAnUneditedProposalIsNoEdit()
    {
        Desk desk;
        const Specification proposed{.sentences = {0}, .formulas = {u"G pump_on"_s}};
        desk.propose(u"run"_s, proposed);
        desk.decide(Kind::Unsure, proposed);
        review(desk, {}, {});

        take(desk, u"Ada"_s);

        QCOMPARE(desk.state(0), CardState::Accepted);
        QCOMPARE(summaryAt(desk), u"0 agreed, 1 disputed"_s);
    }

    void theSummaryCountsDocumentsThatNobodyReviewed()
    {
        Desk desk;
        review(desk, {u"G pump_on"_s}, {u"G pump_on"_s});
        desk.commit(desk.workspace().addition(u"other"_s, desk.document().content()));

        desk.sitDown({});
        QCOMPARE(groundTruthOf(desk.workspace(), {0, 1}).summary(), u"1 agreed, 1 document not reviewed"_s);
    }

    void aRulingWaitsForItsCountersignature()
    {
        Desk desk;
        review(desk, {u"F pump_on"_s}, {u"G pump_on"_s});

        take(desk, u"Ada"_s);
        QVERIFY(isAwaitingOthers(disputesAt(desk).front(), u"Ada"_s));
        QCOMPARE(proposerOf(disputesAt(desk).front(), u"Ben"_s), u"Ada"_s);

        desk.sitDown(u"Ben"_s);
        take(desk, u"Ben"_s);
        QVERIFY(isAwaitingOthers(disputesAt(desk).front(), u"Ben"_s));
        QCOMPARE(proposerOf(disputesAt(desk).front(), u"Ada"_s), u"Ben"_s);
        QCOMPARE(summaryAt(desk), u"0 agreed, 1 disputed"_s);
    }

    void rulingsMadeAtOnceOnTwoMachinesAreBothToBeAnswered()
    {
        Desk ada;
        review(ada, {u"F pump_on"_s}, {u"G pump_on"_s});
        Desk ben(ada, u"Ben"_s);
        take(ada, u"Ben"_s);
        take(ben, u"Ada"_s);

        ada.mergeReviewOf(ben);

        QCOMPARE(proposerOf(disputesAt(ada).front(), u"Ada"_s), u"Ben"_s);
        QCOMPARE(proposerOf(disputesAt(ada).front(), u"Ben"_s), u"Ada"_s);
    }

    void keepingBothKeepsUnrelatedLettersApart()
    {
        Desk desk;
        review(desk, {u"G(A → F pump_on)"_s}, {u"G(A → X valve_open)"_s});

        desk.commit(keepAll(desk.view(), desk.glossary(), disputesAt(desk).front()));
        desk.sitDown(u"Ben"_s);
        take(desk, u"Ada"_s);

        QCOMPARE(desk.card(0).work.specification.formulas,
                 (QStringList{u"G(A → X valve_open)"_s, u"G(A_2 → F pump_on)"_s}));
        QCOMPARE(summaryAt(desk), u"1 agreed"_s);
    }

    void aFormulaThatIsAlwaysTrueNeedsBothSignatures()
    {
        Desk desk;
        review(desk, {u"G(lit ∨ ¬lit)"_s}, {u"G(lit ∨ ¬lit)"_s});

        take(desk, u"Ben"_s);
        QCOMPARE(summaryAt(desk), u"0 agreed, 1 disputed"_s);
        desk.sitDown(u"Ben"_s);
        QCOMPARE(proposerOf(disputesAt(desk).front(), u"Ben"_s), u"Ada"_s);
        take(desk, u"Ada"_s);
        QCOMPARE(summaryAt(desk), u"1 agreed"_s);
    }

    void aLaterChangeLeavesTheBlindPassAsItWas()
    {
        Desk desk;
        review(desk, {u"F one"_s, u"F two"_s, u"F three"_s}, {u"G one"_s, u"F two"_s, u"G three"_s});
        take(desk, u"Ben"_s);
        take(desk, u"Ben"_s);
        QCOMPARE(summaryAt(desk), u"3 agreed"_s);

        desk.sitDown(u"Ben"_s);
        desk.accept(1, u"X two"_s);
        desk.accept(5, u"G lamp"_s);

        const auto pass = blindPass(desk.workspace().past(), desk.view(), desk.glossary(), desk.document(), u"Ben"_s)
                              .value_or(std::vector<Decision>());
        QCOMPARE(pass.size(), 3U);
        QCOMPARE(pass[1].specification.formulas, QStringList{u"F two"_s});
    }

    void aMatchedNameAppliesEverywhere()
    {
        Desk desk;
        review(desk, {u"G(request → F running)"_s, u"G(alarm → X ¬running)"_s, u"G(running → pump_on)"_s},
               {u"G(request → F pump_on)"_s, u"G(alarm → X ¬pump_on)"_s});

        matchLikelyNames(desk);

        QCOMPARE(summaryAt(desk), u"2 agreed, 1 disputed"_s);
        desk.sitDown(u"Ben"_s);
        QCOMPARE(desk.card(1).work.specification.formulas, QStringList{u"G(alarm → X ¬pump_on)"_s});
        QCOMPARE(desk.card(2).work.specification.formulas, QStringList{u"G(running → pump_on)"_s});
    }

    void matchedLettersHoldOnTheirOwnCardOnly()
    {
        Desk desk;
        review(desk, {u"G(A → F B)"_s, u"G(A → X B)"_s}, {u"G(B → F A)"_s, u"G(B → X A)"_s});

        matchLikelyNames(desk);

        QCOMPARE(summaryAt(desk), u"1 agreed, 1 disputed"_s);
    }

    void aMatchThatBringsAUnitMustBeApproved()
    {
        Desk desk;
        desk.commit(defineEntry(desk.view(), desk.glossary(),
                                {.name = u"level"_s, .kind = logic::NameKind::Number, .unit = u"m"_s},
                                desk.document().id()));
        review(desk, {u"G(height < 2)"_s}, {u"G(level < 2)"_s});

        matchLikelyNames(desk);

        QCOMPARE(disputesAt(desk).front().ground, Dispute::Ground::Doubt);
        desk.sitDown(u"Ben"_s);
        QCOMPARE(desk.state(0), CardState::Open);
        take(desk, u"Ada"_s);
        QCOMPARE(summaryAt(desk), u"1 agreed"_s);
    }

    void threeReviewersMustAllSign()
    {
        Desk desk;
        desk.commit(setRoster(desk.view(), desk.document(), {u"Ada"_s, u"Ben"_s, u"Cy"_s}));
        review(desk, {u"F pump_on"_s}, {u"G pump_on"_s});
        QVERIFY(desk.card(0).others.empty());
        desk.sitDown(u"cy"_s);
        desk.finish();

        take(desk, u"Ada"_s);
        QCOMPARE(summaryAt(desk), u"0 agreed, 1 disputed"_s);
        desk.sitDown(u"Ben"_s);
        take(desk, proposerOf(disputesAt(desk).front(), u"Ben"_s));

        QCOMPARE(summaryAt(desk), u"1 agreed"_s);
    }

    void nobodyWaitsForOneWhoIsExcused()
    {
        Desk desk;
        desk.sitDown(u"Cy"_s);
        desk.accept(0, u"G secret"_s);
        review(desk, {u"G pump_on"_s}, {u"G pump_on"_s});
        QCOMPARE(summaryAt(desk), u"0 agreed, 1 waiting for Cy"_s);

        desk.commit(setRoster(desk.view(), desk.document(), {u"Ada"_s, u"Ben"_s}));

        QCOMPARE(summaryAt(desk), u"1 agreed"_s);
        QCOMPARE(desk.card(0).others.size(), 1U);
    }

    void independentModeHidesProposalsUntilOneHasFinished()
    {
        Desk desk;
        desk.propose(u"run"_s, {.sentences = {2}, .formulas = {u"G proposed"_s}});
        desk.accept(0, u"G pump_on"_s);
        desk.commit(setMode(desk.view(), {}, ReviewMode::Independent));
        desk.accept(1, u"G valve_open"_s);

        QCOMPARE(desk.state(2), CardState::None);
        QVERIFY(search(desk.view(), desk.glossary(), desk.document(), u"proposed"_s).empty());
        QCOMPARE(desk.card(0).work.mode, ReviewMode::Assisted);
        QCOMPARE(desk.card(1).work.mode, ReviewMode::Independent);

        const Committed excepted = desk.commit(setMode(desk.view(), desk.document().id(), ReviewMode::Assisted));
        QCOMPARE(desk.state(2), CardState::Open);
        desk.commit(desk.workspace().inverse(excepted.events));
        QCOMPARE(desk.state(2), CardState::None);
        desk.finish();
        QCOMPARE(desk.state(2), CardState::Open);
    }

    void anotherRoundIsBlindToWhatIsAddedOnly()
    {
        Desk desk;
        review(desk, {u"G one"_s, u"F two"_s}, {u"G one"_s, u"G two"_s});
        desk.commit(openRound(desk.document()));
        desk.accept(4, u"G missed"_s);
        take(desk, u"Ben"_s);
        desk.finish();

        desk.sitDown(u"Ben"_s);
        QVERIFY(desk.card(4).others.empty());
        QCOMPARE(summaryAt(desk), u"2 agreed, waiting for Ben"_s);
        desk.finish();

        QCOMPARE(summaryAt(desk), u"2 agreed, 1 disputed"_s);
        QCOMPARE(blindPassEvent(desk.view(), desk.document(), u"Ada"_s)->round, 1);
    }
};

QTEST_GUILESS_MAIN(CrossCheckTest)
#include "crosschecktest.moc"
