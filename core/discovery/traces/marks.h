#pragma once

#include "core/logs/storedlog.h"

#include <QMap>

namespace core::traces {

enum class Mark { None, Good, Bad };

/// Which parts of a log are examples. A case's own mark comes first, then the split, then the mark of the whole.
struct Marking {
    Mark whole = Mark::None;
    QString split; ///< A condition. A case or log is good if it holds at some time, and otherwise bad.
    QMap<QString, Mark> cases;

    bool isEmpty() const { return whole == Mark::None && split.isEmpty() && cases.isEmpty(); }
    bool operator==(const Marking&) const = default;
};

/// By StoredLog::subject.
QHash<Id, Marking> markingsOf(const View& view);

/// With no `caseName` it marks the whole log, and ends any split.
Change setMark(const View& view, const logs::StoredLog& log, const QString& caseName, Mark mark);
Result<Change> setSplit(const View& view, const logs::StoredLog& log, const QString& condition);

/// Such as "good, 3 cases marked". Empty if it is.
QString describe(const Marking& marking);
QString markLabel(Mark mark);

} // namespace core::traces
