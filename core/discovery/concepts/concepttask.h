#pragma once

#include "core/discovery/concepts/problem.h"
#include "core/discovery/task.h"

#include <mutex>

namespace core::concepts {

/// How long the reasoner may take over an ontology before the first round, unless the user says otherwise.
constexpr std::chrono::seconds usualReadingTime(120);

/// The question "which concept separates these individuals?", with FaCT++ as its verifier.
class ConceptTask final : public discovery::Task {
public:
    struct List {
        QString source; ///< For errors.
        QString text;
    };

    struct Inputs {
        QString path; ///< Of the ontology.
        List positives;
        List negatives;
        Separation separation = Separation::Entailment;
    };

    /// Reads the inputs, and has the reasoner check that the ontology is consistent within the budget.
    static Result<std::shared_ptr<const ConceptTask>> make(const Inputs& inputs, const reasoning::Budget& budget);

    const Problem& problem() const { return m_problem; }
    /// A sentence if axioms were left out, so that any result rests on a part of the ontology. Otherwise empty.
    QString caveat() const;
    /// How verify() found each example to stand with this candidate. Empty if it has not judged it.
    std::vector<Standing> standingsOf(const QString& candidate) const;

    SpecificationKind kind() const override { return SpecificationKind::Concept; }
    QString contradiction() const override;
    QString prompt() const override;
    QString tidied(const QString& candidate) const override;
    Result<discovery::Check> verify(const QString& candidate, const reasoning::Budget& budget) const override;
    std::unique_ptr<discovery::Proposer> search() const override;
    discovery::Account account(const QString& verified) const override;

private:
    Problem m_problem;
    QString m_fileName;
    QByteArray m_fileHash;
    std::chrono::milliseconds m_reasoningTime{};

    mutable std::mutex m_mutex;
    mutable QHash<QString, std::vector<Standing>> m_judged;
};

} // namespace core::concepts
