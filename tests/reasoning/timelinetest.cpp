#include "core/base/json.h"
#include "core/logic/parser.h"
#include "core/reasoning/connectives.h"
#include "core/reasoning/examples.h"
#include "core/reasoning/solver.h"
#include "core/reasoning/triggers.h"
#include "tests/oracle/bruteforce.h"
#include "tests/oracle/randomformulas.h"
#include "tests/oracle/references.h"
#include "tests/reasoning/contexts.h"
#include "tests/support/testing.h"

using namespace core::reasoning;
using oracle::parsed;

namespace {

Trace traceOf(const QStringList& labels, std::vector<Column> columns, std::optional<int> loopStart)
{
    Trace trace{{}, std::move(columns), loopStart};
    for (const QString& label : labels) {
        trace.rows.push_back({label, parsed(label)});
    }
    return trace;
}

Evaluation judged(const QString& formula, const Trace& trace)
{
    return evaluate(parsed(formula), trace, vehicleContext(), ample());
}

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private slots:
    void followsAChangedCell();
    void seesImpossibleCells();
    void judgesParametersOnlyWhereTheyDoNotMatter();
    void refusesATraceThatDoesNotFit();
    void writesTextAndJson();
    void findsNestedTriggers();
    void showsExamples_data();
    void showsExamples();
    void saysWhyAnExampleIsMissing();
    void randomExamplesAreRight();
    void simplifiesAWitness();
};

void TimelineTest::followsAChangedCell()
{
    const QString formula = u"G(a → F[0,60] b)"_s;
    Trace trace = traceOf({u"a"_s, u"b"_s}, {{{true, false}}, {{false, false}, 59}, {{false, true}}}, 2);
    QCOMPARE(judged(formula, trace).truth, Truth::Holds);

    ++trace.columns[1].length;
    QCOMPARE(judged(formula, trace).truth, Truth::Fails);

    trace.columns[0].cells[0] = false;
    QCOMPARE(judged(formula, trace).truth, Truth::Holds);
}

void TimelineTest::seesImpossibleCells()
{
    Trace trace = traceOf({u"h > 5m"_s, u"h < 300cm"_s}, {{{true, false}}, {{false, true}}}, 1);
    QCOMPARE(judged(u"F(h > 5m)"_s, trace).truth, Truth::Holds);

    trace.columns[1].cells[0] = true;
    QCOMPARE(judged(u"F(h > 5m)"_s, trace).truth, Truth::Impossible);
    QCOMPARE(judged(u"F(h > 5m)"_s, trace).column, 1);

    const Evaluation changing = judged(u"LIMIT > 1"_s, traceOf({u"LIMIT > 1"_s}, {{{true}}, {{false}}}, 1));
    QCOMPARE(changing.truth, Truth::Impossible);
    QVERIFY(!changing.column);
}

void TimelineTest::judgesParametersOnlyWhereTheyDoNotMatter()
{
    const Trace trace = traceOf({u"a"_s}, {{{false}}, {{true}}}, 1);

    QCOMPARE(judged(u"F[0,t] ¬a"_s, trace).truth, Truth::Holds);
    QCOMPARE(judged(u"X F[0,t] ¬a"_s, trace).truth, Truth::Fails);
    QCOMPARE(judged(u"F[0,t] a"_s, trace).reason->cause, Cause::UnboundParameter);
}

void TimelineTest::refusesATraceThatDoesNotFit()
{
    for (const Trace& trace :
         {traceOf({u"b"_s}, {{{true}}}, 0), traceOf({u"a"_s}, {}, {}), traceOf({u"a"_s}, {{{true}}}, 1),
          traceOf({u"a"_s}, {{{true}, 0}}, 0), traceOf({u"a"_s}, {Column()}, 0)}) {
        QCOMPARE(judged(u"a"_s, trace).reason.value_or(Reason()).cause, Cause::BadTrace);
    }
}

void TimelineTest::writesTextAndJson()
{
    const Trace trace = traceOf({u"a"_s, u"h > 5"_s}, {{{false, false}, 3}, {{true, true}}}, 1);

    QCOMPARE(toText(trace), u"{}×3; loop({a, h > 5})"_s);
    QCOMPARE(core::dumpJson(toJson(trace)),
             R"({"rows":["a","h > 5"],"columns":[{"start":0,"length":3,"values":[false,false]},)"
             R"({"start":3,"length":1,"values":[true,true]}],"loop":1})");
}

