#include "core/project/history.h"

namespace core {

void History::push(Step step)
{
    m_done.push_back(std::move(step));
    m_undone.clear();
}

void History::extend(const std::vector<Id>& events)
{
    Q_ASSERT(!m_done.empty());
    std::ranges::copy(events, std::back_inserter(m_done.back().events));
    m_undone.clear();
}

const History::Step* History::next(Direction direction) const
{
    const auto& steps = direction == Direction::Undo ? m_done : m_undone;
    return steps.empty() ? nullptr : &steps.back();
}

Result<Committed> History::travel(Direction direction, Workspace& workspace)
{
    auto& from = direction == Direction::Undo ? m_done : m_undone;
    auto& to = direction == Direction::Undo ? m_undone : m_done;
    if (from.empty()) {
        return Committed{};
    }
    if (const auto allowed = workspace.mayUndo(from.back().events); !allowed) {
        from.pop_back();
        return allowed.error();
    }
    auto committed = workspace.commit(workspace.inverse(from.back().events));
    if (committed) {
        // The way back is to take back the events that were just added.
        to.emplace_back(std::move(from.back())).events = committed->events;
        from.pop_back();
    }
    return committed;
}

} // namespace core
