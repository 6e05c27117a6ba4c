#pragma once

#include "core/discovery/traces/sample.h"
#include "core/reasoning/deadline.h"

namespace core::traces {

struct Learnt {
    logic::Formula formula;
    bool separates = false; ///< Otherwise it is only the nearest that was met.
};

/// Looks for a small formula over `atoms` that holds on the good examples of `distinct` and fails on the bad ones.
/// Both are lists of indexes, and no trace occurs twice. The result depends on the clock only if the deadline ends.
Learnt learn(const Sample& sample, const std::vector<int>& distinct, const std::vector<int>& atoms,
             const reasoning::Deadline& deadline);

} // namespace core::traces
