#pragma once

#include "core/project/database.h"
#include "core/project/event.h"

#include <QLockFile>
#include <QSet>

#include <deque>
#include <mutex>

namespace core {

/// The version of the project file that this program writes.
constexpr int formatVersion = 1;

constexpr QLatin1String projectEnding(".countersign");

/// Whether a path is meant as a project: by its ending or, for one of any name, by its first bytes.
bool isProjectFile(const QString& path);

/// The refusal of a file in a later format than ours.
Error newerFormat(const QString& path, qint64 version);

enum class Access {
    Read, ///< Works beside a writer, and in a read-only folder.
    Write,
    Create, ///< Write, making the file if there is none.
};

/// What a project's file says about itself.
struct Identity {
    Id project; ///< The same in all copies.
    QString recipient; ///< The reviewer that this copy was made for, if any.
};

/// The project file: a table of events and a table of contents, both only ever appended to.
class Store {
public:
    /// `identity` is for a file that has to be made.
    static Result<Store> open(const QString& path, Access access, const Identity& identity = {Id::random()});

    /// A store for reading only, over the same connection. Any thread may read contents through it.
    Store reader() const;

    const QString& path() const { return m_path; }
    bool isWritable() const { return m_lock != nullptr; }
    const Identity& identity() const { return m_identity; }

    /// In the order in which they came to this copy.
    Result<std::deque<Event>> readEvents();
    Result<QByteArray> readContent(const Id& hash) const;
    Result<QSet<Id>> readHashes();
    Result<> append(const Change& change);

    Error damaged() const { return database().damaged(); }

private:
    struct Connection {
        Database database;
        std::mutex mutex;
    };

    Store(QString path, std::unique_ptr<QLockFile> lock, std::shared_ptr<Connection> connection);

    Database& database() const { return m_connection->database; }
    Result<> checkFormat(Access access);
    Result<> createTables();
    Result<> readIdentity();

    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
    std::shared_ptr<Connection> m_connection;
    Identity m_identity;
    qint64 m_eventCount = 0;
};

} // namespace core
