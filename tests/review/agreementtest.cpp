#include "core/review/agreement.h"
#include "core/review/glossaryedits.h"
#include "core/review/rulings.h"
#include "tests/support/desk.h"
#include "tests/support/testing.h"

using namespace core;

class AgreementTest : public QObject {
    Q_OBJECT

private slots:
    void agreesOnlyOverTheSameAtoms_data()
    {
        QTest::addColumn<Specification>("ada");
        QTest::addColumn<Specification>("ben");
        QTest::addColumn<Difference>("difference");
        const auto row = [](const char* name, const Specification& ada, const Specification& ben,
                            Difference difference) { QTest::newRow(name) << ada << ben << difference; };
        const auto says = [](const char* formulas, const std::vector<Atom>& atoms = {}) {
            return Specification{{0}, Category::PostAction, QString::fromUtf8(formulas).split(u';'), atoms};
        };
        const Specification usual = says("G(alarm → F stopped)");
        Specification otherCategory = usual;
        otherCategory.category = Category::StateChange;

        row("identical", usual, usual, Difference::None);
        row("equivalent", usual, says("[](!alarm || <> stopped)"), Difference::None);
        row("one conjunction", says("G(fan ∧ lamp)"), says("G lamp;G fan"), Difference::None);
        row("other units", says("G(level ≤ 2m)"), says("G(level ≤ 200cm)"), Difference::None);
        row("one gives meanings", usual, says("G(alarm → F stopped)", {{u"alarm"_s, u"it rings"_s}}), Difference::None);
        row("letters of one proposal", says("G ¬A", {{u"A"_s, {}, u"p"_s}}), says("¬F A", {{u"A"_s, {}, u"p"_s}}),
            Difference::None);
        row("words of two Chinese characters", says("G(报警 → F 停机)"), says("G(报警 → F 停机)"), Difference::None);
        row("unrelated letters", says("G(A → B)"), says("G(A → B)"), Difference::Atoms);
        row("other meanings", says("G open", {{u"open"_s, u"the door"_s}}),
            says("G open", {{u"open"_s, u"the valve"_s}}), Difference::Atoms);
        row("letters with arguments", says("G(P(x) → Q(x))"), says("G(P(x) → Q(x))"), Difference::Atoms);
        row("a letter given a new meaning", says("G A", {{u"A"_s, u"open"_s, u"p"_s}}),
            says("G A", {{u"A"_s, u"shut"_s, u"p"_s}}), Difference::Atoms);
        row("only renamed", usual, says("G(stopped → F alarm)"), Difference::Formulas);
        row("stricter", usual, says("G(alarm → X stopped)"), Difference::Formulas);
        row("always true", says("G(fan ∨ ¬fan)"), says("G(fan ∨ ¬fan)"), Difference::Trivial);
        row("never true together", says("G fan;F ¬fan"), says("G fan;F ¬fan"), Difference::Trivial);
        row("unknown", says("F[0,2.5] done"), says("F[0,2] done"), Difference::Unproved);
        row("category", usual, otherCategory, Difference::Category);
    }

    void agreesOnlyOverTheSameAtoms()
    {
        QFETCH(const Specification, ada);
        QFETCH(const Specification, ben);
        QFETCH(const Difference, difference);
        Desk desk;
        desk.decide(Kind::Edit, ada);
        desk.finish();
        desk.sitDown(u"Ben"_s);
        desk.decide(Kind::Edit, ben);
        desk.finish();

        const Card card = desk.card(0);

        QCOMPARE(differenceBetween(card.work, card.others.at(0)), difference);
        QCOMPARE(desk.exported({}).summary, difference == Difference::None ? u"1 agreed"_s : u"0 agreed, 1 disputed"_s);
    }

    void anEntryThatOneApprovalLacksIsNotAgreed_data()
    {
        using logic::NameKind;
        QTest::addColumn<logic::Entry>("entry");
        QTest::addColumn<bool>("agreed");
        QTest::newRow("values") << logic::Entry{.name = u"state"_s,
                                                .kind = NameKind::Enumeration,
                                                .values = {u"SHUT"_s, u"OPEN"_s}}
                                << false;
        QTest::newRow("a unit") << logic::Entry{.name = u"level"_s, .kind = NameKind::Number, .unit = u"cm"_s} << false;
        QTest::newRow("only a meaning") << logic::Entry{.name = u"level"_s,
                                                        .kind = NameKind::Number,
                                                        .meaning = u"the level"_s}
                                        << true;
    }

