#include "core/discovery/synthesis/solver.h"
#include "core/discovery/synthesis/stepper.h"
#include "core/discovery/synthesis/strategy.h"
#include "core/discovery/synthesis/verifier.h"
#include "tests/support/desk.h"
#include "tests/support/testing.h"
#include "tests/synthesis/families.h"
#include "tests/synthesis/games.h"

using namespace core;
using namespace games;
using reasoning::Answer;

namespace {

reasoning::Budget ample()
{
    return {std::chrono::minutes(1)};
}
constexpr int horizon = 20;
constexpr oracle::Language everything{true, 2};

QByteArray describe(const Statement& statement, const QString& transducer = {})
{
    return QStringList{statement.formula, statement.order == MoveOrder::Moore ? u"Moore"_s : u"Mealy"_s,
                       statement.admissible, transducer}
        .join(u'\n')
        .toUtf8();
}

/// As people would get it: through its text.
Transducer rewritten(const Transducer& transducer, const Problem& problem)
{
    return must(readTransducer(toText(transducer, problem.alphabet), problem));
}

bool winsOn(const Transducer& transducer, const Problem& problem, const Play& inputs)
{
    return isWonWithin(problem, reactionOf(transducer, problem, inputs, horizon), horizon);
}

/// A strategy that the verifier rejects counts as no answer.
Answer verdictOn(const Statement& statement)
{
    const Problem problem = must(pose(statement));
    const Solution solution = solve(problem, ample());
    const bool stands
        = solution.strategy && must(failuresOf(rewritten(*solution.strategy, problem), problem, ample())).empty();
    return solution.isRealizable == Answer::Yes && !stands ? Answer::Unknown : solution.isRealizable;
}

Answer answerFor(bool isRealizable)
{
    return isRealizable ? Answer::Yes : Answer::No;
}

/// With every operand in brackets, since Spot binds its operators differently.
QString spotFormula(oracle::RandomFormulas& random, int depth)
{
    static const QStringList forms
        = u"!%1,X %1,X[!] %1,X[!] %1,F %1,G %1,%1 & %2,%1 | %2,%1 -> %2,%1 <-> %2,%1 U %2,%1 R %2,%1 W %2"_s.split(
            u',');
    if (depth == 0) {
        return QChar(u'a' + random.below(4));
    }
    QString form = forms[random.below(int(forms.size()))];
    form.replace("%2"_L1, spotFormula(random, random.below(depth)));
    return u'(' + form.replace("%1"_L1, spotFormula(random, depth - 1)) + u')';
}

} // namespace

class GameTest : public QObject {
    Q_OBJECT

private slots:
    void decides_data()
    {
        QTest::addColumn<QString>("formula");
        QTest::addColumn<QString>("admissible");
        QTest::addColumn<bool>("mealy");
        QTest::addColumn<bool>("moore");
        const auto row = [](const char* name, const char* formula, const char* admissible, bool mealy, bool moore) {
            QTest::newRow(name) << QString::fromUtf8(formula) << QString::fromUtf8(admissible) << mealy << moore;
        };

        row("the input need never come", "F(i & o)", "", false, false);
        row("it comes on every sequence", "F(i & o)", "{}×3; loop({i})\nloop({}; {i})", true, true);
        row("one sequence lacks it", "F(i & o)", "loop({i})\nloop({})", false, false);
        row("copying needs sight", "i <-> o", "", true, false);
        row("or one sequence", "i <-> o", "loop({i})", true, true);
        row("a prefix is enough", "G(i -> X o)", "", true, true);
        row("foresight", "o <-> X[!] i\nX[!] true", "", false, false);
        row("sequences that part too late", "X[!](o <-> X[!] i)\nX[!] X[!] true", "{}×2; loop({i})\nloop({})", false,
            false);
        row("and in time", "X[!](o <-> X[!] i)\nX[!] X[!] true", "{i}; loop({i})\nloop({})", true, true);
        row("the past", "F[3,3](o <-> Y Y i)", "", true, true);
        row("a deadline that is met", "F[0,200](i & o)", "{}×200; loop({i})", true, true);
        row("one that is missed", "F[0,200](i & o)", "{}×201; loop({i})", false, false);
        row("inputs obey arithmetic", "i > 5 -> i > 3", "", true, true);
        row("outputs do too", "(o > 5 & o < 3) | i", "", false, false);
        row("outputs can be met", "G(i > 5 -> o > 5) & o < 9", "{i > 5}; loop({})", true, true);
        row("values exclude each other", "!(i = 'A' & i = 'B')", "", true, true);
    }
    void decides()
    {
        QFETCH(const QString, formula);
        QFETCH(const QString, admissible);
        QFETCH(const bool, mealy);
        QFETCH(const bool, moore);

        QCOMPARE(verdictOn(statementOf(formula, u"i"_s, admissible)), answerFor(mealy));
        QCOMPARE(verdictOn(statementOf(formula, u"i"_s, admissible, MoveOrder::Moore)), answerFor(moore));
    }

