#pragma once

#include "core/review/decision.h"

/// What a document's new versions mean for the reviewer.
namespace core {

/// The decisions, or failing those the proposals, that were on a card before its sentence changed. The viewer's first.
std::vector<const Event*> earlierWork(const View& view, const DocumentRecord& document, int sentence);

/// What the latest change of the text kept, changed, added and removed, and how many cards are back in the queue.
QString versionSummary(const View& view, const DocumentRecord& document);

/// A text before a change and now, to be shown as a difference.
struct Wordings {
    QString before;
    QString now;
};

/// What to compare on a card whose sentences have `words` now, and had Card::before. A lead-in comes with its list and
/// an item with its lead-in, a line each. Of a long list, the lines that are as they were are left out.
Wordings wordingsOf(const QString& before, const QString& words, const Document& document,
                    const std::vector<int>& sentences);

/// A sentence that a version added, changed or removed.
struct Revision {
    enum class Is { New, Changed, Surrounded, Removed }; ///< Surrounded: only its list or lead-in changed.
    Is is = Is::Changed;
    Wordings words; ///< `now` is empty if it has changed again.
    int sentence = -1; ///< Where it is now.
    QStringList formulas; ///< Of the approvals that it outdated, as far as the viewer may see them.

    QString label() const;
};

/// Of so many of the latest versions, or of all. The latest version's first, and of each its new sentences first.
std::vector<Revision> revisionsOf(const View& view, const Glossary& glossary, const DocumentRecord& document,
                                  size_t versions = SIZE_MAX);

/// The sentences that versions have added since the viewer last finished the document. Sorted.
std::vector<int> unreadSentences(const View& view, const DocumentRecord& document);

} // namespace core
