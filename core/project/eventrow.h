#pragma once

#include "core/project/database.h"
#include "core/project/event.h"

/// An event as a row of the `events` table, or of a returned review.
namespace core::eventrow {

constexpr const char* createSql
    = "CREATE TABLE events (id BLOB, subject BLOB, supersedes BLOB, document BLOB, version BLOB, kind TEXT, "
      "audience TEXT, author TEXT, time TEXT, sequence TEXT, round TEXT, run TEXT, spans TEXT, body TEXT, "
      "checksum INTEGER, position INTEGER PRIMARY KEY)";
constexpr const char* selectSql = "SELECT * FROM events ORDER BY position";

/// CRC-32, continued from `before`. SQLite notices a broken page, but not a changed byte within a value.
qint64 checksum(QByteArrayView bytes, qint64 before = 0);

/// The columns up to the checksum. The first `idColumns` hold ids, and the others one line of text.
constexpr int cellCount = 14;
constexpr int idColumns = 5;
using Cells = std::array<QByteArray, cellCount>;
using CellViews = std::array<QByteArrayView, cellCount>;

Cells cellsOf(const Event& event);
qint64 checksumOf(const Cells& cells);

Result<> insert(Database& database, const Event& event, qint64 position);

class Reader {
public:
    /// Nothing if the row is damaged, or is not the one that is due.
    std::optional<Event> read(const Database::Row& row, qint64 position);
    std::optional<Event> read(const CellViews& cells, qint64 expectedChecksum);

private:
    QString shared(QByteArrayView name);

    QHash<QByteArray, QString> m_names; ///< A few authors and runs fill all rows.
};

} // namespace core::eventrow
