#include "core/logs/storedlog.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/stablesort.h"
#include "core/base/text.h"
#include "core/project/store.h"

#include <QDir>
#include <QLocale>
#include <zlib.h>

namespace core::logs {
namespace {

constexpr std::array layoutFields = {std::pair("time-column", &Layout::timeColumn),
                                     std::pair("time-unit", &Layout::timeUnit),
                                     std::pair("dates", &Layout::dates),
                                     std::pair("case-column", &Layout::caseColumn),
                                     std::pair("activity-column", &Layout::activityColumn),
                                     std::pair("empty-cells", &Layout::emptyCells),
                                     std::pair("max-gap", &Layout::longestHold)};

StoredLog logOf(const Event& event)
{
    const Json body = event.fields();
    StoredLog log{event.subject,
                  textOf(body, "name"),
                  textOf(body, "size").toLongLong(),
                  Id::fromString(textOf(body, "content")),
                  textsOf(body, "paths"),
                  {},
                  member(body, "finished") == true ? Ending::Finished : Ending::Open};
    for (const auto& [key, field] : layoutFields) {
        log.layout.*field = textOf(body, key);
    }
    return log;
}

/// Tells large files apart by their size, start and end, without reading them through.
Id subjectOfFile(const QString& path)
{
    constexpr qint64 sampled = qint64(64) * 1024;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return {};
    }
    QByteArray sample = file.read(sampled);
    file.seek(std::max<qint64>(0, file.size() - sampled));
    sample += file.read(sampled);
    return Id::named({u"log"_s, QString::number(file.size()), Id::ofContent(sample).toString()});
}

Result<StoredLog> stored(const Source& source, const QString& project, Change& change)
{
    const QFileInfo file(source.path);
    if (!source.path.isEmpty() && file.size() > largestEmbeddedLog) {
        const QString relative = QFileInfo(project).absoluteDir().relativeFilePath(file.absoluteFilePath());
        return StoredLog{subjectOfFile(source.path), source.name, file.size(), {}, {relative, file.absoluteFilePath()}};
    }
    const auto bytes = source.path.isEmpty() ? source.bytes : readFile(source.path, largestEmbeddedLog);
    if (!bytes) {
        return bytes.error();
    }
    return StoredLog{Id::named({u"log"_s, Id::ofContent(*bytes).toString()}), source.name, bytes->size(),
                     change.store(qCompress(*bytes))};
}

} // namespace

std::vector<StoredLog> logsOf(const View& view)
{
    std::vector<StoredLog> logs;
    for (const Event* event : view.standing(Kind::Log)) {
        // Of two copies' changes to one log, the later counts.
        std::erase_if(logs, [&](const StoredLog& log) { return log.subject == event->subject; });
        logs.push_back(logOf(*event));
    }
    sortStably(logs, [](const StoredLog& log) { return log.name.toCaseFolded(); });
    return logs;
}

std::vector<Source> sourcesAt(const QStringList& paths)
{
    std::vector<Source> sources;
    for (const QString& path : paths) {
        sources.push_back({QFileInfo(path).fileName(), path});
    }
    return sources;
}

Result<Change> addLogs(const View& view, const QString& project, const std::vector<Source>& sources,
                       const Addition& addition)
{
    Change change;
    std::vector<StoredLog> known = logsOf(view);
    QSet<Id> added;
    for (const Source& source : sources) {
        auto log = stored(source, project, change);
        if (!log) {
            return log.error();
        }
        log->layout = addition.layout;
        log->ending = addition.ending;
        if (const auto same = std::ranges::find(known, log->subject, &StoredLog::subject); same != known.end()) {
            log->name = same->name;
            log->layout = addition.layout == Layout() ? same->layout : addition.layout;
            log->ending = std::max(addition.ending, same->ending);
        } else {
            for (int number = 2; std::ranges::count(known, log->name, &StoredLog::name) > 0; ++number) {
                log->name = u"%1 (%2)"_s.arg(source.name, QString::number(number));
            }
            known.push_back(*log);
        }
        const Source kept
            = log->content.isNull() ? source : Source{source.name, {}, qUncompress(change.contents[log->content])};
        if (const auto read = readLog(kept, {log->layout, {}, addition.stop, addition.progress}); !read) {
            return read.error();
        }
        if (!added.contains(log->subject)) {
            added << log->subject;
            change.append(changeLog(*log));
        }
    }
    return change;
}

Change changeLog(const StoredLog& log)
{
    Json body = {{"name", log.name}, {"size", log.size}, {"finished", log.ending == Ending::Finished}};
    log.content.isNull() ? body["paths"] = log.paths : body["content"] = log.content.toString();
    for (const auto& [key, field] : layoutFields) {
        if (!(log.layout.*field).isEmpty()) {
            body[key] = log.layout.*field;
        }
    }
    return {.events = {{.kind = Kind::Log, .subject = log.subject, .body = dumpJson(body)}}};
}

Change removeLog(const StoredLog& log)
{
    return {.events = {withdrawalOf({.subject = log.subject})}};
}

Result<QString> findLogFile(const StoredLog& log, const QString& project)
{
    const QDir folder = QFileInfo(project).absoluteDir();
    const QString was = log.paths.value(1);
    const QString fileName = QFileInfo(was).fileName();
    QString changed;
    for (const QString& place : log.paths + QStringList{fileName, "logs/"_L1 + fileName}) {
        // Only the very file that was added is read, whatever path a project from elsewhere names.
        if (const QFileInfo file(folder, place); file.isFile()) {
            if (subjectOfFile(file.filePath()) == log.subject) {
                return file.filePath();
            }
            changed = file.absoluteFilePath();
        }
    }
    if (!changed.isEmpty()) {
        return Error{ErrorCode::NotFound,
                     tr("%1 is no longer the log that was added as %2. Remove that log and add the file again.")
                         .arg(changed, log.name)};
    }
    return Error{ErrorCode::NotFound,
                 tr("The log %1 (%2) is too large to travel within the project, and is not at %3. Put it beside the "
                    "project, or add it again from where it is.")
                     .arg(log.name, QLocale().formattedDataSize(log.size, 1, QLocale::DataSizeSIFormat), was)};
}

Result<Source> sourceOf(const StoredLog& log, const QString& project)
{
    if (log.content.isNull()) {
        const auto path = findLogFile(log, project);
        return path ? Result<Source>(Source{log.name, *path}) : path.error();
    }
    // The window's own connection belongs to its thread.
    auto store = Store::open(project, Access::Read);
    const auto packed = store ? store->readContent(log.content) : store.error();
    if (!packed) {
        return packed.error();
    }
    // qUncompress has no limit. Its form is four bytes of length, and then zlib's.
    const QByteArray stream = packed->mid(4);
    QByteArray bytes(largestEmbeddedLog, Qt::Uninitialized);
    uLongf size = largestEmbeddedLog;
    if (uncompress(reinterpret_cast<Bytef*>(bytes.data()), &size, reinterpret_cast<const Bytef*>(stream.constData()),
                   uLong(stream.size()))
        != Z_OK) {
        return store->damaged();
    }
    return Source{log.name, {}, bytes.first(qsizetype(size))};
}

} // namespace core::logs
