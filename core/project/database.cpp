#include "core/project/database.h"

#include "core/base/text.h"

#include <QScopeGuard>

#include <sqlite3.h>

namespace core {
namespace {

constexpr int busyWaitMs = 5000;

int bind(sqlite3_stmt* statement, int index, const Database::Value& value)
{
    // A null pointer would be stored as NULL, not as an empty value.
    const auto data = [](QByteArrayView bytes) { return bytes.isEmpty() ? "" : bytes.data(); };
    if (const auto* text = std::get_if<QByteArrayView>(&value)) {
        return sqlite3_bind_text64(statement, index, data(*text), text->size(), SQLITE_STATIC, SQLITE_UTF8);
    }
    if (const auto* blob = std::get_if<Database::Blob>(&value)) {
        return sqlite3_bind_blob64(statement, index, data(blob->bytes), blob->bytes.size(), SQLITE_STATIC);
    }
    return sqlite3_bind_int64(statement, index, std::get<qint64>(value));
}

} // namespace

qint64 Database::Row::number(int column) const
{
    return sqlite3_column_int64(m_statement, column);
}

QByteArrayView Database::Row::bytes(int column) const
{
    const auto* data = static_cast<const char*>(sqlite3_column_blob(m_statement, column));
    return {data, sqlite3_column_bytes(m_statement, column)};
}

void Database::Closer::operator()(sqlite3* connection) const
{
    sqlite3_close_v2(connection);
}

void Database::Closer::operator()(sqlite3_stmt* statement) const
{
    sqlite3_finalize(statement);
}

Result<Database> Database::open(const QString& path, Missing missing)
{
    // Readers ask for write access too: rolling back a killed writer's half-made change takes it.
    const int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | SQLITE_OPEN_EXRESCODE
        | (missing == Missing::Create ? SQLITE_OPEN_CREATE : 0);
    sqlite3* connection = nullptr;
    const int status = sqlite3_open_v2(path.toUtf8().constData(), &connection, flags, nullptr);
    Database database;
    database.m_path = path;
    database.m_connection.reset(connection);
    if (status != SQLITE_OK) {
        return database.lastError();
    }
    sqlite3_busy_timeout(connection, busyWaitMs);
    // Project files come by mail, so no trigger or view in one may run.
    sqlite3_db_config(connection, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, nullptr);
    sqlite3_db_config(connection, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
    return database;
}

Result<> Database::run(const char* sql, std::span<const Value> values, const std::function<Result<>(const Row&)>& onRow)
{
    auto& cached = m_statements[sql];
    if (!cached) {
        sqlite3_stmt* prepared = nullptr;
        if (sqlite3_prepare_v2(m_connection.get(), sql, -1, &prepared, nullptr) != SQLITE_OK) {
            return lastError();
        }
        cached.reset(prepared);
    }
    sqlite3_stmt* statement = cached.get();
    const auto reset = qScopeGuard([statement] {
        sqlite3_reset(statement);
        sqlite3_clear_bindings(statement);
    });

    for (size_t i = 0; i < values.size(); ++i) {
        if (bind(statement, int(i) + 1, values[i]) != SQLITE_OK) {
            return lastError();
        }
    }
    for (int status = sqlite3_step(statement); status != SQLITE_DONE; status = sqlite3_step(statement)) {
        if (status != SQLITE_ROW) {
            return lastError();
        }
        if (auto taken = onRow ? onRow(Row(statement)) : Done{}; !taken) {
            return taken;
        }
    }
    return Done{};
}

Result<qint64> Database::number(const char* sql)
{
    qint64 value = 0;
    const auto ran = run(sql, {}, [&](const Row& row) {
        value = row.number(0);
        return Done{};
    });
    return ran ? Result<qint64>(value) : ran.error();
}

Result<> Database::transaction(const std::function<Result<>()>& work)
{
    Result<> result = run("BEGIN IMMEDIATE");
    if (result) {
        result = work();
    }
    if (result) {
        result = run("COMMIT");
    }
    if (sqlite3_get_autocommit(m_connection.get()) == 0) {
        // If this fails too, the journal stays and SQLite rolls back at the next access.
        (void)run("ROLLBACK");
    }
    return result;
}

Error Database::damaged() const
{
    return {
        ErrorCode::Damaged,
        tr("%1 is damaged or cut off. It was left as it is; restore a backup or ask for another copy.").arg(m_path)};
}

Error Database::lastError() const
{
    const int code = sqlite3_extended_errcode(m_connection.get());
    if (code == SQLITE_READONLY_DBMOVED) {
        return {ErrorCode::Storage, tr("%1 was moved, replaced or deleted while open. Open it again.").arg(m_path)};
    }
    switch (code & 0xff) {
    case SQLITE_FULL:
        return {ErrorCode::DiskFull,
                tr("The disk that holds %1 is full. Earlier work is safe; free some space and try again.").arg(m_path)};
    case SQLITE_READONLY: return {ErrorCode::ReadOnly, tr("%1 or its folder is read-only.").arg(m_path)};
    case SQLITE_BUSY:
    case SQLITE_CONSTRAINT:
        return {ErrorCode::InUse,
                tr("Another program is changing %1. Close it, then open the project again.").arg(m_path)};
    case SQLITE_NOTADB:
        return {ErrorCode::Damaged, tr("%1 is not a Countersign project, or its beginning is damaged.").arg(m_path)};
    case SQLITE_CORRUPT:
    case SQLITE_ERROR: return damaged(); // Our statements fail in this way only if a table is not as we made it.
    default: break;
    }
    const int systemError = sqlite3_system_errno(m_connection.get());
    const QString cause = systemError != 0 ? qt_error_string(systemError) : QString::fromUtf8(sqlite3_errstr(code));
    return {ErrorCode::Storage, tr("Cannot use %1: %2. Earlier work is safe.").arg(m_path, cause)};
}

} // namespace core
