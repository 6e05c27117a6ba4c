#pragma once

#include "core/reasoning/budget.h"

#include <vector>

namespace core::reasoning {

/// The value of each atom of a Graph at one step.
using Letter = std::vector<bool>;

/// An infinite trace: runs of equal letters, of which those from `loopStart` on repeat.
struct Lasso {
    struct Run {
        Letter letter;
        qint64 length = 1;
    };

    std::vector<Run> runs;
    int loopStart = -1;

    /// The steps that are added from now on are the loop.
    void startLoop() { loopStart = int(runs.size()); }

    void add(const Letter& letter)
    {
        if (!runs.empty() && loopStart != int(runs.size()) && runs.back().letter == letter) {
            ++runs.back().length;
        } else {
            runs.push_back({letter});
        }
    }
};

/// How many steps a short lasso has, and from which of them it repeats.
struct Outline {
    int length = 1;
    int loopStart = 0;

    int period() const { return length - loopStart; }

    int after(int step, int distance) const
    {
        const int target = step + distance;
        return target < length ? target : loopStart + (target - loopStart) % period();
    }

    bool operator==(const Outline&) const = default;
};

/// Whether a formula of a Graph is satisfiable.
struct Decision {
    Answer answer = Answer::Unknown;
    Cause cause = Cause::OutOfTime; ///< If Unknown.
    Lasso lasso; ///< If Yes.

    static Decision yes(Lasso lasso) { return {.answer = Answer::Yes, .lasso = std::move(lasso)}; }
    static Decision no() { return {.answer = Answer::No}; }
    static Decision unknown(Cause cause) { return {.cause = cause}; }
};

} // namespace core::reasoning
