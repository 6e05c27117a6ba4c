#include "core/insight/reading.h"
#include "core/insight/clause.h"
#include "core/language/language.h"
#include "core/logic/parser.h"
#include "core/reasoning/solver.h"
#include "tests/insight/rows.h"
#include "tests/support/testing.h"

using namespace core::insight;
using namespace core::logic;

namespace {

/// Every formula with exactly `operators` operators over the atom a. Grouping is what can be confused, not atoms.
std::vector<Formula> formulasOfSize(int operators)
{
    if (operators == 0) {
        return {Formula::name(u"a"_s)};
    }
    std::vector<Formula> formulas;
    for (const Formula& operand : formulasOfSize(operators - 1)) {
        for (const Op op : {Op::Not, Op::Next, Op::Always, Op::Eventually, Op::Once}) {
            formulas.push_back(Formula::make(op, {operand}));
        }
    }
    for (int leftSize = 0; leftSize < operators; ++leftSize) {
        const std::vector<Formula> rights = formulasOfSize(operators - 1 - leftSize);
        for (const Formula& left : formulasOfSize(leftSize)) {
            for (const Formula& right : rights) {
                for (const Op op : {Op::And, Op::Or, Op::Implies, Op::Iff, Op::Until}) {
                    formulas.push_back(Formula::make(op, {left, right}));
                }
            }
        }
    }
    return formulas;
}

/// Gives each place an atom of its own, so that two groupings are not equivalent by chance.
Formula withDistinctAtoms(const Formula& formula, int& count)
{
    std::vector<Formula> operands;
    for (const Formula& operand : formula.operands()) {
        operands.push_back(withDistinctAtoms(operand, count));
    }
    return operands.empty() ? Formula::name(u"p%1"_s.arg(++count)) : formula.withOperands(operands);
}

} // namespace

class ReadingTest : public QObject {
    Q_OBJECT

private slots:
    void reads_data()
    {
        addTextRows({
            {"G(a -> X b)", "Whenever the lid is open, the drum stops at the next step."},
            {"G((a S[5s,inf) a) -> b)", "Whenever (for at least the last 5 s, the lid is open), the drum stops."},
            {"G(a & !b -> F[0,5] pump_running)",
             "Whenever the lid is open and the drum does not stop, pump is running within 5 s."},
            {"G(a -> F(b | c))",
             "Whenever the lid is open, there comes a time when either the drum stops or “alarm” holds."},
            {"G(b -> F a & F c)", "Whenever the drum stops, the lid is eventually open and “alarm” eventually holds."},
            {"G(b -> F !a)", "Whenever the drum stops, eventually the lid is not open."},
            {"G(a -> G[0,3] b)", "Whenever the lid is open, the drum stops for the next 3 s."},
            {"G(a -> X dpms_enabled)", "Whenever the lid is open, dpms is enabled at the next step."},
            {"G !a", "The lid is never open."},
            {"F(a & (b | c) & X b)",
             "Eventually, the lid is open and either the drum stops or “alarm” holds, and at the next step, the drum "
             "stops."},
            {"G((a | b) & c -> b)", "Whenever (the lid is open or the drum stops) and “alarm” holds, the drum stops."},
            {"G(door_locked & heaterOn -> !is_idle)",
             "Whenever door is locked and heater is on, the system is not idle."},
            {"G(v > 10 -> -2 <= v <= 3km/h)",
             "Whenever the belt speed is above 10 m/s, the belt speed is from −2 m/s to 3 km/h."},
            {"G(2 * v < 9 & 5 > t)", "At all times, 2 times the belt speed is below 9 and 5 °C is above the heat."},
            {"G(F a & b -> F[1,2) !c)",
             "Whenever the lid is eventually open and the drum stops, at some step at least 1 s but less than 2 s "
             "later, “alarm” does not hold."},
            {"G !(a & b)", "It is never the case that both the lid is open and the drum stops."},
            {"a -> b", "At the start, if the lid is open, then the drum stops."},
            {"G(b -> !a W c)",
             "Whenever the drum stops, the lid is not open until “alarm” holds, or for ever if that never happens."},
            {"a U[0,2min] b", "At the start, the lid is open until the drum stops, which must happen within 2 min."},
            {"G(a -> O[0,T_MAX] b)", "Whenever the lid is open, at some step within the last T_MAX, the drum stops."},
            {"G(0 <= h <= 30cm) & G F a",
             "At all times, the water level is from 0 to 30 cm. Again and again, the lid is open."},
            {"G(|h - goal| < 2 * (x + 1))",
             "At all times, the gap between the water level and goal is below 2 times (x plus 1)."},
            {"G(mode ∉ {a1, 'eco'} -> !(h >= 5%))",
             "Whenever mode is none of (a1, ‘eco’), the water level is below 5%."},
        });
    }

