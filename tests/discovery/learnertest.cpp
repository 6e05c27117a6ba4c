#include "core/discovery/traces/tape.h"
#include "core/discovery/traces/tracefile.h"
#include "core/logic/parser.h"
#include "core/reasoning/evaluator.h"
#include "tests/discovery/samples.h"
#include "tests/support/desk.h"
#include "tests/support/testing.h"

#include <numeric>

using namespace core;
using namespace core::traces;
using namespace std::chrono_literals;
using discovery::Ending;
using discovery::Report;
using logic::Formula;

namespace {

Tree randomTree(oracle::RandomFormulas& random, int depth)
{
    const auto connective = Connective(random.below(depth == 0 ? 1 : int(Connective::WeakUntil) + 1));
    Tree tree{connective, connective == Connective::Later ? 1 + random.below(70) : random.below(2)};
    for (int operand = 0; operand < (isBinary(connective) ? 2 : int(connective > Connective::True)); ++operand) {
        tree.operands.push_back(randomTree(random, depth - 1));
    }
    return tree;
}

/// Every formula of each size, with nothing left out.
std::vector<std::vector<Formula>> allFormulas(int largest)
{
    using enum logic::Op;
    std::vector<std::vector<Formula>> bySize = {{}, oracle::letters(2)};
    bySize[1].emplace_back();
    for (size_t size = 2; int(size) <= largest; ++size) {
        std::vector<Formula> formulas;
        for (const auto op : {Not, Always, Eventually, Next, StrongNext}) {
            for (const Formula& operand : bySize[size - 1]) {
                formulas.push_back(Formula::make(op, {operand}));
            }
        }
        for (size_t leftSize = 1; leftSize + 1 < size; ++leftSize) {
            for (const Formula& left : bySize[leftSize]) {
                for (const Formula& right : bySize[size - 1 - leftSize]) {
                    for (const auto op : {And, Or, Implies, Until, WeakUntil}) {
                        formulas.push_back(Formula::make(op, {left, right}));
                    }
                }
            }
        }
        bySize.push_back(formulas);
    }
    return bySize;
}

bool holds(const Formula& formula, const Sample& sample, const Example& example)
{
    return *holdsOn(formula, sample.traceOf(example), {}, reasoning::Deadline({1min}));
}

} // namespace

class LearnerTest : public QObject {
    Q_OBJECT

private slots:
    void tapeAgreesWithThePlainEvaluator()
    {
        oracle::RandomFormulas random(1);
        for (int trial = 0; trial < 600; ++trial) {
            const Tree tree = randomTree(random, 4);
            const Formula formula = formulaOf(tree, oracle::letters(2));
            Sample sample = randomSample(random, {}, {2, 12, 1, trial % 2 == 0 ? 7 : 200, true, 2 + trial % 40});
            for (Example& example : sample.examples) {
                example.loopStart = random.below(2) == 0 ? example.loopStart : std::nullopt;
                example.good = holds(*logic::parse(logic::print(formula)), sample, example);
            }
            std::vector<int> all(sample.examples.size());
            std::iota(all.begin(), all.end(), 0);
            const Tape tape(sample, all);

            QVERIFY2(tape.wrongOn(tree).empty(), qPrintable(logic::print(formula)));
            QVERIFY2(tape.valuesOf(factored(tree)) == tape.valuesOf(tree), qPrintable(logic::print(formula)));
            QVERIFY(factored(tree).size() <= tree.size());
            QCOMPARE(sizeOf(formula), tree.size());
        }
    }

    void findsASmallestFormula()
    {
        const auto bySize = allFormulas(5);
        oracle::RandomFormulas random(2);
        for (int solved = 0; solved < 40;) {
            const Formula& rule = bySize[5][size_t(random.below(int(bySize[5].size())))];
            const Sample sample = randomSample(random, rule, {2, 150, 1, 6, solved % 2 == 0});
            if (sample.count(true) == 0 || sample.count(false) == 0) {
                continue;
            }
            const auto separates = [&](const Formula& formula) {
                return std::ranges::all_of(
                    sample.examples, [&](const Example& each) { return holds(formula, sample, each) == each.good; });
            };
            const auto least
                = std::ranges::find_if(bySize, [&](const auto& all) { return std::ranges::any_of(all, separates); });

            const Report report = searched(*taskOf(sample));

            QVERIFY(report.isFound());
            QCOMPARE(sizeOfBest(report), least - bySize.begin());
            ++solved;
        }
    }

