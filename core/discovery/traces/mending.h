#pragma once

#include "core/discovery/traces/learner.h"

namespace core::traces {

/// A formula that separates the sample and keeps as much of `start` as it can: one or two edits away, or else with a
/// learnt condition or exception added. It judges by the plain evaluator, and so is for a few examples.
Learnt mend(const logic::Formula& start, const Sample& sample, const std::vector<int>& distinct,
            const std::vector<int>& atoms, const reasoning::Deadline& deadline);

} // namespace core::traces
