#pragma once

#include "core/project/documentrecord.h"

#include <QSet>

#include <deque>

namespace core {

/// All the events of a project, whoever may see them, in an order that does not depend on how they arrived.
/// A copy shares the events, and can go to a worker.
class EventLog {
public:
    /// Events never move, so pointers to them stay good while their batch is held.
    using Batch = std::shared_ptr<const std::deque<Event>>;

    /// This log and events that it lacks, from a file.
    Result<EventLog> with(std::deque<Event> events, const ContentReader& read) const;

    /// Reads what these events name, which proves that they will open again once stored.
    Result<> readVersions(const std::vector<const Event*>& events, const ContentReader& read);
    /// Takes in events that come after all others, and whose versions were read.
    void append(std::vector<Event> events);

    const QList<const Event*>& events() const { return m_events; }
    const QList<Batch>& batches() const { return m_batches; }
    /// Null if this copy lacks it.
    const Event* find(const Id& id) const { return m_byId.value(id); }
    bool isSuperseded(const Event& event) const { return m_superseded.contains(event.id); }
    qint64 nextSequence() const { return m_events.isEmpty() ? 1 : m_events.back()->sequence + 1; }

    /// In the order in which they came, and then those who were only named.
    QStringList reviewers() const;
    const Rosters& rosters() const { return m_rosters; }
    /// Removed ones too, in the order in which they were first added.
    const QList<Id>& documents() const { return m_documents; }
    DocumentRecord::History historyOf(const Id& document) const;
    std::shared_ptr<const Version> versionOf(const Event& event) const { return m_versions.value(event.id); }

private:
    void index(const Event& event);

    QList<Batch> m_batches;
    QList<const Event*> m_events;
    QHash<Id, const Event*> m_byId;
    QSet<Id> m_superseded; ///< It may name events that have yet to arrive.
    std::vector<const Event*> m_reviewerEvents;
    QList<Id> m_documents;
    QHash<Id, std::vector<const Event*>> m_versionEvents; ///< By document.
    QHash<Id, std::shared_ptr<const Version>> m_versions; ///< By the id of the event.
    Rosters m_rosters;
    std::shared_ptr<std::deque<Event>> m_appended;
};

} // namespace core
