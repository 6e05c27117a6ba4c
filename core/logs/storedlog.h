#pragma once

#include "core/logs/monitor.h"
#include "core/logs/reading/reader.h"
#include "core/project/view.h"

namespace core::logs {

/// A log up to this size is copied into the project. A larger one stays where it is.
constexpr qint64 largestEmbeddedLog = qint64(4) << 20;

/// A log of the project.
struct StoredLog {
    Id subject; ///< Follows from the file's content, so two reviewers who add one log add it once.
    QString name;
    qint64 size = 0;
    Id content; ///< Null if the log stays outside the project.
    QStringList paths; ///< Where such a log was: from the project's folder, then in full.
    Layout layout;
    Ending ending = Ending::Open;
};

/// By name.
std::vector<StoredLog> logsOf(const View& view);

struct Addition {
    Layout layout;
    Ending ending = Ending::Open;
    std::stop_token stop;
    std::function<void(double fraction)> progress;
};

/// Reads each source through, and refuses all if one is no log. A log that the project has keeps its name and, unless
/// others are given, its settings, and gets this place.
Result<Change> addLogs(const View& view, const QString& project, const std::vector<Source>& sources,
                       const Addition& addition);

/// Each is named by its file's name.
std::vector<Source> sourcesAt(const QStringList& paths);

Change changeLog(const StoredLog& log);
Change removeLog(const StoredLog& log);

/// The log's file, which is looked for where it was and then beside the project. Errors say where it was.
Result<QString> findLogFile(const StoredLog& log, const QString& project);
/// It may be called on any thread.
Result<Source> sourceOf(const StoredLog& log, const QString& project);

} // namespace core::logs
