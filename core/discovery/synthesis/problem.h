#pragma once

#include "core/discovery/synthesis/circuit.h"
#include "core/discovery/synthesis/play.h"
#include "core/project/id.h"

namespace core::synthesis {

enum class MoveOrder {
    Mealy, ///< The controller sees a step's inputs before it sets the outputs.
    Moore, ///< It sets the outputs first.
};

/// A problem as people write it.
struct Statement {
    QString formula; ///< One formula, or one a line that must all hold.
    Partition partition;
    QString admissible; ///< A lasso a line. With none, the environment is free.
    QString failing; ///< A play a line.
    MoveOrder order = MoveOrder::Mealy;
    logic::Context context;
    std::vector<Id> documents; ///< Those from whose reviews the formulas come.
};

/// The controller wins a play if some prefix of it satisfies the formula.
struct Problem {
    logic::Formula formula;
    Alphabet alphabet;
    MoveOrder order = MoveOrder::Mealy;
    std::vector<Play> admissible;
    std::vector<Play> failing; ///< They inform a proposer, and have no bearing on what wins.
    logic::Context context;
    Circuit circuit;
    Ref goal;
    std::vector<Ref> parts; ///< The formula's conjuncts.
};

/// An error says which of the inputs is at fault.
Result<Problem> pose(const Statement& statement, const std::stop_token& stop = {});

} // namespace core::synthesis
