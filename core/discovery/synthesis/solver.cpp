#include "core/discovery/synthesis/solver.h"

#include "core/base/text.h"
#include "core/discovery/synthesis/strategy.h"

#include <list>

namespace core::synthesis {
namespace {

using reasoning::Answer;
using Winner = Game::Winner;

constexpr qint64 firstWork = 20'000;
/// Each kind of easier game gets this fraction of the real game's work.
constexpr qint64 share = 8;

/// Plays the real game, and by turns easier ones: that with hindsight, and that for each conjunct alone. To lose one
/// of those is to lose, and may show much sooner.
class Tournament {
public:
    Tournament(Automaton& automaton, Environment& environment)
        : game(automaton, environment, automaton.problem().goal)
        , m_automaton(automaton)
        , m_environment(environment)
    {
    }

    bool isWon()
    {
        Winner winner = game.play(firstWork);
        if (winner != Winner::Undecided) {
            return winner == Winner::Controller;
        }
        const Problem& problem = m_automaton.problem();
        std::list<Game> whole;
        whole.emplace_back(m_automaton, m_environment, problem.goal, Game::Sight::Hindsight);
        std::list<Game> parts;
        for (const Ref part : std::span(problem.parts).first(problem.parts.size() > 1 ? problem.parts.size() : 0)) {
            parts.emplace_back(m_automaton, m_environment, part);
        }
        for (qint64 work = 2 * firstWork; winner == Winner::Undecided; work *= 2) {
            winner = isOneLost(parts, work / share) || isOneLost(whole, work / share) ? Winner::Environment
                                                                                      : game.play(work);
        }
        return winner == Winner::Controller;
    }

    Game game;

private:
    static bool isOneLost(std::list<Game>& games, qint64 work)
    {
        for (auto each = games.begin(); each != games.end();) {
            const Winner winner = each->play(work / std::ssize(games));
            if (winner == Winner::Environment) {
                return true;
            }
            each = winner == Winner::Controller ? games.erase(each) : std::next(each);
        }
        return false;
    }

    Automaton& m_automaton;
    Environment& m_environment;
};

QString proofFor(const Problem& problem)
{
    return problem.admissible.empty()
        ? tr("It is unrealizable: whatever the controller does, the environment can keep every prefix from satisfying "
             "the formula.")
        : tr("It is unrealizable: every strategy loses on one of the admissible sequences.");
}

} // namespace

Solution solve(const Problem& problem, const reasoning::Budget& budget)
{
    Solution solution;
    try {
        Automaton automaton(problem, reasoning::Deadline(budget));
        Environment environment(automaton, problem.admissible);
        Tournament tournament(automaton, environment);
        if (!tournament.isWon()) {
            return {Answer::No, std::nullopt, proofFor(problem)};
        }
        solution.isRealizable = Answer::Yes;
        solution.strategy = strategyOf(tournament.game, automaton, environment);
    } catch (const Interruption& interruption) {
        const bool isLarge = interruption.cause == Interruption::Cause::Size;
        if (solution.isRealizable == Answer::Yes) {
            solution.explanation = isLarge
                ? tr("The solver won the game, but its strategy is too large to write down.")
                : tr("The solver won the game, but had no time left to write its strategy down.");
        } else {
            solution.explanation = isLarge ? tr("The game is too large for the solver.")
                                           : tr("The time ran out before the game was decided.");
        }
    }
    return solution;
}

} // namespace core::synthesis