    void agreesWithTryingEveryChoice()
    {
        oracle::RandomFormulas random(1);
        int won = 0;
        for (int round = 0; round < 600; ++round) {
            const Statement statement = randomStatement(random, everything, round % 4);
            const Problem problem = must(pose(statement));
            const Solution solution = solve(problem, ample());
            if (!solution.strategy) {
                QCOMPARE(solution.isRealizable, Answer::No);
                QVERIFY2(!canWinWithin(problem, 4), describe(statement));
                continue;
            }
            ++won;
            const Transducer strategy = rewritten(*solution.strategy, problem);
            QVERIFY2(must(failuresOf(strategy, problem, ample())).empty(), describe(statement));
            for (const Play& inputs : sequencesOf(problem)) {
                QVERIFY2(winsOn(strategy, problem, inputs), describe(statement, toText(strategy, problem.alphabet)));
            }
        }
        QVERIFY(won > 100 && won < 500);
    }

    void pausesAndEasierGamesChangeNoVerdict()
    {
        oracle::RandomFormulas random(2);
        int lostWithHindsight = 0;
        for (int round = 0; round < 600; ++round) {
            const Statement statement = randomStatement(random, everything, round % 3);
            const Problem problem = must(pose(statement));
            Automaton automaton(problem, reasoning::Deadline(ample()));
            Environment environment(automaton, problem.admissible);
            const auto isWonInBits = [](Game& game) {
                Game::Winner winner = Game::Winner::Undecided;
                for (int work = 1; winner == Game::Winner::Undecided; ++work) {
                    winner = game.play(work);
                }
                return winner == Game::Winner::Controller;
            };
            Game real(automaton, environment, problem.goal);
            Game easier(automaton, environment, problem.goal, Game::Sight::Hindsight);
            const bool isWon = isWonInBits(real);
            const bool isEasierWon = isWonInBits(easier);

            QVERIFY2(answerFor(isWon) == solve(problem, ample()).isRealizable, describe(statement));
            QVERIFY2(isEasierWon || !isWon, describe(statement));
            QVERIFY2(!isWon || must(failuresOf(strategyOf(real, automaton, environment), problem, ample())).empty(),
                     describe(statement));
            lostWithHindsight += int(!isEasierWon);
        }
        QVERIFY(lostWithHindsight > 50);
    }

