#pragma once

#include "core/base/result.h"
#include "core/review/glossary.h"
#include "core/review/protocol.h"

namespace core {

/// Why a sentence is rejected.
enum class Reason { None, Example, Advice, Description, Duplicate, Vague, NotExpressible, Other };

inline constexpr std::array allReasons
    = {Reason::Example, Reason::Advice,         Reason::Description, Reason::Duplicate,
       Reason::Vague,   Reason::NotExpressible, Reason::Other};

QString reasonName(Reason reason);
QString reasonLabel(Reason reason);
/// Any other text is Other, and none is None.
Reason parseReason(const QString& name);

/// One reviewer's say on one specification.
struct Decision {
    Kind verdict = Kind::Draft; ///< Draft, or one for which isDecision() holds. Truth for imported ground truth.
    Reason reason = Reason::None;
    Specification specification;
    Id proposal; ///< The one that the reviewer started from.
    QString label; ///< The specification's id, if it came from outside.
    ReviewMode mode = ReviewMode::Imported;
    std::vector<Id> answers; ///< The other reviewers' decisions that were in sight, in the cross-check.

    // Set by readDecision().
    const Event* event = nullptr;
    logic::Context terms; ///< What the formulas rested on when it was made, by the atoms' present names.
    bool reopened = false; ///< It is an approval, and those terms have changed or another decision contests it.

    bool isApproved() const { return isApproval(verdict) && !reopened; }
    /// It approves or rejects with the others' work in sight, and so is for them to countersign.
    bool isRuling() const { return mode == ReviewMode::CrossCheck && (isApproved() || verdict == Kind::Reject); }
    QString id() const;
};

constexpr bool isCardWork(Kind kind)
{
    return kind == Kind::Draft || isDecision(kind);
}

Decision readDecision(const Event& event, const View& view, const Glossary& glossary);

/// Decision::reopened, quickly.
bool isReopened(const Event& event, const View& view, const Glossary& glossary);

/// Stores the decision with `terms` as what it rests on.
Event decisionEvent(const Decision& decision, const Id& subject, const DocumentRecord& document,
                    const logic::Context& terms);

/// The viewer's own drafts and decisions on the card of this sentence. Only an import makes more than one.
std::vector<const Event*> ownWork(const View& view, const DocumentRecord& document, int sentence);
/// The same for all its cards, in order.
std::vector<const Event*> ownWork(const View& view, const DocumentRecord& document);
/// Those about sentences that a later version changed or removed.
std::vector<const Event*> outdatedWork(const View& view, const DocumentRecord& document);

/// Notes what the viewer has in sight as they make the decision.
void noteSight(Decision& decision, const View& view, const DocumentRecord& document);

/// The change that makes `decision` the viewer's whole say on the card of its first sentence. Empty if it already is.
/// An approval needs formulas that all parse. It replaces their decision on the sentence as it was before a change.
Result<Change> decide(const View& view, const Glossary& glossary, const DocumentRecord& document, Decision decision);

/// Takes back the viewer's work on a card, leaving the proposals.
Change clearCard(const View& view, const DocumentRecord& document, int sentence);

/// Ends the viewer's blind pass. It names the decisions that stand, as they will once `pending` is committed with it.
Change finish(const View& view, const DocumentRecord& document, Change pending = {});

} // namespace core
