#pragma once

#include "core/discovery/synthesis/transducer.h"

namespace core::synthesis {

/// A play of the transducer of which no prefix satisfies the formula.
struct Failure {
    enum class Kind {
        Endless, ///< The play loops.
        Hopeless, ///< However it goes on, no longer prefix does either.
        NoRule, ///< No rule of `state` fits the inputs of the last step, which has no outputs.
        Impossible, ///< No numbers give the outputs of the last step.
    };

    Kind kind = Kind::Endless;
    Play play;
    int state = 0; ///< The transducer's, at the last step.
    std::optional<int> sequence; ///< The admissible one that it follows.
};

/// One for each admissible sequence on which the transducer loses, shortest first, or at most one if the environment is
/// free. None means that it wins. The error is Cancelled or TooLarge.
Result<std::vector<Failure>> failuresOf(const Transducer& transducer, const Problem& problem,
                                        const reasoning::Budget& budget);

} // namespace core::synthesis
