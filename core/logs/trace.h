#pragma once

#include "core/logs/program.h"

#include <array>

namespace core::logs {

/// How to read what a log leaves open.
struct Reading {
    /// What follows the end of the log: whatever would make the formula hold, nothing, or whatever would make it fail.
    enum class Future { Kind, None, Harsh };
    /// Whether a missing value is taken to make the formula hold, or fail.
    enum class Missing { Kind, Harsh };

    Future future = Future::None;
    Missing missing = Missing::Kind;
};

/// A log or one of its cases as truth values: whether each formula of a program holds at each sample.
class Trace {
public:
    /// The program must outlive it.
    Trace(const Program& program, const Log& log, const Samples& samples);

    Trace ofCase(const Case& each) const;
    /// As if the log ended with this sample.
    Trace upTo(size_t sample) const;

    size_t size() const { return m_count; }
    const std::shared_ptr<const Clock>& times() const { return m_times; }
    Timeline timeline() const { return {m_times.get(), m_count, m_end, m_holds}; }
    bool hasUnknowns() const { return m_hasUnknowns; }

    /// It is kept, and lives as long as the trace.
    const Bits& holds(Program::Ref formula, Reading reading);

private:
    Trace(const Trace& whole, size_t from, size_t count);
    Bits workOut(const Program::Node& node, Reading reading);

    const Program* m_program;
    std::shared_ptr<const Clock> m_times;
    size_t m_count = 0;
    Ticks m_end = 0;
    bool m_holds = false;
    std::vector<Truth> m_comparisons;
    bool m_hasUnknowns = false;
    std::vector<std::array<std::optional<Bits>, 6>> m_known; ///< By node and reading.
};

} // namespace core::logs
