#include "tests/oracle/bruteforce.h"
#include "core/logic/parser.h"
#include "core/reasoning/connectives.h"
#include "core/reasoning/solver.h"
#include "tests/oracle/randomformulas.h"
#include "tests/oracle/references.h"
#include "tests/reasoning/contexts.h"
#include "tests/support/testing.h"

using namespace core::reasoning;
using namespace oracle;
using core::logic::Context;
using core::logic::Op;

#define VERIFY_FOR(formula, condition) QVERIFY2(condition, qPrintable(core::logic::print(formula)))

namespace {

Trace randomTrace(RandomFormulas& random, const std::vector<Formula>& names, bool finite)
{
    Trace trace;
    for (const Formula& name : names) {
        trace.rows.push_back({name.text(), name});
    }
    trace.columns.resize(1 + random.below(6));
    for (Column& column : trace.columns) {
        column.length = 1 + random.below(2) * random.below(5);
        std::generate_n(std::back_inserter(column.cells), names.size(), [&] { return random.below(2) == 0; });
    }
    trace.loopStart = finite ? std::nullopt : std::optional(random.below(int(trace.columns.size())));
    return trace;
}

/// A formula whose only model is the word.
Formula pinned(const Word& word, const std::vector<Formula>& names)
{
    QStringList parts;
    for (const Formula& name : names) {
        for (int step = 0; step < word.length; ++step) {
            parts.append(u"F[%1](%2%3)"_s.arg(step).arg(word.value(name, step) ? u""_s : u"!"_s, name.text()));
        }
        if (word.loopStart) {
            const int period = word.length - *word.loopStart;
            parts.append(u"F[%1] G(%2 <-> F[%3] %2)"_s.arg(*word.loopStart).arg(name.text()).arg(period));
        }
    }
    parts.append(word.loopStart ? u"true"_s : u"!F[%1] true"_s.arg(word.length));
    return parsed(parts.join(" & "_L1));
}

/// The formula with each bound turned into [0,end] or, if it starts later, into [end].
Formula withEnd(const Formula& formula, const Formula& end)
{
    std::vector<Formula> operands;
    for (const Formula& operand : formula.operands()) {
        operands.push_back(withEnd(operand, end));
    }
    if (!formula.bound()) {
        return operands.empty() ? formula : formula.withOperands(std::move(operands));
    }
    core::logic::Bound bound{Formula::number({0}), end};
    if (core::logic::isStep(formula.op()) || rangeOf(formula).first > 0) {
        bound = {.lower = end, .upper = end, .single = true};
    }
    return Formula::make(formula.op(), std::move(operands), bound);
}

/// Whether some point of a grid satisfies the formula. The grid meets every region that the random comparisons make.
bool holdsSomewhere(const Formula& formula, bool whole)
{
    const int perUnit = whole ? 1 : 4;
    const int reach = 8 * perUnit;
    for (int x = -reach; x <= reach; ++x) {
        for (int y = -reach; y <= reach; ++y) {
            if (holdsAt(formula, double(x) / perUnit, double(y) / perUnit)) {
                return true;
            }
        }
    }
    return false;
}

Formula cellsOf(const Trace& trace, const Column& column)
{
    std::vector<Formula> cells;
    cells.reserve(trace.rows.size());
    for (size_t row = 0; row < trace.rows.size(); ++row) {
        cells.push_back(column.cells[row] ? trace.rows[row].proposition : negationOf(trace.rows[row].proposition));
    }
    return allOf(std::move(cells));
}

} // namespace

class BruteForceTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data();
    void init();
    void evaluatesAsDefined();
    void agreesWithAllShortTraces();
    void findsAPlantedTrace();
    void judgesAPinnedTrace();
    void answersForEveryParameter();
    void agreesWithAGridOfNumbers();

private:
    Language m_language;
    Context m_context;
    const std::vector<Formula> m_names = letters(2);
};

void BruteForceTest::initTestCase_data()
{
    QTest::addColumn<bool>("past");
    QTest::addColumn<int>("maxBound");
    QTest::addColumn<bool>("finite");

    QTest::newRow("future") << false << 0 << false;
    QTest::newRow("past") << true << 0 << false;
    QTest::newRow("bounded") << false << 6 << false;
    QTest::newRow("bounded past") << true << 5 << false;
    QTest::newRow("finite") << false << 0 << true;
    QTest::newRow("finite bounded past") << true << 5 << true;
}

void BruteForceTest::init()
{
    QFETCH_GLOBAL(const bool, past);
    QFETCH_GLOBAL(const int, maxBound);
    QFETCH_GLOBAL(const bool, finite);
    m_language = {past, maxBound};
    m_context = {.finite = finite};
}

void BruteForceTest::evaluatesAsDefined()
{
    RandomFormulas random(1);
    for (int round = 0; round < rounds(2000); ++round) {
        const Formula formula = random.formula(1 + random.below(7), m_names, m_language);
        const Trace trace = randomTrace(random, m_names, m_context.finite);
        const Truth expected = satisfies(wordOf(trace), formula) ? Truth::Holds : Truth::Fails;
        VERIFY_FOR(formula, evaluate(formula, trace, m_context, ample()).truth == expected);
    }
}

