#include "core/review/glossaryedits.h"
#include "tests/support/desk.h"
#include "tests/support/testing.h"

using namespace core;
using logic::Entry;
using logic::NameKind;

namespace {

Committed define(Desk& desk, const Entry& entry)
{
    return desk.commit(defineEntry(desk.view(), desk.glossary(), entry, desk.document().id()));
}

Entry named(const Desk& desk, const char* name)
{
    return *desk.glossary().named(QLatin1String(name));
}

QString formula(const Desk& desk, int sentence)
{
    return desk.card(sentence).work.specification.formulas.value(0);
}

} // namespace

class GlossaryTest : public QObject {
    Q_OBJECT

private slots:
    void aRenameReachesEveryFormulaAndIsOneUndo()
    {
        Desk desk;
        define(desk, {.name = u"alt"_s, .kind = NameKind::Number, .unit = u"m"_s});
        desk.accept(0, u"G(alt <= alt_max)"_s);
        desk.accept(1, u"G(alt > 2 ∧ height > 1)"_s);
        desk.propose(u"run"_s, {.sentences = {2}, .formulas = {u"F(alt = 0)"_s}});
        Entry entry = named(desk, "alt");
        entry.name = u"height"_s;

        const Committed renamed = define(desk, entry);

        QCOMPARE(formula(desk, 0), u"G(height <= alt_max)"_s);
        QCOMPARE(formula(desk, 1), u"G(height > 2 ∧ height_2 > 1)"_s); // The card's own "height" is another thing.
        QCOMPARE(formula(desk, 2), u"F(height = 0)"_s);
        QCOMPARE(named(desk, "height").unit, u"m"_s);
        QCOMPARE(desk.state(0), CardState::Edited);

        desk.commit(desk.workspace().inverse(renamed.events));
        QCOMPARE(formula(desk, 0), u"G(alt <= alt_max)"_s);
        QCOMPARE(formula(desk, 1), u"G(alt > 2 ∧ height > 1)"_s);
    }

    void newTermsReopenAnApproval()
    {
        Desk desk;
        desk.accept(0, u"G(pump_on → level < 2)"_s);
        desk.accept(1, u"G(level < 3)"_s, {{u"level"_s, u"the noise"_s}});
        define(desk, {.name = u"pump_on"_s});
        QCOMPARE(desk.state(0), CardState::Edited);
        QCOMPARE(usesOfEntries(desk.view(), desk.glossary()).value(named(desk, "pump_on").id), 1);

        define(desk, {.name = u"level"_s, .kind = NameKind::Number, .meaning = u"the water"_s, .unit = u"m"_s});
        QCOMPARE(desk.state(0), CardState::Open);
        QCOMPARE(desk.state(1), CardState::Edited);

        desk.decide(Kind::Edit, desk.card(0).work.specification);
        QCOMPARE(desk.state(0), CardState::Edited);
        Entry entry = named(desk, "level");
        entry.unit = u"cm"_s;
        const Committed changed = define(desk, entry);
        QCOMPARE(desk.state(0), CardState::Open);
        desk.commit(desk.workspace().inverse(changed.events));
        QCOMPARE(desk.state(0), CardState::Edited);
        desk.commit(removeEntry(desk.view(), entry, desk.document().id()));
        QCOMPARE(desk.state(0), CardState::Open);
    }

    void mergingJoinsNames()
    {
        Desk desk;
        define(desk, {.name = u"pump_on"_s});
        define(desk, {.name = u"pumping"_s});
        desk.accept(0, u"F pumping"_s);
        desk.accept(1, u"G(pumping → pump_on)"_s);

        desk.commit(mergeEntry(desk.view(), desk.glossary(), named(desk, "pumping"), named(desk, "pump_on"),
                               desk.document().id()));

        QCOMPARE(desk.glossary().entries().size(), 1);
        QCOMPARE(formula(desk, 0), u"F pump_on"_s);
        QCOMPARE(desk.state(0), CardState::Edited);
        QCOMPARE(desk.state(1), CardState::Open); // It now says something else.
    }

    void blindChangesToOneEntryAreAConflict()
    {
        Desk desk;
        desk.commit(defineEntry(desk.view(), desk.glossary(), {.name = u"level"_s, .kind = NameKind::Number}, {}));
        for (const auto& [reviewer, unit] : {std::pair(u"Ada"_s, u"m"_s), std::pair(u"Ben"_s, u"cm"_s)}) {
            desk.sitDown(reviewer);
            Entry entry = named(desk, "level");
            QVERIFY(entry.unit.isEmpty());
            entry.unit = unit;
            define(desk, entry);
            desk.finish();
        }
        const Entry shown = named(desk, "level");
        QVERIFY(desk.glossary().isContested(shown.id));

        define(desk, shown);

        QVERIFY(!desk.glossary().isContested(shown.id));
    }

    void offersTheValuesInSightAndRoomForMore()
    {
        Desk desk;
        desk.accept(0, u"G(state = SECRET → alarm)"_s);
        desk.sitDown(u"Ben"_s);
        desk.propose(u"run"_s, {.sentences = {1}, .formulas = {u"G(state ∈ {IDLE, 'off'} ∧ door_state = AJAR)"_s}});
        desk.accept(2, u"G(state ≠ FAULT)"_s);
        const auto offered
            = [&](const Entry& entry) { return withAllValues(desk.view(), desk.glossary(), entry).values.join(u' '); };
        const Entry state{.name = u"state"_s, .kind = NameKind::Enumeration, .values = {u"FAULT"_s}};
        QCOMPARE(offered(state), u"FAULT IDLE off OTHER"_s);

        define(desk, state);
        Entry declared = named(desk, "state");
        QCOMPARE(offered(declared), u"FAULT IDLE off OTHER"_s);

        declared.values << u"FINE"_s;
        define(desk, declared);
        QCOMPARE(offered(declared), u"FAULT FINE"_s);
    }

    void refusesATakenNameAndAStepThatIsNoTime()
    {
        Desk desk;
        define(desk, {.name = u"name_3"_s});

        QVERIFY(!defineEntry(desk.view(), desk.glossary(), {.name = u"name_3"_s}, {}));
        QVERIFY(!setTime(desk.glossary(), {u"5 kg"_s, u"s"_s}));
    }
};

QTEST_GUILESS_MAIN(GlossaryTest)
#include "glossarytest.moc"