    void anEntryThatOneApprovalLacksIsNotAgreed()
    {
        QFETCH(const logic::Entry, entry);
        QFETCH(const bool, agreed);
        const QString formula = u"G(state = SHUT → level < 2)"_s;
        for (const QString& declarer : {u"Ada"_s, u"Ben"_s}) {
            Desk desk;
            for (const QString& reviewer : {u"Ada"_s, u"Ben"_s}) {
                desk.sitDown(reviewer);
                if (reviewer == declarer) {
                    desk.commit(defineEntry(desk.view(), desk.glossary(), entry, desk.document().id()));
                }
                desk.accept(0, formula);
                desk.finish();
            }
            QCOMPARE(desk.exported({}).summary, agreed ? u"1 agreed"_s : u"0 agreed, 1 disputed"_s);

            desk.sitDown(declarer == "Ada"_L1 ? u"Ben"_s : u"Ada"_s);
            desk.accept(0, formula);
            QCOMPARE(desk.exported({}).summary, u"1 agreed"_s);
        }
    }

    void entriesThatLeaveTheMeaningAloneAreAgreed()
    {
        using logic::NameKind;
        Desk desk;
        QStringList values = {u"SHUT"_s, u"OPEN"_s};
        for (const QString& reviewer : {u"Ada"_s, u"Ben"_s}) {
            desk.sitDown(reviewer);
            const auto define = [&](const logic::Entry& entry) {
                desk.commit(defineEntry(desk.view(), desk.glossary(), entry, desk.document().id()));
            };
            std::ranges::reverse(values);
            define({.name = u"state"_s, .kind = NameKind::Enumeration, .values = values});
            if (reviewer == "Ben"_L1) {
                define({.name = u"level"_s, .kind = NameKind::Number, .unit = u"cm"_s});
            }
            desk.accept(0, u"G(state = SHUT → F[0,3] 0 < level < 2m)"_s);
            desk.finish();
        }
        QCOMPARE(desk.exported({}).summary, u"1 agreed"_s);
    }

    void takingAVersionKeepsTheGlossarysUnit()
    {
        Desk desk;
        desk.commit(defineEntry(desk.view(), desk.glossary(),
                                {.name = u"level"_s, .kind = logic::NameKind::Number, .unit = u"cm"_s},
                                desk.document().id()));
        for (const QString& reviewer : {u"Ada"_s, u"Ben"_s}) {
            desk.sitDown(reviewer);
            desk.accept(0, u"G(level < 2)"_s);
            desk.finish();
        }
        for (const auto& [reviewer, other] : {std::pair(u"Ada"_s, u"Ben"_s), {u"Ben"_s, u"Ada"_s}}) {
            desk.sitDown(reviewer);
            const auto dispute = CrossCheck().of(desk.view(), desk.glossary(), desk.document()).disputes.value(0);
            QVERIFY(dispute);
            QCOMPARE(dispute->ground, Dispute::Ground::Doubt);
            desk.commit(takeSide(desk.view(), desk.glossary(), *dispute, other));
        }
        QCOMPARE(desk.exported({}).records.at(0).terms->glossary[u"level"_s].unit, u"cm"_s);
    }

    void onlyTheirAuthorIsToldHowManyApprovalsWait()
    {
        Desk desk;
        for (const int sentence : {0, 1, 2}) {
            desk.accept(sentence, u"G fine"_s);
        }
        QCOMPARE(desk.exported({}).summary, u"0 agreed, 3 waiting for Ada and a second reviewer"_s);
        desk.finish();

        desk.sitDown(u"Ben"_s);
        QCOMPARE(desk.exported({}).summary, u"0 agreed, waiting for Ben"_s); // Ada's count is hers.
    }

    void aLaterChangeReopensThatItemAlone()
    {
        Desk desk;
        for (const QString& reviewer : {u"Ada"_s, u"Ben"_s}) {
            desk.sitDown(reviewer);
            desk.accept(0, u"F[0,3] pump_on"_s);
            desk.accept(2, u"G(level ≤ 2)"_s);
            desk.decide(reviewer == "Ada"_L1 ? Kind::Reject : Kind::Unsure, {.sentences = {4}});
            desk.finish();
        }
        const auto cards = [&] { return agreementOn(desk.view(), desk.glossary(), desk.document()).cards; };
        QCOMPARE(cards(), (QMap<int, bool>{{0, true}, {2, true}, {4, false}}));

        desk.accept(2, u"G(level < 2)"_s);
        desk.accept(5, u"G(pump_on → lamp_on)"_s);
        desk.decide(Kind::Reject, {.sentences = {4}});
        QCOMPARE(cards(), (QMap<int, bool>{{0, true}, {2, false}, {5, false}}));

        desk.commit(setTime(desk.glossary(), {u"500ms"_s, u"s"_s}));
        QCOMPARE(cards().value(0), false);
        QCOMPARE(desk.state(0), CardState::Open);
        QCOMPARE(desk.state(2), CardState::Edited);
    }