    void verifiesAsThePlaysTurnOut()
    {
        oracle::RandomFormulas random(3);
        std::map<Failure::Kind, int> kinds;
        int verified = 0;
        for (int round = 0; round < 600; ++round) {
            const Statement statement = randomStatement(random, everything, round % 4);
            const QString text = randomTransducer(random, statement.order);
            const Problem problem = must(pose(statement));
            const Transducer transducer = must(readTransducer(text, problem));
            const std::vector<Failure> failures = must(failuresOf(transducer, problem, ample()));
            const QByteArray description = describe(statement, text);

            for (const Failure& failure : failures) {
                ++kinds[failure.kind];
                const int answered = int(failure.play.steps.size()) - int(failure.kind == Failure::Kind::NoRule);
                const Play reaction = reactionOf(transducer, problem, failure.play, int(failure.play.steps.size()));
                QVERIFY2(std::ranges::equal(reaction.steps, std::span(failure.play.steps).first(answered)),
                         description);
                QVERIFY2(!winsOn(transducer, problem, failure.play), description);
            }
            const std::vector<Play> sequences = sequencesOf(problem);
            for (int index = 0; index < std::ssize(sequences) && (failures.empty() || round % 4 > 0); ++index) {
                const bool isBlamed = std::ranges::count(failures, index, &Failure::sequence) > 0;
                QVERIFY2(winsOn(transducer, problem, sequences[index]) != isBlamed, description);
            }
            verified += int(failures.empty());
        }
        QVERIFY(verified > 40);
        QCOMPARE(kinds.size(), 3);
    }

    void stepsAsThePlaysTurnOut()
    {
        oracle::RandomFormulas random(4);
        for (int round = 0; round < 100; ++round) {
            const Problem problem = must(pose(randomStatement(random, everything, 1)));
            const Transducer transducer = must(readTransducer(randomTransducer(random, problem.order), problem));
            const Play& inputs = problem.admissible.front();
            Stepper stepper(transducer, problem);
            for (size_t step = 0; stepper.steps().size() < 6 && stepper.step(inputs.steps[step]);) {
                step = inputs.after(step);
            }
            QVERIFY(stepper.play() == reactionOf(transducer, problem, inputs, 6));
            QCOMPARE(stepper.winningStep().has_value(), isWonWithin(problem, stepper.play(), 6));
        }
    }

    void agreesWithSpot()
    {
        SKIP_WITHOUT_PEER(u"spot/bin/ltlfsynt"_s);
        oracle::RandomFormulas random(5);
        int won = 0;
        for (int round = 0; round < 120; ++round) {
            Statement statement{spotFormula(random, 5), {u"a b"_s, u"c d"_s}};
            statement.formula += " & X[!] "_L1 + spotFormula(random, 3);
            statement.order = round % 2 == 0 ? MoveOrder::Mealy : MoveOrder::Moore;
            const bool isRealizable = askSpot(statement, 60).value();
            QVERIFY2(verdictOn(statement) == answerFor(isRealizable), describe(statement));
            won += int(isRealizable);
        }
        QVERIFY(won > 10 && won < 110);
    }

    void decidesThePublishedInstances()
    {
        SKIP_WITHOUT_SHARED_DATA();
        const std::vector<Published> instances = publishedInstances();
        QCOMPARE(instances.size(), 126);
        for (const Published& each : instances) {
            QVERIFY2(!each.isRealizable || verdictOn(each.statement) == answerFor(*each.isRealizable),
                     qPrintable(each.name));
        }
    }

    void decidesWideAndLongGames()
    {
        QCOMPARE(verdictOn(countdown(7)), Answer::Yes);
        QCOMPARE(verdictOn(arbiter(30)), Answer::No);
        QCOMPARE(verdictOn(relay(60)), Answer::Yes);
        QCOMPARE(verdictOn(schedule(20, 100)), Answer::Yes);
        const QString longFormula = u"(i | !i) & "_s.repeated(3000) + u'o';
        QCOMPARE(verdictOn(statementOf(longFormula, u"i"_s)), Answer::Yes);
    }

    void givesNoVerdictOnceStopped()
    {
        std::stop_source stop;
        stop.request_stop();
        const Problem problem = must(pose(countdown(4)));
        const Solution stopped = solve(problem, {ample().time, stop.get_token()});

        QCOMPARE(stopped.isRealizable, Answer::Unknown);
        QVERIFY(stopped.explanation.contains("time ran out"_L1));
        const auto failures = failuresOf(*solve(problem, ample()).strategy, problem, {ample().time, stop.get_token()});
        QCOMPARE(failures.error().code, ErrorCode::Cancelled);
    }
};

QTEST_GUILESS_MAIN(GameTest)
#include "gametest.moc"
