#pragma once

#include "core/interchange/exporting.h"
#include "core/logs/report.h"
#include "core/logs/storedlog.h"

namespace core::logs {

/// Formulas to check without the window, and the logs to check them on.
struct Batch {
    struct Item {
        Rule rule;
        QString id; ///< Of its specification, if it has one.
        QString sentence;
    };
    struct Input {
        StoredLog stored;
        QString path; ///< Empty for a log of the project.
    };

    std::vector<Item> items;
    std::vector<Input> logs;
    QString project;

    /// From lines such as `height (m) = -position.z`, in place of any bindings of those names. Blank lines and those
    /// that start with # are skipped.
    Result<> bind(const QStringList& lines);
    /// The length of a row in a log without timestamps.
    Result<> setStep(const QString& step);

    /// Holds one log at a time. The results are by formula, then by log. `ending` counts for logs that are not
    /// finished anyway. `note` gets what is amiss in a log, and what was assumed.
    Result<std::vector<Reported>> run(Ending ending, const std::function<void(const QString&)>& note) const;
};

/// A formula a line. Blank lines and those that start with # are skipped.
Result<Batch> batchOf(const QString& formulasFile);

/// What the party proposes or approves, with the project's bindings and logs.
Result<Batch> batchOf(Workspace& workspace, const Party& party);

} // namespace core::logs
