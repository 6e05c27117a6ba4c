#include "core/logs/library.h"

#include <algorithm>

namespace core::logs {

Result<std::shared_ptr<const Log>> Library::load(const StoredLog& log, Request request)
{
    request.layout = log.layout;
    // The lock is not held while reading, so that a request that is cancelled never waits for another.
    if (const std::scoped_lock lock(m_mutex); m_kept.contains(log.subject)) {
        const Kept& kept = m_kept[log.subject];
        if (kept.layout == log.layout && kept.log->hasRead(request.keys)) {
            return kept.log;
        }
        request.keys += kept.keys;
    }
    const auto source = sourceOf(log, m_project);
    auto read = source ? readLog(*source, request) : source.error();
    if (!read) {
        return read.error();
    }
    auto loaded = std::make_shared<const Log>(std::move(*read));
    const std::scoped_lock lock(m_mutex);
    m_kept.insert(log.subject, {log.layout, request.keys, loaded});
    return loaded;
}

void Library::keepOnly(const std::vector<StoredLog>& logs)
{
    const std::scoped_lock lock(m_mutex);
    m_kept.removeIf(
        [&](QHash<Id, Kept>::iterator kept) { return std::ranges::count(logs, kept.key(), &StoredLog::subject) == 0; });
}

} // namespace core::logs
