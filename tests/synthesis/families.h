#pragma once

// Problems whose answers are known, and the peer.

#include "core/discovery/synthesis/problem.h"

namespace games {

using namespace core::synthesis;

struct Published {
    QString name;
    Statement statement;
    std::optional<bool> isRealizable; ///< Nothing where the tools that gave the answers timed out.
};

/// Each of the published instances under both move orders. Empty without the shared data.
std::vector<Published> publishedInstances();

/// The controller must count down from a number that the environment chooses. It can.
Statement countdown(int bits);
/// Each client's request must be granted at the next step, and one at a time, until the environment says stop.
/// It is unrealizable.
Statement arbiter(int clients);
/// Each output must copy its input for three steps. It can, under the Mealy order.
Statement relay(int wires);
/// Requests must be granted within three steps until the environment says stop, on random sequences in which it does.
Statement schedule(int sequences, int steps);

/// The verdict of Spot's ltlfsynt for a free environment, or nothing once it has had this many seconds.
std::optional<bool> askSpot(const Statement& statement, int seconds);

} // namespace games
