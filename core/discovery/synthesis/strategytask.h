#pragma once

#include "core/discovery/synthesis/problem.h"
#include "core/discovery/task.h"

namespace core::synthesis {

/// Asks for a transducer that wins. Its faults are the admissible sequences on which it loses.
class StrategyTask final : public discovery::Task {
public:
    static Result<std::shared_ptr<const StrategyTask>> make(const Statement& statement,
                                                            const std::stop_token& stop = {});
    StrategyTask(Problem problem, std::vector<Id> documents);

    const Problem& problem() const { return m_problem; }

    SpecificationKind kind() const override { return SpecificationKind::Strategy; }
    QString prompt() const override;
    QString tidied(const QString& candidate) const override;
    Result<discovery::Check> verify(const QString& candidate, const reasoning::Budget& budget) const override;
    std::unique_ptr<discovery::Proposer> search() const override;
    discovery::Account account(const QString& verified) const override;

private:
    Problem m_problem;
    std::vector<Id> m_documents;
};

} // namespace core::synthesis
