#pragma once

#include "core/release/release.h"
#include "core/review/groundtruth.h"

namespace core {

/// What stands for a draft in a list of releases.
ReleaseInfo draftInfo();

/// What a draft says of the blind passes.
struct DraftPasses {
    std::map<int, QMap<QString, std::vector<Mark>>> marks; ///< By document and reviewer.
    AgreementFigures agreement;
};

/// Spares the next draft what has not changed. It must not outlive the workspace's events.
struct DraftMemory {
    TruthMemory truth;
    Memo<Stamp, std::vector<ReleaseItem>> items;
    Memo<std::vector<std::pair<int, Stamp>>, Result<DraftPasses>> passes;
};

/// The ground truth of these documents as it is now, in the form of a release that has no name yet. It is the same
/// whoever asks for it.
Result<Release> draftOf(const Workspace& workspace, const std::vector<int>& documents, const std::stop_token& stop = {},
                        DraftMemory* memory = nullptr);

/// Refuses a name that is taken, and a draft that is empty or blocked.
Result<> checkFreezing(const View& view, const Release& draft, const QString& name, const QString& note);

/// The change that keeps a draft under a name, once checkFreezing() allows it.
Result<Change> freeze(const View& view, Release draft, const QString& name, const QString& note = {});

/// Lets an item into releases in spite of its fault, until its sentences or formulas change.
Result<Change> waive(const View& view, const ReleaseItem& item, const QString& reason);
Change withdrawWaiver(const View& view, const ReleaseItem& item);

} // namespace core
