#pragma once

#include "core/review/decision.h"
#include "core/review/proposal.h"

namespace core {

/// Something to start from: proposals that say the same, or another reviewer's version.
struct Option {
    Specification specification;
    Id proposal;
    QStringList runs; ///< Those that back it.
    QString reviewer; ///< Set in place of `runs`.
    enum class Remark {
        None,
        Suggested, ///< Its sentence is our guess.
        Earlier, ///< It is about the sentence as it was before a change.
        OtherCopy, ///< The viewer's own, from one of two copies of the project.
    };
    Remark remark = Remark::None;
};

struct Comment {
    Id subject;
    QString author;
    qint64 time = 0;
    QString text;
};

/// All that the viewer may see about one sentence.
struct Card {
    std::vector<Option> options; ///< The best backed first, and other reviewers' last.
    std::vector<Votes> votes;
    std::vector<Decision> others; ///< Other reviewers' decisions, once the blind pass is over.
    std::vector<Comment> comments;
    QString before; ///< What the sentence said before a change that the viewer has yet to decide on.
    std::vector<int> joinedTo; ///< The cards whose approved formulas also cover this sentence.
    /// The viewer's own work. With none, a draft of the first option whose `event` is null.
    Decision work;

    /// The option that `decision` started from, or null.
    const Option* basisOf(const Decision& decision) const;
    /// `decision` with the content of an option in place of its own.
    Decision picked(Decision decision, const Option& option) const;
    /// Accept if `specification` is one of the proposals as it stands, and otherwise Edit.
    Kind approvalOf(const Specification& specification) const;
};

/// Oldest first.
std::vector<Comment> commentsOn(const DocumentRecord& document, const std::vector<int>& sentences);

/// Folding takes the solver. If the proposals and the glossary are as they were for `earlier`, its folding is kept.
Card readCard(const View& view, const Glossary& glossary, const DocumentRecord& document, int sentence,
              const Card* earlier = nullptr);

/// A comment is as private as a decision. An earlier one's subject rewrites it, and blank text withdraws it.
Change addComment(const DocumentRecord& document, int sentence, const QString& text, const Id& subject = Id::random());

} // namespace core
