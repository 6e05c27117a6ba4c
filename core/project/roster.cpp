#include "core/project/roster.h"

namespace core {

bool mayRead(const Event& event, const QString& viewer, const Roster& roster)
{
    if (event.audience == Audience::Everyone || event.author == viewer) {
        return true;
    }
    // Someone who is not on the roster may yet join it, and must then still be blind.
    return roster.allFinished() && roster.finished.contains(event.author)
        && (viewer.isEmpty() || roster.finished.contains(viewer));
}

void Rosters::count(const Event& event, Standing standing)
{
    if (isDecision(event.kind)) {
        m_work[event.document][event.author].decisions += int(standing);
    } else if (event.kind == Kind::Finish) {
        m_work[event.document][event.author].finishes += int(standing);
    }
}

Roster Rosters::of(const Id& document) const
{
    Roster roster;
    const auto works = m_work.value(document);
    for (const auto [reviewer, work] : works.asKeyValueRange()) {
        if (work.finishes > 0) {
            roster.finished << reviewer;
        } else if (work.decisions > 0) {
            roster.working << reviewer;
        }
    }
    return roster;
}

} // namespace core
