#pragma once

#include "core/logs/log.h"

namespace core::logs {

/// The samples of some signals, merged in order of time. Each signal holds its value until its next sample.
class Samples {
public:
    /// The signal has not begun, or is in a gap.
    static constexpr quint32 noCell = std::numeric_limits<quint32>::max();

    /// In an event log every event is a sample, whichever columns are given.
    Samples(const Log& log, const std::vector<const Column*>& columns);

    const std::shared_ptr<const Clock>& times() const { return m_times; }
    size_t size() const { return m_times->size(); }
    Ticks end() const { return m_end; }
    /// The first sample by which every signal that begins in good time has begun.
    size_t settled() const { return m_settled; }

    /// For each sample, the index of the column's cell or noCell. Empty if that is the sample's own index.
    std::span<const quint32> cellsOf(const Column& column) const;
    /// The sample's row in the file, from 0. A flight log has no rows, so there it is the sample's own index.
    size_t rowOf(size_t sample) const;

private:
    struct Track {
        std::shared_ptr<const Sampling> sampling;
        std::vector<quint32> cells;
    };
    void merge();

    std::vector<Track> m_tracks;
    std::shared_ptr<const Clock> m_times;
    Ticks m_end = 0;
    size_t m_settled = 0;
    bool m_hasRows = false;
};

} // namespace core::logs
