#pragma once

#include "core/interchange/record.h"
#include "core/project/workspace.h"
#include "core/review/groundtruth.h"

namespace core {

/// Whose specifications are exported or imported.
struct Party {
    enum class Role { Run, Reviewer, GroundTruth };
    Role role = Role::GroundTruth;
    QString run; ///< The reviewer is always the workspace's own.
};

struct Export {
    std::vector<Record> records;
    QString summary; ///< What it holds and, for ground truth, what it does not hold yet.
};

/// A run or reviewer that the project does not know is an error. Incomplete if `stop` is requested.
Result<Export> exportOf(const Workspace& workspace, const Party& party, const std::vector<int>& documents,
                        const std::stop_token& stop = {});

using RecordTaker = std::function<void(std::vector<Record>)>;

/// The same some records at a time, for a writer that need not hold them all. Returns the summary.
Result<QString> exportInParts(const Workspace& workspace, const Party& party, const std::vector<int>& documents,
                              const RecordTaker& take, const std::stop_token& stop);

/// A record for each item, in their order.
std::vector<Record> recordsOf(const View& view, std::span<const GroundTruth::Item> items);

/// `message` says what the project lacks. The names that it does have follow.
Error unknownName(const QString& message, const QStringList& known);

/// The document of this name, or an error that lists those there are.
Result<int> findDocument(const View& view, const QString& name);
/// Those of these names, or all for no names.
Result<std::vector<int>> findDocuments(const View& view, QStringList names = {});

/// Refuses to write an export over a project.
Result<> checkExportPath(const QString& path);

} // namespace core