    void anotherStepReopensOnlyWhatDependsOnIt_data()
    {
        QTest::addColumn<QString>("formula");
        QTest::addColumn<QString>("step");
        QTest::addColumn<bool>("stays");

        QTest::newRow("seconds, in finer steps") << "G(start → F[0,2s] run ∧ G[1s,∞) safe)" << "10ms" << true;
        QTest::newRow("a step that does not divide") << "G(start → F[0,2s] run)" << "400ms" << false;
        QTest::newRow("coarser steps") << "G(start → F[0,2s] run)" << "2s" << false;
        QTest::newRow("a bare bound") << "G(start → F[0,2] run)" << "10ms" << false;
        QTest::newRow("an open end") << "G(start → F[0,2s) run)" << "10ms" << false;
        QTest::newRow("a parameter") << "G(start → F[0,DELAY] run)" << "10ms" << false;
        QTest::newRow("a next step") << "G(start → X F[0,2s] run)" << "10ms" << false;
    }

    void anotherStepReopensOnlyWhatDependsOnIt()
    {
        QFETCH(const QString, formula);
        QFETCH(const QString, step);
        QFETCH(const bool, stays);
        Desk desk;
        desk.sitDown(u"Ben"_s);
        desk.accept(0, formula);
        desk.finish();

        desk.sitDown(u"Ada"_s);
        desk.commit(setTime(desk.glossary(), {step}));
        desk.accept(0, formula);
        desk.finish();

        const Agreement agreement = agreementOn(desk.view(), desk.glossary(), desk.document());
        QCOMPARE(agreement.cards.value(0), stays);
        desk.sitDown(u"Ben"_s);
        QCOMPARE(desk.state(0), stays ? CardState::Edited : CardState::Open);
        QCOMPARE(desk.card(0).work.terms.time.step, stays ? step : u"1s"_s);
    }

    void takingTheOthersVersionSettlesLetters()
    {
        Desk desk;
        desk.accept(0, u"G(A → F B)"_s);
        desk.finish();
        desk.sitDown(u"Ben"_s);
        desk.finish();

        const Card card = desk.card(0);
        desk.decide(Kind::Edit, card.picked(card.work, card.options.at(0)).specification);

        QCOMPARE(desk.exported({}).records.at(0).reviewers, (QStringList{u"Ada"_s, u"Ben"_s}));
    }

    void anOldAcceptanceDoesNotOverrideALaterRejection()
    {
        const QString first = u"Climb to 15 m."_s;
        Desk desk(first);
        const auto both = [&](Kind verdict) {
            for (const QString& reviewer : {u"Ada"_s, u"Ben"_s}) {
                desk.sitDown(reviewer);
                desk.decide(verdict, {.sentences = {0}, .formulas = {u"F(height = 15)"_s}});
                desk.finish();
            }
        };
        both(Kind::Edit);
        desk.addVersion(u"Climb to 20 m."_s);
        QCOMPARE(desk.exported({}).summary, u"0 agreed, 1 outdated, waiting for Ada and Ben"_s);
        desk.addVersion(first + " Then land."_L1);
        both(Kind::Reject);

        desk.addVersion(first);

        QCOMPARE(desk.exported({}).summary, u"0 agreed"_s);
        QCOMPARE(desk.state(0), CardState::Rejected);
    }

    void theSameSentencesAgreeFromEitherCard()
    {
        Desk desk;
        desk.decide(Kind::Edit, {.sentences = {0, 1}, .formulas = {u"F valve_open"_s}});
        desk.finish();
        desk.sitDown(u"Ben"_s);
        desk.decide(Kind::Edit, {.sentences = {1, 0}, .formulas = {u"F valve_open"_s}});
        desk.finish();
        QCOMPARE(desk.exported({}).summary, u"1 agreed"_s);

        desk.sitDown(u"Cy"_s);
        desk.accept(0, u"F valve_open"_s);
        QCOMPARE(desk.exported({}).summary, u"0 agreed, 1 waiting for Cy"_s);
        desk.finish();
        QCOMPARE(desk.exported({}).summary, u"0 agreed, 1 disputed"_s);
    }
};

QTEST_GUILESS_MAIN(AgreementTest)
#include "agreementtest.moc"
