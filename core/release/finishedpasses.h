#pragma once

#include "core/project/workspace.h"
#include "core/review/decision.h"

#include <stop_token>

namespace core {

/// The blind passes of one document, as they were finished.
struct DocumentPasses {
    int document = 0; ///< An index into View::documents().
    DocumentRecord record; ///< The version that the reviewers had. The decisions' sentences are its own.
    QMap<QString, std::vector<Decision>> byReviewer;
};

struct FinishedPasses {
    View view; ///< What the decisions point into.
    std::vector<DocumentPasses> documents; ///< Those whose passes the viewer may see.

    /// By name.
    QStringList reviewers() const;
};

/// `view` is the workspace's own, or another of its project. A caller that has its `past` may pass that on.
/// Incomplete if `stop` is requested.
Result<FinishedPasses> finishedPasses(const Workspace& workspace, const View& view, const std::vector<int>& documents,
                                      const std::stop_token& stop = {}, QHash<Id, const Event*> past = {});

/// Whether it says that its sentences are a specification, whatever becomes of the formulas.
bool marksSpecification(const Decision& decision);

} // namespace core
