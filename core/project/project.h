#pragma once

#include "core/project/roster.h"
#include "core/project/store.h"
#include "core/project/versions.h"

namespace core {

/// An open project file and all its events, whoever may see them. Read it through a View, and change it through a
/// Workspace.
class Project {
public:
    static Result<Project> open(const QString& path, Access access);

    const QString& path() const { return m_store.path(); }
    bool isWritable() const { return m_store.isWritable(); }

    /// The names of all reviewers, in the order in which they came.
    QStringList reviewers() const;

private:
    friend class View;
    friend class Workspace;

    explicit Project(Store store);

    /// Stores events that are complete, and takes them in only once they are on disk.
    Result<> append(Change change);
    void index(const Event& event);
    Result<> readVersions(const std::vector<const Event*>& events, const QHash<Id, QByteArray>& unsaved);

    struct Indexed {
        const Event* event = nullptr;
        bool superseded = false;
    };

    Store m_store;
    /// Only appended to, so pointers stay good. Views share it to keep their events alive.
    std::shared_ptr<std::deque<Event>> m_events;
    QHash<Id, Indexed> m_byId;
    std::vector<const Event*> m_reviewerEvents;
    std::vector<const Event*> m_versionEvents;
    QHash<Id, std::shared_ptr<const Version>> m_versions; ///< By the id of the event.
    Rosters m_rosters;
};

} // namespace core
