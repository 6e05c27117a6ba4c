#include "core/project/roster.h"

#include "core/base/text.h"

namespace core {

QStringList Roster::awaited(const QStringList& reviewers) const
{
    QStringList names = finished.size() + working.size() < minimumSize ? reviewers : working;
    names.removeIf([this](const QString& name) { return finished.contains(name); });
    return finished.size() + names.size() < minimumSize ? names << tr("a second reviewer") : names;
}

QString Roster::summary(const QStringList& reviewers) const
{
    if (finished.isEmpty()) {
        return working.isEmpty() ? tr("Not begun.") : tr("Begun by %1.").arg(listOfNames(working));
    }
    const QString done = tr("Finished by %1.").arg(listOfNames(finished));
    return allFinished() ? done : done + u' ' + tr("Waiting for %1.").arg(listOfNames(awaited(reviewers)));
}

QString listOfNames(QStringList names)
{
    const QString last = names.isEmpty() ? QString() : names.takeLast();
    return names.isEmpty() ? last : tr("%1 and %2").arg(names.join(", "_L1), last);
}

bool mayRead(const Event& event, const QString& viewer, const Roster& roster)
{
    return event.audience == Audience::Everyone || event.author == viewer
        || (roster.isOpenTo(viewer) && roster.finished.contains(event.author));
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
