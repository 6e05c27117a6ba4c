#pragma once

#include "core/discovery/synthesis/transducer.h"

namespace core::synthesis {

struct Solution {
    reasoning::Answer isRealizable = reasoning::Answer::Unknown;
    std::optional<Transducer> strategy; ///< If it is, unless the time or room ran out while that was written.
    QString explanation; ///< Why there is no strategy here, in translated sentences.
};

/// Finds a winning strategy, or proves that there is none.
Solution solve(const Problem& problem, const reasoning::Budget& budget);

} // namespace core::synthesis
