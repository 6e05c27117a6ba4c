#pragma once

#include "core/discovery/task.h"
#include "core/discovery/traces/sample.h"

namespace core::traces {

/// Find a formula that holds on every good trace and on no bad one.
class FormulaTask final : public discovery::Task {
public:
    struct Options {
        std::optional<logic::Formula> start; ///< The formula to fix, whose propositions the sample has.
        bool dropsConflicts = false; ///< A trace that is on both sides is left out, and otherwise ends the loop.
        std::vector<Atom> atoms; ///< What the names mean, where that is known.
        std::vector<Id> documents; ///< See Account::documents.
    };

    /// Without a formula to start from, it needs both good and bad traces.
    static Result<std::shared_ptr<const FormulaTask>> make(Sample sample, Options options);
    FormulaTask(Sample sample, Options options);

    const Sample& sample() const { return m_sample; }
    /// What the names mean: as the options say, and for logs as the project does.
    const std::vector<Atom>& atoms() const { return m_options.atoms; }
    /// The examples that it gets wrong, the shortest first. An error says why it cannot be judged.
    Result<std::vector<int>> wrongOn(const QString& candidate, const discovery::Budget& budget) const;

    SpecificationKind kind() const override { return SpecificationKind::Formula; }
    QString contradiction() const override { return m_contradiction; }
    QString prompt() const override;
    QString tidied(const QString& candidate) const override;
    Result<discovery::Check> verify(const QString& candidate, const discovery::Budget& budget) const override;
    std::unique_ptr<discovery::Proposer> search() const override;
    discovery::Account account(const QString& verified) const override;

private:
    class Search;

    void findConflicts();
    /// What was chosen or left out, as sentences.
    QStringList notes() const;
    Result<Truths> evaluate(const logic::Formula& formula, const discovery::Budget& budget) const;
    QString textOf(const Example& example, qsizetype longest) const;
    QString counterexampleOf(const logic::Formula& formula, int example, qsizetype longest) const;

    Sample m_sample;
    Options m_options;
    std::vector<int> m_firsts; ///< For each example, the first that is the same trace, or -1 if it is left out.
    std::vector<int> m_distinct;
    QString m_contradiction;
};

} // namespace core::traces