void BruteForceTest::agreesWithAllShortTraces()
{
    RandomFormulas random(2);
    int unsatisfiable = 0;
    for (int round = 0; round < rounds(300); ++round) {
        const Formula formula = random.conjunction(m_names, m_language);
        const Outcome outcome = satisfiable(formula, m_context, ample());
        VERIFY_FOR(formula, outcome.answer != Answer::Unknown);
        if (outcome.witness) {
            VERIFY_FOR(formula, outcome.witness->loopStart.has_value() != m_context.finite);
            VERIFY_FOR(formula, satisfies(wordOf(*outcome.witness), formula));
        } else {
            VERIFY_FOR(formula, !hasShortModel(formula, m_context.finite ? 4 : 3, m_context.finite));
            ++unsatisfiable;
        }
    }
    QVERIFY(unsatisfiable > 30);
}

/// So much is said about one trace that no short one will do, and a wrong "unsatisfiable" shows.
void BruteForceTest::findsAPlantedTrace()
{
    RandomFormulas random(3);
    for (int round = 0; round < rounds(150); ++round) {
        const Trace trace = randomTrace(random, m_names, m_context.finite);
        std::vector<Formula> facts(10);
        for (Formula& fact : facts) {
            fact = random.formula(1 + random.below(4), m_names, m_language);
            fact = random.below(2) == 0 ? fact : applied(Op::Always, fact);
            fact = satisfies(wordOf(trace), fact) ? fact : negationOf(fact);
        }
        const Formula formula = allOf(facts);
        const Outcome outcome = satisfiable(formula, m_context, ample());
        VERIFY_FOR(formula, outcome.witness && satisfies(wordOf(*outcome.witness), formula));
    }
}

/// The formula's value is claimed at every step, so that both ends of each window matter.
void BruteForceTest::judgesAPinnedTrace()
{
    RandomFormulas random(4);
    for (int round = 0; round < rounds(200); ++round) {
        const Trace trace = randomTrace(random, m_names, m_context.finite);
        const Word word = wordOf(trace);
        const Formula formula = random.formula(1 + random.below(4), m_names, m_language);
        std::vector<Formula> claims{pinned(word, m_names)};
        for (int step = 0; step < word.length; ++step) {
            const core::logic::Bound at{Formula::number({step}), Formula::number({step})};
            const Formula claim = Formula::make(Op::Eventually, {formula}, at);
            claims.push_back(satisfies(word, claim) ? claim : negationOf(claim));
        }
        VERIFY_FOR(allOf(claims), satisfiable(claims, m_context, ample()).answer == Answer::Yes);

        Formula& wrong = claims[1 + random.below(word.length)];
        wrong = negationOf(wrong);
        VERIFY_FOR(allOf(claims), satisfiable(claims, m_context, ample()).answer == Answer::No);
    }
}

void BruteForceTest::answersForEveryParameter()
{
    RandomFormulas random(5);
    int answered = 0;
    for (int round = 0; round < rounds(200); ++round) {
        const Formula pattern = random.conjunction(m_names, {m_language.past, 2});
        const Formula formula = withEnd(pattern, Formula::name(u"t"_s));
        const Outcome outcome = satisfiable(formula, m_context, ample());
        VERIFY_FOR(formula, !outcome.reason || outcome.reason->cause == Cause::UnboundParameter);
        answered += outcome.reason ? 0 : 1;
        for (const int value : {0, 1, 2, 5}) {
            const Formula instance = withEnd(pattern, Formula::number({value}));
            VERIFY_FOR(instance, !outcome.witness || satisfies(wordOf(*outcome.witness), instance));
            VERIFY_FOR(instance,
                       outcome.answer != Answer::No || satisfiable(instance, m_context, ample()).answer == Answer::No);
        }
    }
    QVERIFY(answered > 100);
}

void BruteForceTest::agreesWithAGridOfNumbers()
{
    RandomFormulas random(6 + m_language.maxBound + (m_language.past ? 10 : 0) + (m_context.finite ? 20 : 0));
    for (int round = 0; round < rounds(40); ++round) {
        const bool whole = round % 2 == 0;
        for (const QString& name : {u"x"_s, u"y"_s}) {
            m_context.glossary[name] = {.name = name, .kind = core::logic::NameKind::Number, .wholeNumber = whole};
        }
        std::vector<Formula> comparisons(2 + random.below(3));
        std::ranges::generate(comparisons, [&] { return random.comparison(); });
        const Formula together = allOf(comparisons);
        const Answer expected = holdsSomewhere(together, whole) ? Answer::Yes : Answer::No;
        VERIFY_FOR(together, satisfiable(together, m_context, ample()).answer == expected);

        const Formula formula = random.conjunction(comparisons, m_language);
        const Outcome outcome = satisfiable(formula, m_context, ample());
        VERIFY_FOR(formula, outcome.answer != Answer::Unknown);
        for (const Column& column : outcome.witness.value_or(Trace()).columns) {
            VERIFY_FOR(formula, holdsSomewhere(cellsOf(*outcome.witness, column), whole));
        }
        for (int attempt = 0; outcome.answer == Answer::No && attempt < 100; ++attempt) {
            std::array<double, 8> numbers{};
            std::ranges::generate(numbers, [&] { return whole ? random.below(9) - 4 : random.below(17) / 2.0 - 4; });
            const auto value
                = [&](const Formula& each, int step) { return holdsAt(each, numbers[step], numbers[step + 4]); };
            const Word word{4, m_context.finite ? std::nullopt : std::optional(random.below(4)), value};
            VERIFY_FOR(formula, !satisfies(word, formula));
        }
    }
}

QTEST_GUILESS_MAIN(BruteForceTest)
#include "bruteforcetest.moc"
