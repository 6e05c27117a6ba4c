#pragma once

#include "core/base/specification.h"
#include "core/project/view.h"

namespace core {

/// What a run offers for some sentences.
struct Proposal {
    Id id; ///< Null for a sentence that was only marked.
    QString run;
    QString label; ///< The specification's id, if it came from outside.
    Specification specification;
    bool suggested = false; ///< It came end to end, so its sentence is our guess. With none, nothing supports it.
};

/// How often one run marked a sentence.
struct Votes {
    QString run;
    int votes = 0;
    int passes = 0;
    Category category = Category::None; ///< The one given most often.
};

/// Counts votes, reading each reply once however many sentences it is asked about.
class VoteCounter {
public:
    explicit VoteCounter(const View& view)
        : m_view(view)
    {
    }

    /// In the order of the runs' first marks.
    std::vector<Votes> at(const DocumentRecord& document, int sentence);

private:
    struct Ballot {
        QString pass;
        int passes = 0;
        QString categories;
    };
    const Ballot& ballotOf(const Event& annotation);

    const View& m_view;
    QHash<const Event*, Ballot> m_ballots;
};

/// The proposals on the card of this sentence, oldest first. One without a category takes that of the votes.
std::vector<Proposal> proposalsAt(const DocumentRecord& document, int sentence, const std::vector<Votes>& votes);

/// All that one run offers for a document, in its order. Those with no sentence come last.
std::vector<Proposal> proposalsOf(const View& view, const DocumentRecord& document, const QString& run);

/// The end-to-end formulas of every run that nothing in the document supports.
std::vector<Proposal> unsupportedProposals(const View& view, const DocumentRecord& document);

/// The ascending marks of each of a run's annotation passes. A recorded reply is a pass, and a second look is none.
std::vector<std::vector<int>> annotationPasses(const View& view, const DocumentRecord& document, const QString& run);

/// Atoms that come with no meaning take it from the explanation.
Proposal readProposal(const Event& event, const DocumentRecord& document);

/// Its subject follows from its content, so offering the same again is seen to be nothing new.
Event proposalEvent(const Proposal& proposal, const DocumentRecord& document);

} // namespace core
