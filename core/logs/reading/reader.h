#pragma once

#include "core/base/result.h"
#include "core/logs/log.h"

#include <QSet>

#include <functional>
#include <stop_token>

namespace core::logs {

struct Source {
    QString name; ///< For messages.
    QString path; ///< "-" is standard input. If it is empty, `bytes` hold the log.
    QByteArray bytes;
};

/// What a file may leave open, as the user types it. Whatever is empty is found from the file.
struct Layout {
    QString timeColumn; ///< "none" if there is none.
    QString timeUnit; ///< Of times that are plain numbers.
    QString dates; ///< "dmy" or "mdy".
    QString caseColumn;
    QString activityColumn;
    QString emptyCells; ///< "hold" or "missing".
    QString longestHold; ///< A length of time, or "none" for no gaps.

    bool operator==(const Layout&) const = default;
};

/// Refuses a unit or a length of time that is none.
Result<> checkLayout(const Layout& layout);

struct Request {
    Layout layout;
    QSet<QString> keys; ///< Of the columns to read; see keyOf(). The others are only listed.
    std::stop_token stop;
    std::function<void(double fraction)> progress;
};

/// Reads CSV, TSV, JSON Lines, XES or ULog, gzipped or not, in one pass. The content decides, not the file's name.
Result<Log> readLog(const Source& source, const Request& request);

/// Patterns for a file dialog.
QStringList logPatterns();

} // namespace core::logs
