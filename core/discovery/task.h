#pragma once

#include "core/base/result.h"
#include "core/base/specification.h"
#include "core/llm/loop.h"
#include "core/project/id.h"
#include "core/reasoning/budget.h"

#include <memory>

namespace core::discovery {

using reasoning::Budget;

/// What the verifier makes of a candidate.
struct Check {
    int faults = 0; ///< How many examples it gets wrong. 0 means verified, and nothing else does.
    QString feedback; ///< One counterexample in full, for the proposer and the user alike.
    QStringList wrong; ///< A short line for each example that it gets wrong. It may be cut short.

    static Check malformed(const QString& why) { return {Assessment::malformed, why}; }
    /// The verifier ran out of time on this candidate, and may do better on another.
    static Check undecided(const QString& why) { return {Assessment::malformed - 1, why}; }
    bool isUndecided() const { return faults == Assessment::malformed - 1; }
    bool isJudged() const { return faults < Assessment::malformed - 1; }
};

struct Round {
    QString candidate; ///< As Task::tidied() spells it.
    Check check;
    QString proposer; ///< Its Proposer::name().
    bool repeated = false;
    qint64 tokens = 0;
    QString reply; ///< All that a model wrote.
    QString storedProposer; ///< The name in English.
};

/// A proposer's turn.
struct Offer {
    enum class Kind {
        Candidate,
        Claim, ///< It says that there is no answer, and has no proof.
        Proof, ///< There is no answer. Only a built-in search may say so.
        Spent, ///< It has nothing more to offer.
        Waiting, ///< It is a person's turn.
    };
    Kind kind = Kind::Candidate;
    QString text; ///< The candidate, or else a sentence that says why there is none.
    qint64 tokens = 0;
    QString reply;
};

class Proposer {
public:
    virtual ~Proposer() = default;

    /// Such as "the built-in search".
    virtual QString name() const;
    /// `rounds` are those so far. A search whose budget ends offers the best that it has, or else is Spent.
    virtual Result<Offer> propose(const std::vector<Round>& rounds, const Budget& budget) = 0;
};

/// A verified candidate, as a project keeps it. It is in English, so that every copy words one result alike.
struct Account {
    QString name; ///< For the document, such as "Concept for Aunt".
    QString claim; ///< The one sentence that reviewers decide on: what the result does.
    QStringList grounds; ///< A paragraph each: the inputs, how it was verified, and what it does not cover.
    Specification specification; ///< With no sentences.
    QByteArray inputs; ///< Text from which the task can be posed again: the examples, or files' names and hashes.
    std::vector<Id> documents; ///< Those whose reviews it draws on. It cannot be saved while one is in a blind pass.
};

/// One question for the loop, with its verifier. It never changes, and is used from any thread.
class Task {
public:
    virtual ~Task() = default;

    virtual SpecificationKind kind() const = 0;
    /// A sentence that says why there can be no answer, where that shows at once. Otherwise empty.
    virtual QString contradiction() const { return {}; }
    /// The question and the syntax of a candidate, for a model. The loop adds how to set out a reply.
    virtual QString prompt() const = 0;
    /// The one spelling by which a repeat is noticed. What cannot be read stays as it is.
    virtual QString tidied(const QString& candidate) const { return candidate; }
    /// An error ends the loop. It is for a verifier that is broken, and never for a bad candidate.
    virtual Result<Check> verify(const QString& candidate, const Budget& budget) const = 0;
    /// A new built-in search, which this task outlives.
    virtual std::unique_ptr<Proposer> search() const = 0;
    virtual Account account(const QString& verified) const = 0;
};

} // namespace core::discovery
