#pragma once

#include "core/discovery/task.h"

namespace core::discovery {

enum class Ending {
    Found,
    Impossible, ///< It is proved that there is no answer.
    Claimed, ///< A model says so, which proves nothing.
    Spent,
    Repeating,
    OutOfRounds,
    OutOfTime,
    OutOfTokens,
    Stopped,
    Waiting, ///< For a person's next candidate, or for a reply that they carry.
    Failed,
};

/// The spelling in JSON, such as "out-of-time".
QString endingName(Ending ending);

/// How a loop went.
struct Report {
    Ending ending = Ending::Waiting;
    QString explanation; ///< Why it ended, in translated sentences.
    std::vector<Round> rounds;
    qint64 tokens = 0;
    std::optional<Error> error; ///< Set if it Failed.

    bool isFound() const { return ending == Ending::Found; }
    /// The verified round, or else the first with the fewest faults. Null if no candidate could be judged.
    const Round* best() const;
};

struct Progress {
    std::stop_token stop;
    std::function<void(const Round&)> onRound; ///< Called on the loop's thread. May be empty.
};

/// Runs the loop until a candidate is verified or it gives up. It blocks. It goes on from `earlier` rounds of the same
/// task, which count towards the limits.
Report discover(const Task& task, Proposer& proposer, const LoopLimits& limits, const Progress& progress = {},
                const std::vector<Round>& earlier = {});

/// Such as "verified", "3 wrong" or "cannot be read".
QString outcomeOf(const Round& round);
/// Whether it was found, and why not.
QString verdictOf(const Report& report);

/// `{found, ending, explanation, best, wrong, tokens, rounds}`.
Json toJson(const Report& report);

} // namespace core::discovery
