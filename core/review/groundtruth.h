#pragma once

#include "core/base/memo.h"
#include "core/project/workspace.h"
#include "core/review/decision.h"
#include "core/review/stamps.h"
#include "core/review/tally.h"

#include <map>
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
    QHash<Id, const Event*> past; ///< Of that view.
    std::vector<Stamp> stamps; ///< Of its documents.
    std::vector<int> documents; ///< Those of the view that it covers.
    std::vector<Item> items; ///< In the order of the documents.
    /// By document, the sentences that all its reviewers take for specifications that no formula can express.
    std::map<int, std::vector<int>> inexpressible;
    int agreed = 0;
    int disputed = 0;
    int outdated = 0; ///< Approved for a sentence that a new version changed.
    int waiting = 0; ///< Approvals in documents whose blind pass is not over.
    QStringList waitingFor; ///< Who has not finished those.
    bool blindPassesOpen = false;

    Tally tally() const;
    QString summary() const { return tally().summary(); }
};

/// Whether this reviewer rejected the sentence as a specification that is not expressible, and approved none for it.
bool findsInexpressible(const QString& reviewer, const DocumentRecord& document, int sentence);

/// One document's share of the ground truth.
struct TruthPart {
    std::vector<GroundTruth::Item> items;
    std::vector<int> inexpressible;
    int agreed = 0;
    int disputed = 0;
    int outdated = 0;
};

/// Spares the next call the documents that have not changed. It must not outlive the workspace's events.
using TruthMemory = Memo<Stamp, TruthPart>;

/// A reviewer is told only how many of their own approvals wait, and nobody in particular how many anyone's do.
/// Incomplete if `stop` is requested.
GroundTruth groundTruthOf(const Workspace& workspace, std::vector<int> documents, const std::stop_token& stop = {},
                          TruthMemory* memory = nullptr);

} // namespace core
