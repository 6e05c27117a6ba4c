#include "core/review/analysis.h"
#include "core/review/bulk.h"
#include "core/review/consistency.h"
#include "core/review/premises.h"
#include "core/review/runs.h"
#include "tests/support/desk.h"
#include "tests/support/testing.h"

using namespace core;

class CardTest : public QObject {
    Q_OBJECT

private slots:
    void foldsEquivalentProposalsAndPutsTheBestBackedFirst()
    {
        Desk desk;
        desk.propose(u"broken"_s, {.sentences = {3}, .formulas = {u"G(alarm → ¬pump_on"_s}});
        desk.propose(u"late"_s, {.sentences = {3}, .formulas = {u"G(alarm → F ¬pump_on)"_s}});
        desk.propose(u"one"_s, {.sentences = {3}, .formulas = {u"G(alarm → ¬pump_on)"_s}});
        desk.propose(u"two"_s, {.sentences = {3}, .formulas = {u"G !(pump_on & alarm)"_s}});

        const Card card = desk.card(3);

        QCOMPARE(card.options.size(), 3U);
        QCOMPARE(card.options[0].runs, (QStringList{u"one"_s, u"two"_s}));
        QCOMPARE(card.options[2].runs, QStringList{u"broken"_s});
        QCOMPARE(card.approvalOf(card.work.specification), Kind::Accept);
    }

    void keepsLettersWithOtherMeaningsApart()
    {
        Desk desk;
        desk.propose(u"one"_s,
                     {.sentences = {3}, .formulas = {u"G ¬A"_s}, .explanation = u"A represents the alarm ringing."_s});
        desk.propose(u"two"_s,
                     {.sentences = {3}, .formulas = {u"G ¬A"_s}, .explanation = u"A represents the pump running."_s});

        const auto options = desk.card(3).options;

        QCOMPARE(options.size(), 2U);
        const auto contrast = contrastOf(options[0].specification, options[1].specification, desk.glossary(), {});
        QCOMPARE(contrast->relation, reasoning::Relation::Incomparable);
        QCOMPARE(contrast->renaming.values(), QStringList{u"A"_s});
    }

    void countsVotesAndGivesAMarkWithNoFormulaACard()
    {
        Desk desk;
        RunWriter writer(u"run"_s, u"two-stage"_s, {}, 3);
        const auto mark = [&](const char* key, const char* text, Category category) {
            const Reply reply{.key = QLatin1String(key), .text = QLatin1String(text), .offers = {{{2}, category}}};
            desk.commit(writer.reply(desk.view(), desk.document(), reply));
        };
        mark("pass 1", "cut off", Category::SystemConstraint);
        mark("pass 1", "asked again", Category::SystemConstraint);
        mark("pass 2", "whole", Category::None);

        const Card card = desk.card(2);

        QCOMPARE(desk.state(2), CardState::Open);
        QCOMPARE(std::pair(card.votes.at(0).votes, card.votes.at(0).passes), std::pair(2, 3));
        QCOMPARE(card.work.specification.category, Category::SystemConstraint);
        QVERIFY(card.work.specification.formulas.isEmpty());
    }

    void storesCategoriesByTheirDocumentedDigits()
    {
        Desk desk;
        Reply reply;
        for (const Category category : {Category::None, Category::StateTransition, Category::SystemConstraint,
                                        Category::PostAction, Category::StateChange}) {
            reply.offers.push_back({{int(reply.offers.size())}, category});
        }
        const Change change = RunWriter(u"run"_s, u"import"_s).reply(desk.view(), desk.document(), reply);
        QVERIFY(change.events.back().body.contains("\"categories\":\"01234\""));
    }

    void refusesToAcceptWhatDoesNotParse()
    {
        const Desk desk;
        const auto attempt = [&](Kind verdict, const QStringList& formulas) {
            return decide(desk.view(), desk.glossary(), desk.document(),
                          {verdict, {}, {.sentences = {0}, .formulas = formulas}})
                .hasValue();
        };
        QVERIFY(!attempt(Kind::Accept, {u"G a"_s, u"G(a →"_s}));
        QVERIFY(!attempt(Kind::Accept, {}));
        QVERIFY(attempt(Kind::Draft, {u"G(a →"_s}));
        QVERIFY(attempt(Kind::Reject, {u"G(a →"_s}));
    }

    void aRepeatedDecisionAddsNothing()
    {
        Desk desk;
        QCOMPARE(desk.accept(0, u"G fine"_s).events.size(), 1U);
        QVERIFY(desk.decide(Kind::Edit, desk.card(0).work.specification).events.empty());
    }

    void aJoinedSentenceNeedsNoDecisionOfItsOwn()
    {
        Desk desk;
        desk.propose(u"run"_s, {.sentences = {1}, .formulas = {u"F valve_open"_s}});
        desk.decide(Kind::Edit, {.sentences = {0, 1}, .formulas = {u"G(request → F valve_open)"_s}});

        QCOMPARE(desk.state(1), CardState::Joined);
        QCOMPARE(Queue(desk.view(), desk.glossary(), desk.document()).progress().open, 0);
    }

    void fixesOnlyOpenCardsAtOnce()
    {
        Desk desk;
        for (const int sentence : {0, 1, 3, 5}) {
            desk.propose(u"run"_s,
                         {.sentences = {sentence},
                          .formulas = {sentence == 5 ? u"G(cause → effect)"_s : u"cause → F effect"_s}});
        }
        desk.accept(0, u"cause → F effect"_s);
        const auto edits
            = previewBulk(desk.view(), desk.glossary(), fixingAll(insight::Code::MissingAlways, desk.glossary()), {});
        QCOMPARE(edits.size(), 2U);
        desk.decide(Kind::Reject, {.sentences = {1}});

        desk.commit(bulkChange(desk.view(), desk.glossary(), edits));

        QCOMPARE(desk.state(1), CardState::Rejected);
        QCOMPARE(desk.state(3), CardState::Open);
        QCOMPARE(desk.card(3).work.specification.formulas, QStringList{u"G(cause → F effect)"_s});
    }

    void findsADeadTriggerOnlyOverSharedAtoms()
    {
        Desk desk;
        desk.accept(0, u"G(filling ∧ draining → F alarm)"_s);
        desk.accept(1, u"G A"_s);
        desk.accept(2, u"G ¬A"_s);
        const auto found
            = [&] { return checkConsistency(desk.view(), desk.glossary(), {std::chrono::minutes(1)}).found; };
        QVERIFY(found().empty());

        desk.commit(setAssumptions(desk.view(), desk.glossary(), {u"G ¬(filling ∧ draining)"_s, u"G(half typed"_s}));

        const auto dead = found();
        QCOMPARE(dead.size(), 1U);
        QCOMPARE(dead[0].suspects.size(), 2U);
        QCOMPARE(dead[0].suspects[0].sentence, 0);
        QVERIFY(dead[0].suspects[1].document.isNull());
    }
};

QTEST_GUILESS_MAIN(CardTest)
#include "cardtest.moc"