void TimelineTest::findsNestedTriggers()
{
    const std::vector<Trigger> triggers = triggersOf(parsed(u"G(a → G[0,5](b → c)) ∧ F(d → e)"_s));

    QCOMPARE(triggers.size(), 2);
    QCOMPARE(triggers[0].firing, parsed(u"F a"_s));
    QCOMPARE(triggers[1].firing, parsed(u"F(a ∧ F[0,5] b)"_s));
    QCOMPARE(triggers[1].response, parsed(u"c"_s));
}

void TimelineTest::showsExamples_data()
{
    QTest::addColumn<QString>("formula");
    QTest::addColumn<QString>("passing");
    QTest::addColumn<QString>("failing");

    QTest::newRow("response") << u"G(a → F b)"_s << u"{}; {a}; {b}; loop({})"_s << u"{}; {a}; loop({})"_s;
    QTest::newRow("at once") << u"G(a → b)"_s << u"{}; {a, b}; loop({})"_s << u"{}; {a}; loop({})"_s;
    QTest::newRow("too late") << u"G(a → F[0,50] b)"_s << u"{}; {a}; {b}; loop({})"_s << u"{}; {a}; {}×50; loop({b})"_s;
    QTest::newRow("parameter") << u"G(a → F[0,t] b)"_s << u"{}; {a, b}; loop({})"_s << u"{}; {a}; loop({})"_s;
    QTest::newRow("precedence") << u"G(a → O b)"_s << u"{}; {b}; {a}; loop({})"_s << u"{}; {a}; loop({})"_s;
    QTest::newRow("invariant") << u"G(h ≤ 30m)"_s << u"loop({h ≤ 30m})"_s << u"{h ≤ 30m}; loop({})"_s;
}

void TimelineTest::showsExamples()
{
    QFETCH(const QString, formula);
    QFETCH(const QString, passing);
    QFETCH(const QString, failing);

    const Examples examples = examplesOf({parsed(formula)}, {}, ample());

    QCOMPARE(toText(*examples.passing), passing);
    QCOMPARE(toText(*examples.failing), failing);
    QCOMPARE(examples.triggerFires, formula.contains(u'→'));
}

void TimelineTest::saysWhyAnExampleIsMissing()
{
    const Examples tautology = examplesOf({parsed(u"G(a → a)"_s)}, {}, ample());
    QVERIFY(tautology.passing && !tautology.failing && !tautology.reason);

    const Examples dead = examplesOf({parsed(u"G(a → b)"_s), parsed(u"G(a → ¬b)"_s)}, {}, ample());
    QVERIFY(dead.passing && !dead.triggerFires);

    const Examples unreadable = examplesOf({parsed(u"F[0,0.5] a"_s)}, {}, ample());
    QVERIFY(!unreadable.passing && !unreadable.failing);
    QCOMPARE(unreadable.reason->cause, Cause::BetweenSteps);
}

void TimelineTest::randomExamplesAreRight()
{
    using core::logic::Op;
    oracle::RandomFormulas random(7);
    for (int round = 0; round < 300; ++round) {
        const core::logic::Context context{.finite = round % 3 == 0};
        const auto condition = random.formula(random.below(2), oracle::letters(3), {});
        const auto response = random.formula(random.below(4), oracle::letters(3), {true, 4});
        const auto formula = applied(Op::Always, core::logic::Formula::make(Op::Implies, {condition, response}));
        const auto firing = applied(Op::Eventually, condition);

        const Examples examples = examplesOf({formula}, context, ample());

        QVERIFY2(!examples.reason, qPrintable(core::logic::print(formula)));
        QCOMPARE(examples.triggerFires, satisfiable({formula, firing}, context, ample()).answer == Answer::Yes);
        QVERIFY(!examples.passing || oracle::satisfies(oracle::wordOf(*examples.passing), formula));
        QVERIFY(!examples.triggerFires || oracle::satisfies(oracle::wordOf(*examples.passing), firing));
        QVERIFY(!examples.failing || !oracle::satisfies(oracle::wordOf(*examples.failing), formula));
        QVERIFY(!examples.passing || !examples.failing || examples.passing->rows == examples.failing->rows);
    }
}

void TimelineTest::simplifiesAWitness()
{
    const Trace noisy = traceOf({u"a"_s, u"h > 5"_s, u"h > 3"_s},
                                {{{true, true, true}, 4}, {{false, true, true}}, {{true, false, false}}}, 0);

    QCOMPARE(toText(simplified(noisy, parsed(u"F(h > 5)"_s), {}, ample())), u"loop({h > 5, h > 3})"_s);
}

QTEST_GUILESS_MAIN(TimelineTest)
#include "timelinetest.moc"
