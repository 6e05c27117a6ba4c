#include "core/reasoning/solver.h"
#include "tests/oracle/references.h"
#include "tests/oracle/spellings.h"
#include "tests/reasoning/contexts.h"
#include "tests/support/testing.h"

#include <thread>

using namespace core::reasoning;
using oracle::parsed;

namespace {

/// The verdict, or the cause if it is unknown.
QString verdictOf(const QString& text, const core::logic::Context& context)
{
    const Classification result = classify(parsed(text), context, ample());
    return result.reason ? causeName(result.reason->cause) : verdictName(result.verdict);
}

void addRow(const char* name, const char* formula, const char* expected)
{
    QTest::newRow(name) << QString::fromUtf8(formula) << QString::fromUtf8(expected);
}

void addColumns()
{
    QTest::addColumn<QString>("formula");
    QTest::addColumn<QString>("expected");
}

/// Thirteen pigeons in twelve holes, which no SAT solver refutes quickly.
core::logic::Formula pigeonholes()
{
    constexpr int holes = 12;
    QStringList parts;
    for (int pigeon = 0; pigeon <= holes; ++pigeon) {
        QStringList places;
        for (int hole = 0; hole < holes; ++hole) {
            places.append(u"p%1_%2"_s.arg(pigeon).arg(hole));
            for (int other = 0; other < pigeon; ++other) {
                parts.append(u"!(p%1_%3&p%2_%3)"_s.arg(pigeon).arg(other).arg(hole));
            }
        }
        parts.append(u'(' + places.join(u'|') + u')');
    }
    return parsed(parts.join(u'&'));
}

} // namespace

class SolverTest : public QObject {
    Q_OBJECT

private slots:
    void classifies_data();
    void classifies();
    void classifiesOnFiniteTraces_data();
    void classifiesOnFiniteTraces();
    void compares_data();
    void compares();
    void countsBoundsInSteps();
    void keepsALongWitnessInFewColumns();
    void takesAListAsAConjunction();
    void findsPropositionsWithoutEffect();
    void saysWhenItIsOutOfTime();
    void canBeCancelled();
    void servesSeveralThreads();
};

void SolverTest::classifies_data()
{
    addColumns();
    addRow("response", "G(a → F b)", "contingent");
    addRow("until that is met at once", "G(c → (¬m U c))", "tautology");
    addRow("eventuality that is never kept", "G F a ∧ F G ¬a", "unsatisfiable");
    addRow("no yesterday at the start", "Y true", "unsatisfiable");
    addRow("past of the future", "G(a → F O a)", "tautology");
    addRow("empty window", "F(2,3) a", "unsatisfiable");
    addRow("deadline missed by one", "F[0,10] a ∧ G[0,10] ¬a", "unsatisfiable");
    addRow("deadline met by one", "F[0,10] a ∧ G[0,10) ¬a", "contingent");
    addRow("bound with a constant", "F[0,DELAY] a ↔ F[0,3s] a", "tautology");
    addRow("bound between steps", "F[0,2.5] a", "between-steps");
    addRow("bound that is no time", "F[0,5m] a", "bad-bound");
    addRow("huge bound", "F[0,5000000000] a", "too-large");

    addRow("parameter that does not matter", "G(a → F[0,t] b)", "contingent");
    addRow("parameter in a tautology", "G(a → F[0,t] a)", "tautology");
    addRow("parameter in a contradiction", "F[t,u] a ∧ G ¬a", "unsatisfiable");
    addRow("parameter that matters", "F[0,t] a ∧ G[0,3] ¬a", "unbound-parameter");

    addRow("units", "h > 5m ∧ h < 300cm", "unsatisfiable");
    addRow("units that leave room", "h > 2m ∧ h < 300cm", "contingent");
    addRow("bare number in the declared unit", "alt > 500 ∧ alt < 5m", "unsatisfiable");
    addRow("bare number in no known unit", "h > 300cm ∧ h < 5", "unit-clash");
    addRow("bare number beside two units", "alt + CEILING > 5", "unit-clash");
    addRow("different dimensions", "alt > 3s", "unit-clash");
    addRow("two dimensions for one name", "h > 3m ∧ h < 4s", "unit-clash");
    addRow("product of units", "speed * 2s > 10m ↔ speed > 5", "tautology");
    addRow("share of a quantity", "alt < 50% * CEILING ↔ alt < 60m", "tautology");
    addRow("ratio of percentages", "30% / 60% = 0.5", "tautology");
    addRow("share of a percentage", "50% * 30% = 15%", "tautology");
    addRow("whole of a share", "alt / 50% < CEILING ↔ alt < 60m", "tautology");
    addRow("exact fractions", "x = 0.1 ∧ y = 0.2 → x + y = 0.3", "tautology");
    addRow("chain", "0 ≤ h ≤ 30 ∧ h > 30", "unsatisfiable");
    addRow("absolute value", "|x| ≤ 2 ↔ (-2 ≤ x ∧ x ≤ 2)", "tautology");
    addRow("minimum", "min(x, y, z) > max(x, 1)", "unsatisfiable");
    addRow("cycle of comparisons", "x < y ∧ y < z ∧ z < x", "unsatisfiable");
    addRow("numbers change", "x > 5 ∧ X(x < 3)", "contingent");
    addRow("real between whole numbers", "3 < x < 4", "contingent");
    addRow("whole between whole numbers", "3 < sats < 4", "unsatisfiable");
    addRow("whole numbers together", "sats + motors = 3 ∧ sats = motors", "unsatisfiable");
    addRow("free product", "x * y > 5", "contingent");
    addRow("same product", "x * y > 5 ∧ y * x < 2", "unsatisfiable");
    addRow("square", "x * x < 0", "non-linear");
    addRow("tied product", "x * y > 5 ∧ x = 0", "non-linear");

    addRow("constant with a value", "alt > CEILING ∧ alt < 100m", "unsatisfiable");
    addRow("constant keeps its value", "LIMIT > 5 ∧ F(LIMIT < 3)", "unsatisfiable");
    addRow("variable passes a constant", "x > LIMIT ∧ F(x < LIMIT) ∧ G(x > 0)", "contingent");
    addRow("constant ties steps", "x = LIMIT ∧ x = 1 ∧ X(x = LIMIT ∧ x = 2)", "unknown-constant");
    addRow("values exclude each other", "mode = RTL ∧ mode = LAND", "unsatisfiable");
    addRow("values are all there are", "mode ∈ {RTL, LAND} ∨ mode = AUTO", "tautology");
    addRow("two enumerations", "mode = wanted → mode = LAND", "tautology");
    addRow("undeclared values are variables", "m = RTL ∧ m = LAND", "contingent");
    addRow("quoted values differ", "m = 'RTL' ∧ m = 'LAND'", "unsatisfiable");
    addRow("Booleans compared", "armed = landed ∧ armed = true → landed", "tautology");
    addRow("proposition and number", "x ∧ x > 3", "type-clash");
    addRow("number as a proposition", "G alt", "type-clash");
    addRow("values have no order", "mode < LAND", "type-clash");
}