    void findsLargeRules_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<int>("steps");
        QTest::addColumn<int>("sparseness");
        QTest::newRow("a deep order") << u"F(a & F(b & F(c & F(d & F e))))"_s << 14 << 4;
        QTest::newRow("many conjuncts") << u"F a & F b & F c & F d & F e"_s << 8 << 4;
        QTest::newRow("two responses") << u"G(a -> F b) & G(c -> F d)"_s << 12 << 3;
        QTest::newRow("mixed junctions") << u"(F a & G !b) | (F c & G !d)"_s << 6 << 7;
        QTest::newRow("long traces") << u"G(a -> F b)"_s << 3000 << 9;
    }

    void findsLargeRules()
    {
        QFETCH(const QString, rule);
        QFETCH(const int, steps);
        QFETCH(const int, sparseness);
        oracle::RandomFormulas random(3);
        const Drawn drawn{5, steps > 100 ? 60 : 1000, steps, steps, false, sparseness};

        const Report report = searched(*taskOf(randomSample(random, *logic::parse(rule), drawn)));

        QVERIFY(report.isFound());
        QVERIFY2(sizeOfBest(report) <= sizeOf(*logic::parse(rule)), qPrintable(report.best()->candidate));
    }

    void separatesLabelsWithNoRule()
    {
        oracle::RandomFormulas random(4);
        Sample sample = randomSample(random, {}, {3, 60, 9, 12});
        std::ranges::for_each(sample.examples, [&](Example& each) { each.good = random.below(2) == 0; });

        QVERIFY(searched(*taskOf(sample)).isFound());
    }

    void tellsApartTracesThatDifferOnlyLate_data()
    {
        QTest::addColumn<QByteArray>("good");
        QTest::addColumn<QByteArray>("bad");
        const auto run = [](int steps) { return QByteArray("0;").repeated(steps); };
        QTest::newRow("in a cell") << run(500) + "1;" + run(500) << run(501) + "1;" + run(499);
        QTest::newRow("the good is longer") << run(301) << run(300);
        QTest::newRow("the bad is longer") << run(40) << run(41);
        QTest::newRow("in their loops") << run(90) + "1::0" << run(91) + "1::0";
    }

    void tellsApartTracesThatDifferOnlyLate()
    {
        QFETCH(const QByteArray, good);
        QFETCH(const QByteArray, bad);

        const Report report = searched(*taskOf(good + "\n---\n" + bad));

        QVERIFY2(report.isFound(), qPrintable(report.explanation));
    }

    void keepsToTheFilesOperatorsAndSaysWhenTheyFail()
    {
        const QByteArray traces = "0;1\n1;1\n---\n0;0;1\n---\n";

        QVERIFY(searched(*taskOf(traces + "F,G,X,!,&,|")).best()->candidate.contains(u'X'));
        const Report report = searched(*taskOf(traces + "F,G,!,&,|"));
        QCOMPARE(report.ending, Ending::Spent);
        QCOMPARE(report.best()->check.wrong.size(), 1);
    }

    void givesItsBestWhenTimeEnds()
    {
        oracle::RandomFormulas random(5);
        Sample sample = randomSample(random, {}, {4, 3000, 20, 30});
        std::ranges::for_each(sample.examples, [&](Example& each) { each.good = random.below(2) == 0; });
        const auto task = taskOf(sample);

        const Report report = discover(*task, *task->search(), {.time = 50ms});

        QCOMPARE(report.ending, Ending::OutOfTime);
        QVERIFY(!report.best()->check.wrong.isEmpty());
    }

    void fixesAFormulaWithTheLeastChange_data()
    {
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("meant");
        QTest::newRow("right already") << u"G(a -> F b)"_s << u"G(a -> F b)"_s;
        QTest::newRow("no outer G") << u"a -> F[0,3] b"_s << u"G(a -> F[0,3] b)"_s;
        QTest::newRow("a short bound") << u"G(a -> F[0,1s] b)"_s << u"G(a -> F[0,3s] b)"_s;
        QTest::newRow("no bound") << u"G(a -> F b)"_s << u"G(a -> F[0,2] b)"_s;
        QTest::newRow("a lost condition") << u"G(a -> X b)"_s << u"G(c -> (a -> X b))"_s;
        QTest::newRow("two faults") << u"a -> F[0,1] b"_s << u"G(a -> F[0,2] b)"_s;
    }

    void fixesAFormulaWithTheLeastChange()
    {
        QFETCH(const QString, start);
        QFETCH(const QString, meant);
        oracle::RandomFormulas random(6);
        const Sample sample = randomSample(random, *logic::parse(meant), {3, 120, 3, 8, true, 3});

        const Report report = searched(*taskOf(sample, start));

        QVERIFY(report.isFound());
        QCOMPARE(report.best()->candidate, logic::print(*logic::parse(meant)));
    }

    void addsToAFormulaThatNoEditMends()
    {
        oracle::RandomFormulas random(7);
        const Formula meant = *logic::parse(u"(G(a -> F[0,2] b) & F(c & F(d & X c))) | G(d -> X d)"_s);

        const Report report
            = searched(*taskOf(randomSample(random, meant, {4, 100, 5, 8, true, 3}), u"G(a -> F[0,2] b)"_s));

        QVERIFY(report.isFound());
        QVERIFY2(report.best()->candidate.contains(u"G(a → F[0,2](b))"_s), qPrintable(report.best()->candidate));
    }

    void solvesThePublishedInstances()
    {
        SKIP_WITHOUT_SHARED_DATA();
        int larger = 0;
        int count = 0;
        for (const KnownInstance& instance : knownInstances()) {
            if (instance.knownSize > 0) {
                const Report report = searched(*taskOf(must(readTraceFile(instance.path))));
                QVERIFY2(report.isFound(), qPrintable(instance.name));
                larger += int(sizeOfBest(report) > instance.knownSize);
                ++count;
            }
        }
        QVERIFY(larger < count / 20);
    }
};

QTEST_GUILESS_MAIN(LearnerTest)
#include "learnertest.moc"
