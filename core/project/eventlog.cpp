#include "core/project/eventlog.h"

namespace core {

Result<EventLog> EventLog::with(std::deque<Event> events, const ContentReader& read) const
{
    EventLog log;
    log.m_versions = m_versions;
    log.m_batches = m_batches;
    log.m_batches << std::make_shared<std::deque<Event>>(std::move(events));

    QList<const Event*> all = m_events;
    for (const Event& event : *log.m_batches.back()) {
        all << &event;
    }
    if (!std::ranges::is_sorted(all, comesBefore)) {
        std::ranges::sort(all, comesBefore);
    }
    log.m_byId.reserve(all.size());
    for (const Event* event : std::as_const(all)) {
        log.index(*event);
    }
    for (const auto& versions : std::as_const(log.m_versionEvents)) {
        if (const auto sound = log.readVersions(versions, read); !sound) {
            return sound.error();
        }
    }
    return log;
}

void EventLog::append(std::vector<Event> events)
{
    if (!m_appended) {
        m_appended = std::make_shared<std::deque<Event>>();
        m_batches << m_appended;
    }
    for (Event& event : events) {
        index(m_appended->emplace_back(std::move(event)));
    }
}

void EventLog::index(const Event& event)
{
    for (const Id& id : event.supersedes) {
        if (const Event* earlier = find(id); earlier && !isSuperseded(*earlier)) {
            m_rosters.count(*earlier, Rosters::Standing::Lost);
        }
        m_superseded << id;
    }
    m_events << &event;
    m_byId.insert(event.id, &event);
    if (!isSuperseded(event)) {
        m_rosters.count(event, Rosters::Standing::Gained);
    }
    if (event.kind == Kind::Reviewer) {
        m_reviewerEvents.push_back(&event);
    } else if (event.kind == Kind::Version) {
        if (!m_versionEvents.contains(event.document)) {
            m_documents << event.document;
        }
        m_versionEvents[event.document].push_back(&event);
    }
}

DocumentRecord::History EventLog::historyOf(const Id& document) const
{
    DocumentRecord::History history;
    for (const Event* event : m_versionEvents.value(document)) {
        history.emplace_back(event, versionOf(*event));
    }
    return history;
}

QStringList EventLog::reviewers() const
{
    QStringList names;
    for (const Event* event : m_reviewerEvents) {
        if (!isSuperseded(*event)) {
            names << event->author;
        }
    }
    names << m_rosters.named();
    names.removeDuplicates();
    return names;
}

Result<> EventLog::readVersions(const std::vector<const Event*>& events, const ContentReader& read)
{
    // A removed document's last version is read too: it is what a new one under that name is matched against.
    QHash<Id, const Event*> latest;
    for (const Event* event : events) {
        latest[event->document] = event;
    }
    for (const Event* event : events) {
        if (m_versions.contains(event->id)) {
            continue;
        }
        auto version = readVersion(*event, read);
        if (!version) {
            return version.error();
        }
        if (latest[event->document] == event) {
            const auto content = readVersionContent(*event, read);
            if (!content) {
                return content.error();
            }
            version->content = *content;
        }
        m_versions.insert(event->id, std::make_shared<Version>(std::move(*version)));
    }
    return Done{};
}

} // namespace core
