#include "core/project/store.h"

#include "core/base/text.h"
#include "core/project/eventrow.h"
#include "core/project/upgrade.h"
#include "core/project/writelock.h"

#include <QFileInfo>

namespace core {
namespace {

constexpr qint64 applicationId = 0x4353474E; // "CSGN"

/// A new format adds its step here, and its fixtures to tests/reliability.
constexpr std::array<UpgradeStep, 0> upgradeSteps{};
static_assert(upgradeSteps.size() + 1 == formatVersion);

} // namespace

bool isProjectFile(const QString& path)
{
    QFile file(path);
    return path.endsWith(projectEnding)
        || (QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && file.read(15) == "SQLite format 3");
}

Error newerFormat(const QString& path, qint64 version)
{
    return {
        ErrorCode::NewerFormat,
        tr("%1 was written by a newer Countersign (format %2; this one reads up to %3). Update Countersign to open it.")
            .arg(path, QString::number(version), QString::number(formatVersion))};
}

Store::Store(QString path, std::unique_ptr<QLockFile> lock, std::shared_ptr<Connection> connection)
    : m_path(std::move(path))
    , m_lock(std::move(lock))
    , m_connection(std::move(connection))
{
}

Result<Store> Store::open(const QString& path, Access access, const Identity& identity)
{
    const QFileInfo file(truePath(path));
    if (file.exists() ? !file.isFile() : access != Access::Create) {
        return Error{ErrorCode::NotFound, tr("There is no project file %1.").arg(path)};
    }
    std::unique_ptr<QLockFile> lock;
    if (access != Access::Read) {
        auto taken = lockForWriting(file.filePath());
        if (!taken) {
            return taken.error();
        }
        lock = std::move(*taken);
    }
    auto database = Database::open(file.filePath(),
                                   access == Access::Create ? Database::Missing::Create : Database::Missing::Fail);
    if (!database) {
        return database.error();
    }
    Store store(file.filePath(), std::move(lock), std::make_shared<Connection>(std::move(*database)));
    store.m_identity = identity;
    if (const auto checked = store.checkFormat(access); !checked) {
        return checked.error();
    }
    return store;
}

Store Store::reader() const
{
    Store store(m_path, nullptr, m_connection);
    store.m_identity = m_identity;
    return store;
}

Result<> Store::checkFormat(Access access)
{
    // A rollback journal keeps every committed change in the one file, which a write-ahead log would not.
    // EXTRA also syncs the journal's removal, which is the moment of commit.
    if (auto set = database().run("PRAGMA synchronous = EXTRA"); !set) {
        return set;
    }
    // Each page is read once, and most are written once, so a larger cache would only hold memory.
    if (auto set = database().run("PRAGMA cache_size = 32"); !set) {
        return set;
    }
    const auto application = database().number("PRAGMA application_id");
    if (!application) {
        return application.error();
    }
    if (access == Access::Create && QFileInfo(m_path).size() == 0) {
        return createTables();
    }
    if (*application != applicationId) {
        return Error{ErrorCode::Damaged, tr("%1 is not a Countersign project.").arg(m_path)};
    }
    auto current = upgraded(std::move(database()), m_path, access, upgradeSteps);
    if (!current) {
        return current.error();
    }
    database() = std::move(*current);
    return readIdentity();
}

Result<> Store::readIdentity()
{
    m_identity = {};
    const auto read = database().run("SELECT id, recipient FROM project", {}, [this](const Database::Row& row) {
        m_identity = {Id::fromBytes(row.bytes(0)), QString::fromUtf8(row.bytes(1))};
        return Done{};
    });
    return read && m_identity.project.isNull() ? damaged() : read;
}

Result<> Store::createTables()
{
    static_assert(applicationId == 1129531214 && formatVersion == 1, "Pragmas take no parameters");
    return database().transaction([this]() -> Result<> {
        for (const char* sql : {"PRAGMA application_id = 1129531214", "PRAGMA user_version = 1", eventrow::createSql,
                                "CREATE TABLE project (id BLOB, recipient TEXT)",
                                "CREATE TABLE contents (hash BLOB PRIMARY KEY, checksum INTEGER, data TEXT)"}) {
            if (auto ran = database().run(sql); !ran) {
                return ran;
            }
        }
        const QByteArray recipient = m_identity.recipient.toUtf8();
        const std::array<Database::Value, 2> row
            = {Database::Blob{m_identity.project.bytes()}, QByteArrayView(recipient)};
        return database().run("INSERT INTO project VALUES (?, ?)", row);
    });
}

Result<std::deque<Event>> Store::readEvents()
{
    const std::scoped_lock lock(m_connection->mutex);
    std::deque<Event> events;
    eventrow::Reader reader;
    const auto read = database().run(eventrow::selectSql, {}, [&](const Database::Row& row) -> Result<> {
        auto event = reader.read(row, qint64(events.size()) + 1);
        if (!event) {
            return damaged();
        }
        events.push_back(std::move(*event));
        return Done{};
    });
    if (!read) {
        return read.error();
    }
    m_eventCount = qint64(events.size());
    return events;
}

Result<QByteArray> Store::readContent(const Id& hash) const
{
    const std::scoped_lock lock(m_connection->mutex);
    Result<QByteArray> content = Error{
        ErrorCode::NotFound, tr("This copy of the project lacks a stored text or file. Merge a copy that has it.")};
    const std::array<Database::Value, 1> key = {Database::Blob{hash.bytes()}};
    const auto read = database().run("SELECT checksum, data FROM contents WHERE hash = ?", key, [&](const auto& row) {
        const bool sound = row.number(0) == eventrow::checksum(row.bytes(1));
        content = sound ? Result<QByteArray>(row.bytes(1).toByteArray()) : damaged();
        return Done{};
    });
    return read ? content : read.error();
}

Result<QSet<Id>> Store::readHashes()
{
    const std::scoped_lock lock(m_connection->mutex);
    QSet<Id> hashes;
    const auto read = database().run("SELECT hash FROM contents", {}, [&](const Database::Row& row) {
        hashes << Id::fromBytes(row.bytes(0));
        return Done{};
    });
    return read ? Result<QSet<Id>>(hashes) : read.error();
}

Result<> Store::append(const Change& change)
{
    if (!isWritable()) {
        return Error{ErrorCode::ReadOnly, tr("%1 is open for reading only.").arg(m_path)};
    }
    const std::scoped_lock lock(m_connection->mutex);
    qint64 count = m_eventCount;
    auto written = database().transaction([&]() -> Result<> {
        for (const auto [hash, data] : change.contents.asKeyValueRange()) {
            const std::array<Database::Value, 3> row
                = {Database::Blob{hash.bytes()}, eventrow::checksum(data), QByteArrayView(data)};
            if (auto ran = database().run("INSERT OR IGNORE INTO contents VALUES (?, ?, ?)", row); !ran) {
                return ran;
            }
        }
        // Numbering the rows ourselves makes the insert fail if another writer got past the lock.
        for (const Event& event : change.events) {
            if (auto ran = eventrow::insert(database(), event, ++count); !ran) {
                return ran;
            }
        }
        return Done{};
    });
    if (written) {
        m_eventCount = count;
    }
    return written;
}

} // namespace core
