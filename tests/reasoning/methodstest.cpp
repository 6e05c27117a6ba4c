// Guessing and the tableau settle almost every small question, so here each method is asked by itself.

#include "core/logic/parser.h"
#include "core/reasoning/guess.h"
#include "core/reasoning/lowering.h"
#include "core/reasoning/rewrite.h"
#include "core/reasoning/search.h"
#include "core/reasoning/tableau.h"
#include "tests/oracle/randomformulas.h"
#include "tests/reasoning/contexts.h"
#include "tests/support/testing.h"

using namespace core::reasoning;

namespace {

/// A random formula with bounds, lowered.
struct Question {
    Question(oracle::RandomFormulas& random, bool past)
        : formula(random.conjunction(oracle::letters(2), {past, 6}))
        , root(*Semantics(lowering, context).interpret(formula))
    {
    }

    Answer tableau(Ref ref) { return exploreTableau(graph, theory, ref, deadline).answer; }
    Answer search(Ref ref) { return searchLasso(graph, theory, ref, deadline).answer; }
    QByteArray text() const { return core::logic::print(formula).toUtf8(); }

    core::logic::Context context;
    Deadline deadline{ample()};
    Graph graph;
    Theory theory{graph};
    Lowering lowering{graph, theory, context};
    core::logic::Formula formula;
    Ref root;
};

} // namespace

class MethodsTest : public QObject {
    Q_OBJECT

private slots:
    void countersAgreeWithBoundsWrittenOut()
    {
        oracle::RandomFormulas random(9);
        for (int round = 0; round < 2000; ++round) {
            Question question(random, round % 2 == 0);
            const Answer counted = question.tableau(question.root);
            QVERIFY2(counted != Answer::Unknown, question.text());
            QVERIFY2(question.search(withoutTimers(question.graph, question.root, 6)) == counted, question.text());
        }
    }

    void approximationsLieOnTheirSides()
    {
        oracle::RandomFormulas random(10);
        for (int round = 0; round < 500; ++round) {
            Question question(random, round % 2 == 0);
            Graph& graph = question.graph;
            const Ref exact = withoutTimers(graph, question.root, 6);
            const Ref weaker = withoutTimers(graph, question.root, 1);
            const Ref stronger = !withoutTimers(graph, !question.root, 1);
            QVERIFY2(question.search(graph.all({exact, !weaker})) == Answer::No, question.text());
            QVERIFY2(question.search(graph.all({stronger, !exact})) == Answer::No, question.text());
        }
    }

    void guessingFindsMostWitnessesAndNoFalseOnes()
    {
        oracle::RandomFormulas random(11);
        int satisfiable = 0;
        int guessed = 0;
        for (int round = 0; round < 500; ++round) {
            Question question(random, false);
            const Ref root = question.root;
            const auto guess = guessLasso(question.graph, question.theory, root, question.graph.cone(root), trueRef,
                                          question.deadline);
            const bool hasWitness = question.tableau(root) == Answer::Yes;
            QVERIFY2(!guess || hasWitness, question.text());
            satisfiable += hasWitness ? 1 : 0;
            guessed += guess ? 1 : 0;
        }
        QVERIFY(guessed * 10 > satisfiable * 9);
    }
};

QTEST_GUILESS_MAIN(MethodsTest)
#include "methodstest.moc"