void SolverTest::classifies()
{
    QFETCH(const QString, formula);
    QFETCH(const QString, expected);
    QCOMPARE(verdictOf(formula, vehicleContext()), expected);
}

void SolverTest::classifiesOnFiniteTraces_data()
{
    addColumns();
    addRow("weak next at the end", "F X false", "tautology");
    addRow("strong next for ever", "G X[!] true", "unsatisfiable");
    addRow("there is a last step", "G F a ↔ F G a", "tautology");
    addRow("a deadline needs its step", "F[3] true", "contingent");
    addRow("a window may run past the end", "G[3,5] false", "contingent");
}

void SolverTest::classifiesOnFiniteTraces()
{
    QFETCH(const QString, formula);
    QFETCH(const QString, expected);
    QCOMPARE(verdictOf(formula, {.finite = true}), expected);
}

void SolverTest::compares_data()
{
    addColumns();
    addRow("contrapositive", "G(a → b)\tG(¬b → ¬a)", "equivalent");
    addRow("converse", "G(a → b)\tG(b → a)", "incomparable");
    addRow("missing always", "a → F b\tG(a → F b)", "weaker");
    addRow("past and future", "G(b → O a)\t¬b W a", "equivalent");
    addRow("one step tighter", "G(a → F[0,299] b)\tG(a → F[0,300] b)", "stronger");
    addRow("one step further back", "G(a → O[0,300] b)\tG(a → O[0,299] b)", "weaker");
    addRow("held for long enough", "G(a S[300,∞) a → b)\tG(H[0,300] a → b)", "weaker");
    addRow("held for just as long", "G(a S[3,∞) a → b)\tG(a ∧ Y(a ∧ Y(a ∧ Y a)) → b)", "equivalent");
    addRow("exact delay", "G(a → F[1000] b)\tG(a → F[0,1000] b)", "stronger");
    addRow("chained deadlines", "G(a → F[0,900] b) ∧ G(b → F[0,700] c)\tG(a → F[0,1600] c)", "stronger");
    addRow("chained deadlines, one short", "G(a → F[0,90] b) ∧ G(b → F[0,70] c)\tG(a → F[0,159] c)", "incomparable");
    addRow("nested windows", "G[0,20] G[0,30] a\tG[0,50] a", "equivalent");
    addRow("overlapping delays", "G(a ↔ X[12] b) ∧ G(b ↔ X[12] c)\tG(a ↔ X[24] c)", "stronger");
    addRow("same parameter", "G(a → F[0,t] b)\tG(¬a ∨ F[0,t] b)", "equivalent");
    addRow("same parameter, weaker goal", "G(a → F[0,t] b)\tG(a → F[0,t](b ∨ c))", "stronger");
    addRow("other parameter", "G(a → F[0,t] b)\tG(a → F[0,u] b)", "unknown");
    addRow("parameter and number", "G(a → F[0,t] b)\tG(a → F[0,5] b)", "unknown");
    addRow("thresholds", "G(h ≤ 10m)\tG(h < 1001cm)", "stronger");
}

