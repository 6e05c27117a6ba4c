#include "core/logs/samples.h"

#include <algorithm>

namespace core::logs {
namespace {

/// Walks one signal's samples. A gap gets a sample of unknown value at each end, so that any window into it sees one.
class Cursor {
public:
    Cursor(const Sampling& sampling, Ticks end)
        : m_sampling(&sampling)
        , m_end(end)
        , m_due(sampling.times.size() > 0 ? sampling.times[0] : endless)
    {
    }

    /// When its next sample is, or `endless`.
    Ticks due() const { return m_due; }
    quint32 cell() const { return m_cell; }

    void advance()
    {
        const Clock& times = m_sampling->times;
        const bool wasReal = m_next < times.size() && m_due == times[m_next];
        m_cell = wasReal ? quint32(m_next++) : Samples::noCell;
        const bool hasMore = m_next < times.size();
        const Ticks left = (hasMore ? times[m_next] : m_end) - m_due;
        if (wasReal && left > m_sampling->longestHold) {
            m_due += m_sampling->usual;
        } else if (!hasMore) {
            m_due = endless;
        } else {
            m_due = times[m_next] - (!wasReal && left > m_sampling->usual ? m_sampling->usual : 0);
        }
    }

private:
    const Sampling* m_sampling;
    Ticks m_end;
    Ticks m_due;
    size_t m_next = 0;
    quint32 m_cell = Samples::noCell;
};

} // namespace

Samples::Samples(const Log& log, const std::vector<const Column*>& columns)
    : m_hasRows(log.rows != nullptr)
{
    for (const Column* column : columns) {
        if (column->sampling && std::ranges::count(m_tracks, column->sampling, &Track::sampling) == 0) {
            m_tracks.push_back({column->sampling});
        }
    }
    if (m_tracks.empty()) {
        m_tracks.push_back({log.rows ? log.rows : std::make_shared<const Sampling>(Sampling{Clock::counting(1)})});
    }
    const Sampling& first = *m_tracks.front().sampling;
    m_end = log.end;
    for (const Track& track : m_tracks) {
        m_end = std::max(m_end, track.sampling->times.back());
    }
    if (m_tracks.size() == 1 && first.gaps == 0 && m_end - first.times.back() <= first.longestHold) {
        m_times = {m_tracks.front().sampling, &first.times};
    } else {
        merge();
    }
}

void Samples::merge()
{
    std::vector<Cursor> cursors;
    size_t most = 0;
    for (const Track& track : m_tracks) {
        cursors.emplace_back(*track.sampling, m_end);
        most += track.sampling->times.size() + 2 * track.sampling->gaps + 1;
    }
    Clock times;
    times.expect(most);
    for (Track& track : m_tracks) {
        track.cells.reserve(most);
    }
    const auto soonest = [&] { return std::ranges::min_element(cursors, {}, &Cursor::due)->due(); };
    for (Ticks now = soonest(); now != endless; now = soonest()) {
        times.append(now);
        for (size_t track = 0; track < cursors.size(); ++track) {
            if (cursors[track].due() == now) {
                cursors[track].advance();
            }
            m_tracks[track].cells.push_back(cursors[track].cell());
        }
    }
    for (const Track& track : m_tracks) {
        if (track.sampling->times[0] - times[0] <= track.sampling->longestHold) {
            m_settled = std::max(m_settled, times.countUpTo(track.sampling->times[0] - 1));
        }
    }
    m_times = std::make_shared<const Clock>(std::move(times));
}

std::span<const quint32> Samples::cellsOf(const Column& column) const
{
    return std::ranges::find(m_tracks, column.sampling, &Track::sampling)->cells;
}

size_t Samples::rowOf(size_t sample) const
{
    // A sample that stands for a gap has the row before it.
    for (; m_hasRows; --sample) {
        for (const auto& [sampling, cells] : m_tracks) {
            if (cells.empty()) {
                return sampling->rowOf(sample);
            }
            if (cells[sample] != noCell && (sample == 0 || cells[sample] != cells[sample - 1])) {
                return sampling->rowOf(cells[sample]);
            }
        }
    }
    return sample;
}

} // namespace core::logs
