#pragma once

#include "core/project/eventlog.h"
#include "core/project/store.h"

namespace core {

/// An open project file and all its events, whoever may see them. Read it through a View, and change it through a
/// Workspace.
class Project {
public:
    static Result<Project> open(const QString& path, Access access);

    const QString& path() const { return m_store.path(); }
    bool isWritable() const { return m_store.isWritable(); }
    const Identity& identity() const { return m_store.identity(); }

    /// The names of all reviewers, in the order in which they came.
    QStringList reviewers() const { return m_log.reviewers(); }

private:
    friend class Courier;
    friend class View;
    friend class Workspace;

    explicit Project(Store store, EventLog log = {});

    /// Stores events that are complete, and takes them in only once they are on disk.
    Result<> append(Change change);
    /// The same for events from another copy.
    Result<> merge(const Change& change);
    ContentReader readerOf(const QHash<Id, QByteArray>& unsaved) const;

    Store m_store;
    EventLog m_log;
};

} // namespace core