void SolverTest::compares()
{
    QFETCH(const QString, formula);
    QFETCH(const QString, expected);
    const auto left = parsed(formula.section(u'\t', 0, 0));
    const auto right = parsed(formula.section(u'\t', 1));

    const Comparison result = compare(left, right, {}, ample());

    QCOMPARE(relationName(result.relation), expected);
    QCOMPARE(result.reason.has_value(), result.relation == Relation::Unknown);
    QCOMPARE(equivalent(left, right, {}, ample()).answer == Answer::Yes, result.relation == Relation::Equivalent);
    QCOMPARE(implies(left, right, {}, ample()).witness.has_value(), result.onlyLeft.has_value());
    for (const auto& [witness, holding, failing] :
         {std::tuple(result.onlyLeft, left, right), std::tuple(result.onlyRight, right, left)}) {
        QVERIFY(!witness || evaluate(holding, *witness, {}, ample()).truth == Truth::Holds);
        QVERIFY(!witness || evaluate(failing, *witness, {}, ample()).truth == Truth::Fails);
    }
}

void SolverTest::countsBoundsInSteps()
{
    const core::logic::Context context{.time = {.step = u"500ms"_s}};
    QCOMPARE(verdictOf(u"F[0,1.5] a ↔ (a ∨ X a ∨ X X a ∨ X X X a)"_s, context), u"tautology"_s);
}

void SolverTest::keepsALongWitnessInFewColumns()
{
    const Outcome outcome = implies(parsed(u"G(a → F[0,60000] b)"_s), parsed(u"G(a → F[0,59999] b)"_s), {}, ample());

    QVERIFY(outcome.witness);
    QVERIFY(outcome.witness->columns.size() <= 5);
    QVERIFY(outcome.witness->firstStep(int(outcome.witness->columns.size())) > 60000);
}

void SolverTest::takesAListAsAConjunction()
{
    const std::vector list{parsed(u"G a"_s), parsed(u"G b"_s)};

    QCOMPARE(compare(list, std::vector{parsed(u"G(a ∧ b)"_s)}, {}, ample()).relation, Relation::Equivalent);
    QCOMPARE(satisfiable({list[0], parsed(u"F ¬a"_s)}, {}, ample()).answer, Answer::No);
    QCOMPARE(classify(std::vector<core::logic::Formula>(), {}, ample()).verdict, Verdict::Tautology);
}

void SolverTest::findsPropositionsWithoutEffect()
{
    const auto effect = [](const QString& formula, const QString& proposition) {
        return hasEffect(parsed(formula), parsed(proposition), {}, ample()).answer;
    };
    QCOMPARE(effect(u"G(r → F(a U m))"_s, u"a"_s), Answer::No);
    QCOMPARE(effect(u"G(r → F(a U m))"_s, u"m"_s), Answer::Yes);
    QCOMPARE(effect(u"G(h > 5 ∧ h > 3)"_s, u"h > 3"_s), Answer::No);
    QCOMPARE(effect(u"G(h > 5 ∧ h > 3)"_s, u"h > 5"_s), Answer::Yes);
}

void SolverTest::saysWhenItIsOutOfTime()
{
    const Outcome outcome = satisfiable(pigeonholes(), {}, {std::chrono::milliseconds(20)});

    QCOMPARE(outcome.answer, Answer::Unknown);
    QCOMPARE(outcome.reason->cause, Cause::OutOfTime);
}

void SolverTest::canBeCancelled()
{
    const auto formula = pigeonholes();
    Outcome outcome;
    // Leaving the block asks the thread to stop, and waits for it.
    {
        const std::jthread worker([&](std::stop_token stop) {
            outcome = satisfiable(formula, {}, {std::chrono::milliseconds::max(), std::move(stop)});
        });
    }
    QCOMPARE(outcome.reason->cause, Cause::Cancelled);
}

void SolverTest::servesSeveralThreads()
{
    const auto formula = parsed(u"G(x < y ∧ y < z) ∧ F[0,40](z < x)"_s);
    std::atomic<int> refuted = 0;
    {
        std::vector<std::jthread> workers(4);
        for (std::jthread& worker : workers) {
            worker = std::jthread([&] {
                for (int round = 0; round < 25; ++round) {
                    refuted += satisfiable(formula, {}, ample()).answer == Answer::No ? 1 : 0;
                }
            });
        }
    }
    QCOMPARE(refuted.load(), 100);
}

QTEST_GUILESS_MAIN(SolverTest)
#include "solvertest.moc"
