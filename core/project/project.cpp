#include "core/project/project.h"

namespace core {

Project::Project(Store store, EventLog log)
    : m_store(std::move(store))
    , m_log(std::move(log))
{
}

Result<Project> Project::open(const QString& path, Access access)
{
    auto store = Store::open(path, access);
    auto events = store ? store->readEvents() : store.error();
    if (!events) {
        return events.error();
    }
    Project project(std::move(*store));
    auto log = EventLog().with(std::move(*events), project.readerOf({}));
    if (!log) {
        return log.error().code == ErrorCode::NotFound ? project.m_store.damaged() : log.error();
    }
    project.m_log = std::move(*log);
    return project;
}

ContentReader Project::readerOf(const QHash<Id, QByteArray>& unsaved) const
{
    return
        [this, unsaved](const Id& hash) { return unsaved.contains(hash) ? unsaved[hash] : m_store.readContent(hash); };
}

Result<> Project::append(Change change)
{
    std::vector<const Event*> versions;
    for (const Event& event : change.events) {
        if (event.kind == Kind::Version) {
            versions.push_back(&event);
        }
    }
    const auto read = m_log.readVersions(versions, readerOf(change.contents));
    auto written = read ? m_store.append(change) : read;
    if (written) {
        m_log.append(std::move(change.events));
    }
    return written;
}

Result<> Project::merge(const Change& change)
{
    auto log = m_log.with({change.events.begin(), change.events.end()}, readerOf(change.contents));
    auto written = log ? m_store.append(change) : log.error();
    if (written) {
        m_log = std::move(*log);
    }
    return written;
}

} // namespace core
