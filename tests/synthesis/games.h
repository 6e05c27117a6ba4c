#pragma once

// The definitions of the game, written out over whole plays. They share no code with the automaton or the solver.

#include "core/discovery/synthesis/strategytask.h"
#include "core/discovery/synthesis/transducer.h"
#include "tests/oracle/randomformulas.h"

namespace games {

using namespace core::synthesis;

/// With these inputs, and all other names as outputs.
Statement statementOf(const QString& formula, const QString& inputs, const QString& admissible = {},
                      MoveOrder order = MoveOrder::Mealy);
std::shared_ptr<const StrategyTask> taskOf(const Statement& statement);

/// Over the inputs a and b and the outputs c and d.
Statement randomStatement(oracle::RandomFormulas& random, oracle::Language language, int sequences);
QString randomTransducer(oracle::RandomFormulas& random, MoveOrder order);

/// Whether one of the first `steps` prefixes satisfies the formula.
bool isWonWithin(const Problem& problem, const Play& play, int steps);
/// The transducer's play on these inputs, for `steps` or until no rule fits.
Play reactionOf(const Transducer& transducer, const Problem& problem, const Play& inputs, int steps);
/// Tries every choice of both sides.
bool canWinWithin(const Problem& problem, int steps);
/// The admissible sequences, or else a lasso for each way to begin with three steps.
std::vector<Play> sequencesOf(const Problem& problem);

} // namespace games
