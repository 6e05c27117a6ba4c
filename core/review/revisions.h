#pragma once

#include "core/review/decision.h"

/// What a document's new versions mean for the reviewer.
namespace core {

/// The decisions, or failing those the proposals, that were on a card before its sentence changed. The viewer's first.
std::vector<const Event*> earlierWork(const View& view, const DocumentRecord& document, int sentence);

/// What the latest change of the text kept, changed, added and removed, and how many cards are back in the queue.
QString versionSummary(const View& view, const DocumentRecord& document);

/// A sentence that a version changed or removed.
struct Revision {
    QString before;
    QString now; ///< Empty if it was removed, or has changed again.
    int sentence = -1; ///< Where it is now.
    bool removed = false;
    QStringList formulas; ///< Of the approvals that it outdated, as far as the viewer may see them.
};

/// The latest version's first.
std::vector<Revision> revisionsOf(const View& view, const Glossary& glossary, const DocumentRecord& document);

} // namespace core
