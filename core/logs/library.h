#pragma once

#include "core/logs/storedlog.h"

#include <mutex>

namespace core::logs {

/// Keeps the columns of a project's logs that formulas have asked for. Any thread may use it.
class Library {
public:
    explicit Library(QString project)
        : m_project(std::move(project))
    {
    }

    const QString& project() const { return m_project; }

    /// With at least the columns of `request.keys`, and in the log's own layout.
    Result<std::shared_ptr<const Log>> load(const StoredLog& log, Request request);
    /// Frees all others.
    void keepOnly(const std::vector<StoredLog>& logs);

private:
    struct Kept {
        Layout layout;
        QSet<QString> keys;
        std::shared_ptr<const Log> log;
    };

    const QString m_project;
    std::mutex m_mutex;
    QHash<Id, Kept> m_kept;
};

} // namespace core::logs
