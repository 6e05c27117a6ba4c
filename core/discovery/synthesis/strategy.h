#pragma once

#include "core/discovery/synthesis/game.h"
#include "core/discovery/synthesis/transducer.h"

namespace core::synthesis {

/// How the controller wins a game that it has won. It throws an Interruption if that is too large to write.
Transducer strategyOf(Game& game, Automaton& automaton, Environment& environment);

} // namespace core::synthesis
