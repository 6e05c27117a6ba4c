#include "core/project/project.h"

namespace core {

Project::Project(Store store)
    : m_store(std::move(store))
{
}

Result<Project> Project::open(const QString& path, Access access)
{
    auto store = Store::open(path, access);
    if (!store) {
        return store.error();
    }
    auto events = store->readEvents();
    if (!events) {
        return events.error();
    }
    Project project(std::move(*store));
    project.m_events = std::make_shared<std::deque<Event>>(std::move(*events));
    project.m_byId.reserve(qsizetype(project.m_events->size()));
    for (const Event& event : *project.m_events) {
        project.index(event);
    }
    if (const auto read = project.readVersions(project.m_versionEvents, {}); !read) {
        return read.error();
    }
    return project;
}

QStringList Project::reviewers() const
{
    QStringList names;
    for (const Event* event : m_reviewerEvents) {
        if (!m_byId[event->id].superseded) {
            names << event->author;
        }
    }
    return names;
}

Result<> Project::append(Change change)
{
    std::vector<const Event*> versions;
    for (const Event& event : change.events) {
        if (event.kind == Kind::Version) {
            versions.push_back(&event);
        }
    }
    // Reading first also proves that what is about to be stored will open again.
    if (auto read = readVersions(versions, change.contents); !read) {
        return read;
    }
    if (auto written = m_store.append(change); !written) {
        return written;
    }
    for (Event& event : change.events) {
        index(m_events->emplace_back(std::move(event)));
    }
    return Done{};
}

void Project::index(const Event& event)
{
    for (const Id& id : event.supersedes) {
        const auto earlier = m_byId.find(id);
        if (earlier != m_byId.end() && !std::exchange(earlier->superseded, true)) {
            m_rosters.count(*earlier->event, Rosters::Standing::Lost);
        }
    }
    m_byId.insert(event.id, {&event});
    m_rosters.count(event, Rosters::Standing::Gained);
    if (event.kind == Kind::Reviewer) {
        m_reviewerEvents.push_back(&event);
    } else if (event.kind == Kind::Version) {
        m_versionEvents.push_back(&event);
    }
}

Result<> Project::readVersions(const std::vector<const Event*>& events, const QHash<Id, QByteArray>& unsaved)
{
    const ContentReader read
        = [&](const Id& hash) { return unsaved.contains(hash) ? unsaved[hash] : m_store.readContent(hash); };
    // A removed document's last version is read too: it is what a new one under that name is matched against.
    QHash<Id, const Event*> latest;
    for (const Event* event : events) {
        latest[event->document] = event;
    }
    for (const Event* event : events) {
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
