#pragma once

#include "core/base/result.h"

#include <QByteArray>

#include <functional>
#include <memory>
#include <span>
#include <unordered_map>
#include <variant>

struct sqlite3;
struct sqlite3_stmt;

namespace core {

/// A connection to an SQLite file. Failures come back in a reviewer's words.
class Database {
public:
    struct Blob {
        QByteArrayView bytes;
    };
    /// Bytes that are not wrapped in Blob are UTF-8 text.
    using Value = std::variant<qint64, QByteArrayView, Blob>;

    /// Valid only during the call that it is passed to.
    class Row {
    public:
        explicit Row(sqlite3_stmt* statement)
            : m_statement(statement)
        {
        }
        qint64 number(int column) const;
        QByteArrayView bytes(int column) const;

    private:
        sqlite3_stmt* m_statement;
    };

    enum class Missing { Fail, Create };
    static Result<Database> open(const QString& path, Missing missing);

    /// Runs one statement. `sql` must be a literal, since it is prepared once for each address.
    Result<> run(const char* sql, std::span<const Value> values = {},
                 const std::function<Result<>(const Row&)>& onRow = {});
    Result<qint64> number(const char* sql);

    /// All that `work` writes is on disk when this succeeds, and none of it otherwise.
    Result<> transaction(const std::function<Result<>()>& work);

    Error damaged() const;

private:
    struct Closer {
        void operator()(sqlite3* connection) const;
        void operator()(sqlite3_stmt* statement) const;
    };

    Error lastError() const;

    QString m_path;
    std::unique_ptr<sqlite3, Closer> m_connection;
    std::unordered_map<const char*, std::unique_ptr<sqlite3_stmt, Closer>> m_statements;
};

} // namespace core
