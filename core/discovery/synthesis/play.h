#pragma once

#include "core/discovery/synthesis/alphabet.h"

namespace core::synthesis {

/// The signals over time. In a sequence of the environment, no output is true.
struct Play {
    std::vector<Letter> steps;
    std::optional<size_t> loopStart; ///< The step that follows the last one, for ever.

    /// The index of the step after this one. It is steps.size() where the play ends.
    size_t after(size_t step) const { return step + 1 == steps.size() ? loopStart.value_or(step + 1) : step + 1; }
    bool operator==(const Play&) const = default;
};

/// Of all the plays of one text together.
constexpr int mostSteps = 200'000;

/// Reads a play a line, in the form of toText(). Those of Side::Inputs must loop.
Result<std::vector<Play>> readPlays(const QString& text, const Alphabet& alphabet, Side side);

reasoning::Trace traceOf(const Play& play, const Alphabet& alphabet);

/// Such as "{a}; {}×3; loop({a, b})".
QString toText(const Play& play, const Alphabet& alphabet);

} // namespace core::synthesis
