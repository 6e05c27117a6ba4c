#include "core/logs/windows.h"

#include <algorithm>
#include <bit>
#include <optional>

namespace core::logs {
namespace {

constexpr size_t wordSize = Bits::wordSize;

/// Where a bit is set at most `reach` places on.
Bits within(Bits bits, size_t reach)
{
    const size_t inWord = std::min(reach + 1, wordSize);
    size_t next = std::numeric_limits<size_t>::max(); // The first set bit after this word.
    const auto words = bits.words();
    for (size_t index = words.size(); index-- > 0;) {
        const quint64 word = words[index];
        quint64 spread = word;
        for (size_t covered = 1; covered < inWord; covered *= 2) {
            spread |= spread >> std::min(covered, inWord - covered);
        }
        const size_t distance = next - index * wordSize;
        if (const size_t from = distance - std::min(distance, reach); from < wordSize) {
            spread |= ~quint64(0) << from;
        }
        words[index] = spread;
        next = word == 0 ? next : index * wordSize + size_t(std::countr_zero(word));
    }
    return bits;
}

Bits untilEver(const Bits& hold, Bits goal)
{
    quint64 carry = 0;
    const auto words = goal.words();
    for (size_t index = words.size(); index-- > 0;) {
        quint64 passes = hold.words()[index];
        quint64 reached = words[index] | (passes & carry << (wordSize - 1));
        for (size_t shift = 1; shift < wordSize; shift *= 2) {
            reached |= passes & reached >> shift;
            passes &= passes >> shift;
        }
        words[index] = reached;
        carry = reached & 1;
    }
    return goal;
}

/// With the window counted in samples.
Bits untilEven(const Bits& hold, const Bits& goal, Window samples)
{
    const size_t size = goal.size();
    const size_t first = std::min(size_t(samples.first), size);
    const bool alwaysHolds = hold.next(false) == size;
    Bits reached = within(goal, std::min(size_t(samples.last - samples.first), size));
    if (!alwaysHolds) {
        reached &= untilEver(hold, goal);
    }
    if (first == 0) {
        return reached;
    }
    return alwaysHolds ? reached.slice(first, size) : reached.slice(first, size) & ~within(~hold, first - 1);
}

/// `standIn(sample, after)` gives the sample for a window that holds none and lies before `after`, or the size.
template <typename TimeAt, typename StandIn>
Bits untilUneven(const Bits& hold, const Bits& goal, Window window, TimeAt timeAt, StandIn standIn)
{
    const size_t size = goal.size();
    Bits result(size);
    size_t first = 0;
    size_t nextGoal = goal.next(true);
    size_t nextBreak = hold.next(false);
    for (size_t sample = 0; sample < size; ++sample) {
        const Ticks now = timeAt(sample);
        for (first = std::max(first, sample); first < size && timeAt(first) - now < window.first;) {
            ++first;
        }
        nextGoal = nextGoal < first ? goal.next(true, first) : nextGoal;
        nextBreak = nextBreak < sample ? hold.next(false, sample) : nextBreak;
        bool reached = nextGoal < size && nextGoal <= nextBreak && timeAt(nextGoal) - now <= window.last;
        if (first == size || timeAt(first) - now > window.last) {
            const size_t held = standIn(sample, first);
            // Its values last into the window, so what must hold until then must hold in it too.
            reached = held < nextBreak && goal[held];
        }
        result.words()[sample / wordSize] |= quint64(reached) << sample % wordSize;
    }
    return result;
}

/// The window in samples, if it covers the same ones from each sample.
std::optional<Window> evenWindow(Window window, const Timeline& timeline)
{
    const Clock& times = *timeline.times;
    if (window == Window()) {
        return window;
    }
    if (times.step() == 0 || (window.first > 0 && timeline.end != times[timeline.count - 1])) {
        return std::nullopt;
    }
    const Window samples{window.first / times.step() + Ticks(window.first % times.step() != 0),
                         window.last / times.step()};
    return samples.isEmpty() ? std::nullopt : std::optional(samples);
}

} // namespace

Bits until(const Bits& hold, const Bits& goal, Window window, const Timeline& timeline)
{
    if (window.isEmpty()) {
        return Bits(goal.size());
    }
    if (const auto samples = evenWindow(window, timeline)) {
        return untilEven(hold, goal, *samples);
    }
    const Clock& times = *timeline.times;
    const size_t closed = timeline.holds ? firstOpen(window, timeline) : 0;
    return untilUneven(
        hold, goal, window, [&](size_t sample) { return times[sample]; },
        [&](size_t sample, size_t after) { return sample < closed ? after - 1 : goal.size(); });
}

Bits since(const Bits& hold, const Bits& goal, Window window, const Timeline& timeline)
{
    if (window.isEmpty()) {
        return Bits(goal.size());
    }
    if (const auto samples = evenWindow(window, timeline)) {
        return untilEven(hold.reversed(), goal.reversed(), *samples).reversed();
    }
    const Clock& times = *timeline.times;
    const size_t size = goal.size();
    return untilUneven(
               hold.reversed(), goal.reversed(), window, [&](size_t sample) { return -times[size - 1 - sample]; },
               [&](size_t /*sample*/, size_t after) { return timeline.holds ? after : size; })
        .reversed();
}

size_t firstOpen(Window window, const Timeline& timeline)
{
    const Clock& times = *timeline.times;
    if (window.isEmpty()) {
        return timeline.count;
    }
    return window.last > timeline.end - times[0]
        ? 0
        : std::min(timeline.count, times.countUpTo(timeline.end - window.last));
}

} // namespace core::logs
