// The findings that take a solver.

#include "core/insight/inspection.h"

#include "core/base/text.h"
#include "core/reasoning/solver.h"
#include "core/reasoning/triggers.h"

namespace core::insight {
namespace {

using namespace logic;
using reasoning::Answer;

/// Shares one budget among several questions.
class Questioner {
public:
    Questioner(Inspection& inspection, reasoning::Budget budget)
        : m_inspection(inspection)
        , m_context(inspection.card.context)
        , m_budget(std::move(budget))
    {
    }

    Check run()
    {
        if (m_budget.stop.stop_requested()) {
            return unknown(reasoning::reasonFor(reasoning::Cause::Cancelled));
        }
        const Formula& formula = m_inspection.formula;
        const reasoning::Classification classification = reasoning::classify(formula, m_context, left());
        switch (classification.verdict) {
        case reasoning::Verdict::Tautology:
            m_inspection.report(Code::Tautology, formula.span(),
                                tr("This is true whatever happens, so it demands nothing."));
            if (!isHuge()) {
                checkTriggers({formula});
            }
            return {Verdict::Tautology};
        case reasoning::Verdict::Unsatisfiable:
            m_inspection.report(Code::Unsatisfiable, formula.span(),
                                tr("This contradicts itself: no behaviour can meet it."));
            return {Verdict::Unsatisfiable};
        case reasoning::Verdict::Contingent: checkContingent(); return {Verdict::Contingent};
        case reasoning::Verdict::Unknown: break;
        }
        return unknown(*classification.reason);
    }

private:
    reasoning::Budget left() const
    {
        using namespace std::chrono;
        const auto spent = duration_cast<milliseconds>(steady_clock::now() - m_start);
        return {std::max(m_budget.time - spent, 0ms), m_budget.stop};
    }

    bool spent() const { return m_budget.stop.stop_requested() || left().time.count() == 0; }

    /// Triggers and atoms cost one question each, and each question is as large as the formula.
    bool isHuge() const
    {
        constexpr size_t mostUses = 200;
        return m_inspection.uses.size() > mostUses;
    }

    bool contradictory(const std::vector<Formula>& conjunction) const
    {
        return !spent() && reasoning::satisfiable(conjunction, m_context, left()).answer == Answer::No;
    }

    Check unknown(const reasoning::Reason& reason)
    {
        const bool clash = reason.cause == reasoning::Cause::TypeClash || reason.cause == reasoning::Cause::UnitClash;
        if (clash && !m_inspection.has(Code::TypeClash) && !m_inspection.has(Code::UnitClash)) {
            m_inspection.report(reason.cause == reasoning::Cause::TypeClash ? Code::TypeClash : Code::UnitClash,
                                reason.span, reason.message);
        }
        return {Verdict::Unknown, reason.message};
    }

    void checkContingent()
    {
        const std::vector<Formula>& all = m_inspection.card.formulas;
        const bool conflict = all.size() > 1 && contradictory(all);
        if (conflict && m_inspection.isFirst
            && std::ranges::none_of(all, [this](const Formula& f) { return contradictory({f}); })) {
            m_inspection.report(Code::Unsatisfiable, m_inspection.formula.span(),
                                tr("The formulas on this card contradict each other: no behaviour can meet them all."));
        }
        if (isHuge()) {
            return;
        }
        checkTriggers(conflict ? std::vector{m_inspection.formula} : all);
        // A dead trigger makes its whole response idle, which needs no second telling.
        if (!m_inspection.has(Code::DeadTrigger)) {
            checkAtoms();
        }
    }

    void checkTriggers(std::vector<Formula> rules)
    {
        const bool alone = rules.size() == 1;
        rules.emplace_back();
        Span dead;
        for (const reasoning::Trigger& trigger : reasoning::triggersOf(m_inspection.formula)) {
            rules.back() = trigger.firing;
            const Span place = trigger.condition.span();
            if (!dead.contains(place.begin) && contradictory(rules)) {
                dead = trigger.response.span();
                const QString form = alone
                    ? tr("%1 can never happen while this formula holds, so what follows it never applies.")
                    : tr("%1 can never happen while the formulas on this card hold, so what follows it never applies.");
                m_inspection.report(Code::DeadTrigger, place, form.arg(m_inspection.at(place)));
            }
        }
    }

    void checkAtoms()
    {
        const Formula& formula = m_inspection.formula;
        const std::vector<Formula> propositions = reasoning::propositionsOf(formula);
        // The only atom of a contingent formula has an effect.
        for (size_t i = 0; propositions.size() > 1 && i < propositions.size() && !spent(); ++i) {
            if (reasoning::hasEffect(formula, propositions[i], m_context, left()).answer == Answer::No) {
                m_inspection.report(Code::IdleAtom, propositions[i].span(),
                                    tr("%1 has no effect: the formula means the same whether or not it holds.")
                                        .arg(print(propositions[i])));
            }
        }
    }

    Inspection& m_inspection;
    const Context& m_context;
    reasoning::Budget m_budget;
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
};

} // namespace

Check checkLogic(Inspection& inspection, const reasoning::Budget& budget)
{
    return Questioner(inspection, budget).run();
}

} // namespace core::insight
