#pragma once

#include "core/logs/lane.h"
#include "core/logs/monitor.h"

namespace core::logs {

/// A stretch of samples at which a formula fails: from the first trigger to the deadline of the last.
struct Mark {
    Ticks trigger = 0;
    Ticks deadline = 0;
    bool isSeveral = false; ///< It has more than one trigger.
    bool hasDeadline = false; ///< An obligation was missed then. Otherwise the stretch merely ends.
};

/// What a plot of one formula on one log or case shows. It does not need the log any more.
struct Picture {
    static constexpr size_t mostMarks = 1000;

    std::shared_ptr<const Clock> times; ///< Null if the formula was not checked.
    bool timed = false;
    Ticks origin = 0; ///< Shown as zero.
    Ticks end = 0;
    std::vector<Lane> lanes;

    Verdict verdict = Verdict::NotChecked; ///< Marks are violations, doubts or open obligations, as it says.
    std::vector<Mark> marks; ///< In order. Those past the limit show only in `failing`.
    size_t markCount = 0;
    Bits failing;
};

/// `caseIndex` counts only in an event log.
Picture pictureOf(const Rule& rule, const Log& log, Ending ending, size_t caseIndex = 0);

} // namespace core::logs
