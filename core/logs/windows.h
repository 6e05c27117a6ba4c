#pragma once

#include "core/logs/bits.h"
#include "core/logs/clock.h"

namespace core::logs {

/// How far from a sample an operator looks, with both ends included.
struct Window {
    Ticks first = 0;
    Ticks last = endless;

    bool isEmpty() const { return last < first; }
    bool operator==(const Window&) const = default;
};

/// The samples that a formula is judged at: the first `count` of a clock.
struct Timeline {
    const Clock* times = nullptr;
    size_t count = 0;
    Ticks end = 0; ///< When the log ends, which may be after the last sample.
    bool holds = false; ///< Whether a window that falls between two samples sees the earlier one.
};

/// Where `goal` comes within the window, and `hold` holds until then. Nothing comes after the last sample.
/// On evenly spaced samples it takes a few instructions for 64 of them, whatever the window.
Bits until(const Bits& hold, const Bits& goal, Window window, const Timeline& timeline);

/// The same, looking back.
Bits since(const Bits& hold, const Bits& goal, Window window, const Timeline& timeline);

/// The first sample whose window reaches past the end of the log.
size_t firstOpen(Window window, const Timeline& timeline);

} // namespace core::logs
