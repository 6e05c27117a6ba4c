#pragma once

#include "core/project/project.h"
#include "core/review/decision.h"

#include <stop_token>

namespace core {

/// The specifications that every reviewer of their document approved, and those imported as ground truth.
struct GroundTruth {
    struct Item {
        int document = 0;
        Decision decision;
        QStringList reviewers; ///< Empty if imported.
    };

    View view; ///< What the items point into.
    std::vector<int> documents; ///< Those of the view that it covers.
    std::vector<Item> items; ///< In the order of the documents.
    int agreed = 0;
    int disputed = 0;
    int outdated = 0; ///< Approved for a sentence that a new version changed.
    int waiting = 0; ///< Approvals in documents whose blind pass is not over.
    QStringList waitingFor; ///< Who has not finished those.
    bool blindPassesOpen = false;

    /// Such as "0 agreed, 3 waiting for Ben".
    QString summary() const;
};

/// `asker` is told only how many of their own approvals wait, and nobody in particular how many anyone's do.
/// Incomplete if `stop` is requested.
GroundTruth groundTruthOf(const Project& project, const QString& asker, std::vector<int> documents,
                          const std::stop_token& stop = {});

} // namespace core