    void reads()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, expected);
        const Meanings meanings{{u"a"_s, u"The lid being open."_s},
                                {u"b"_s, u"the drum stops"_s},
                                {u"c"_s, u"alarm"_s},
                                {u"h"_s, u"the water level"_s},
                                {u"v"_s, u"the belt speed, in m/s"_s},
                                {u"t"_s, u"the heat (in degrees Celsius)"_s}};

        QCOMPARE(readingOf(*parse(text), meanings), expected);
    }

    void readsInGerman_data()
    {
        addTextRows({
            {"G(a -> X !b)", "Immer wenn „Deckel offen“ erfüllt ist, gilt im nächsten Schritt: b ist nicht erfüllt."},
            {"G(a & v > 10 -> F[0,5] v <= 2)",
             "Immer wenn „Deckel offen“ erfüllt ist und „das Tempo“ größer als 10 m/s ist, gilt irgendwann innerhalb "
             "von 5 s: "
             "„das Tempo“ ist höchstens 2 m/s."},
            {"G(Y a -> b U[0,2min] !(x < 1))",
             "Immer wenn im vorigen Schritt „Deckel offen“ erfüllt ist, gilt: b ist erfüllt, bis x mindestens 1 ist, "
             "was innerhalb von 2 min eintreten muss."},
            {"G !(a & (b | X c))",
             "Es kommt nie vor, dass „Deckel offen“ erfüllt ist und (b erfüllt ist oder (im nächsten Schritt c erfüllt "
             "ist))."},
            {"b -> F[2] c", "Am Anfang gilt: wenn b erfüllt ist, dann gilt genau 2 s später: c ist erfüllt."},
            {"G F a & G(0 <= x < 3)",
             "Immer wieder gilt: „Deckel offen“ ist erfüllt. Jederzeit gilt: 0 ist höchstens x und x ist kleiner als "
             "3."},
        });
    }

    void readsInGerman()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, expected);
        const core::Translation german(u"de"_s);
        QCOMPARE(readingOf(*parse(text), {{u"a"_s, u"Deckel offen."_s}, {u"v"_s, u"das Tempo, in m/s"_s}}), expected);
    }

    void readsInChinese()
    {
        const core::Translation chinese(u"zh_CN"_s);
        const QString reading
            = readingOf(*parse(u"G(a -> t < 60)"_s), {{u"a"_s, u"门打开。"_s}, {u"t"_s, u"水温（°C）"_s}});
        QVERIFY2(reading.contains(u"“门打开”成立"_s) && reading.contains(u"“水温”小于 60 °C"_s), qPrintable(reading));
    }

    void denies_data()
    {
        addTextRows({
            {"the valves being shut", "the valves are not shut"},
            {"the cycle has ended", "the cycle has not ended"},
            {"the drum has water", "the drum does not have water"},
            {"the user pressing the button", "the user is not pressing the button"},
            {"draining the tub", "the system is not draining the tub"},
            {"being in standby", "the system is not in standby"},
            {"the drums having water", "the drums do not have water"},
            {"having rinsed", "the system has not rinsed"},
            {"pressing the button on the lid", "the button is not pressed on the lid"},
            {"the activation of the pumps", "the pumps are not activated"},
            {"the user loads the drum", "the user does not load the drum"},
            {"the pump powers off", "the pump does not power off"},
            {"the door unlocks", "the door does not unlock"},
            {"rinsing ends", "rinsing does not end"},
            {"a cycle starts", "no cycle starts"},
            {"a leak", "there is no leak"},
            {"heavy vibration", "there is no heavy vibration"},
            {"eco mode", "eco mode is not active"},
            {"timer expired", "timer has not expired"},
            {"level too high", "level is not too high"},
            {"level above the mark", "level is not above the mark"},
            {"the soft landing", "“the soft landing” does not hold"},
            {"the timer allowing rinsing", "“the timer allowing rinsing” does not hold"},
            {"being below 2 kg", "“being below 2 kg” does not hold"},
            {"washing powder", "“washing powder” does not hold"},
            {"take off", "“take off” does not hold"},
            {"the spin setting", "“the spin setting” does not hold"},
            {"the lid is open or ajar", "“the lid is open or ajar” does not hold"},
            {"all valves are shut", "“all valves are shut” does not hold"},
            {"the lid is not shut", "“the lid is not shut” does not hold"},
        });
    }

    void denies()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, expected);
        QCOMPARE(clauseOf(text).denied, expected);
    }

    void readsAnyShortMeaning()
    {
        const QStringList words = u"the a of not being having is has pressing use all open mode there -"_s.split(u' ');
        for (const QString& first : words) {
            for (const QString& second : words + QStringList{QString()}) {
                for (const QString& third : words + QStringList{QString()}) {
                    const Clause clause = clauseOf(first + u' ' + second + u' ' + third);
                    QVERIFY2(clause.affirmed != clause.denied, qPrintable(clause.affirmed));
                }
            }
        }
    }

    void formulasThatDifferReadDifferently_data()
    {
        QTest::addColumn<QString>("language");
        for (const core::Language& language : core::languages()) {
            QTest::newRow(qPrintable(language.code)) << language.code;
        }
    }

    void formulasThatDifferReadDifferently()
    {
        QFETCH(const QString, language);
        const core::Translation translation(language);
        QHash<QString, Formula> seen;
        for (int size = 0; size <= 4; ++size) {
            for (const Formula& shape : formulasOfSize(size)) {
                int count = 0;
                const Formula formula = withDistinctAtoms(shape, count);
                // Commas are too slight to carry a meaning.
                const QString reading = readingOf(formula, {}).remove(u',').remove(u'，');
                const Formula other = seen.value(reading, formula);
                QVERIFY2(other == formula
                             || core::reasoning::equivalent(other, formula, {}).answer == core::reasoning::Answer::Yes,
                         qPrintable(print(other) + u" | "_s + print(formula)));
                seen.insert(reading, formula);
            }
        }
    }
};

QTEST_GUILESS_MAIN(ReadingTest)
#include "readingtest.moc"
