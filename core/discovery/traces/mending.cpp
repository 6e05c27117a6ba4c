#include "core/discovery/traces/mending.h"

#include "core/base/stablesort.h"
#include "core/discovery/traces/tree.h"
#include "core/reasoning/evaluator.h"

#include <array>

#include <span>

namespace core::traces {
namespace {

using logic::Bound;
using logic::Formula;
using logic::Op;

struct Edit {
    Formula formula;
    int cost = 0; ///< How much of the meaning it is likely to change.
};

enum Cost { Retimed = 1, Exchanged = 2, Wrapped = 3, Dropped = 4, Joined = 5 };

/// A connective can stand in for another of its family.
std::vector<Op> familyOf(Op op)
{
    using enum Op;
    for (std::vector<Op> family : std::initializer_list<std::vector<Op>>{{Always, Eventually},
                                                                         {Historically, Once},
                                                                         {Next, Yesterday},
                                                                         {Until, WeakUntil, Release},
                                                                         {And, Or, Implies, Iff}}) {
        if (std::erase(family, op) > 0) {
            return family;
        }
    }
    return {};
}

class Editor {
public:
    Editor(const Sample& sample, const std::vector<int>& atoms)
    {
        for (const int atom : atoms) {
            m_literals.push_back(sample.propositions[size_t(atom)]);
            m_literals.push_back(Formula::make(Op::Not, {m_literals.back()}));
        }
    }

    /// Of the formula and of all its parts.
    std::vector<Edit> editsOf(const Formula& formula) const
    {
        std::vector<Edit> edits;
        extend(formula, edits);
        if (formula.operands().empty() || isComparison(formula.op())) {
            return edits;
        }
        rebuild(formula, edits);
        retime(formula, edits);
        for (size_t place = 0; place < formula.operands().size(); ++place) {
            for (const Edit& inner : editsOf(formula.operand(place))) {
                std::vector<Formula> operands = formula.operands();
                operands[place] = inner.formula;
                edits.push_back({formula.withOperands(std::move(operands)), inner.cost});
            }
        }
        return edits;
    }

private:
    void extend(const Formula& formula, std::vector<Edit>& edits) const
    {
        for (const Op op : {Op::Always, Op::Eventually, Op::Next}) {
            edits.push_back({Formula::make(op, {formula}), Wrapped});
        }
        if (formula.op() != Op::Not) {
            edits.push_back({Formula::make(Op::Not, {formula}), Dropped});
        }
        for (const Formula& literal : m_literals) {
            for (const Op op : {Op::And, Op::Or, Op::Until}) {
                edits.push_back({Formula::make(op, {formula, literal}), Joined});
            }
            edits.push_back({Formula::make(Op::Implies, {literal, formula}), Joined});
            if (sizeOf(formula) == 1) {
                edits.push_back({literal, Joined});
            }
        }
    }

    static void rebuild(const Formula& formula, std::vector<Edit>& edits)
    {
        const std::vector<Formula>& operands = formula.operands();
        const auto bound = formula.bound() ? std::optional(*formula.bound()) : std::nullopt;
        for (const Op op : familyOf(formula.op())) {
            if (operands.size() <= 2 || op == Op::And || op == Op::Or) {
                edits.push_back({Formula::make(op, operands, bound), Exchanged});
            }
        }
        if (operands.size() == 2) {
            edits.push_back({formula.withOperands({operands[1], operands[0]}), Wrapped});
        }
        for (size_t place = 0; place < operands.size(); ++place) {
            std::vector<Formula> others = operands;
            others.erase(others.begin() + qsizetype(place));
            edits.push_back(operands.size() > 2 ? Edit{formula.withOperands(others), Joined}
                                                : Edit{operands[place], operands.size() == 1 ? Dropped : Joined + 1});
        }
    }

    /// Moves one end of its window, in the unit that it has, or gives it a window.
    static void retime(const Formula& formula, std::vector<Edit>& edits)
    {
        if (!isTemporal(formula.op()) || isStep(formula.op())) {
            return;
        }
        const Formula zero = Formula::number({});
        const Bound bound = formula.bound() ? *formula.bound() : Bound{zero};
        const auto add = [&](Bound changed, int cost) {
            changed.single = false;
            edits.push_back({Formula::make(formula.op(), formula.operands(), changed), cost});
        };
        for (const Formula& end : near(bound.upper.value_or(zero))) {
            add({bound.lower, end, bound.lowerOpen, bound.upperOpen}, bound.upper ? Retimed : Wrapped);
        }
        for (const Formula& end : near(bound.lower)) {
            add({end, bound.upper, bound.lowerOpen, bound.upperOpen}, formula.bound() ? Exchanged : Dropped);
        }
        if (formula.bound()) {
            edits.push_back({Formula::make(formula.op(), formula.operands()), Dropped});
        }
    }

    /// Whole numbers, the nearest first.
    static std::vector<Formula> near(const Formula& end)
    {
        constexpr std::array distances = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 15, 20, 30, 60, 100, 200, 500, 1000};
        std::vector<Formula> numbers;
        for (const int distance : end.op() == Op::Number ? std::span(distances) : std::span<const int>()) {
            const auto whole = qint64(end.quantity().value.toDouble());
            for (const qint64 value : {whole + distance, whole - distance}) {
                if (value >= 0) {
                    numbers.push_back(Formula::number({logic::Rational(value), end.quantity().unit}));
                }
            }
        }
        return numbers;
    }

    std::vector<Formula> m_literals;
};

class Mender {
public:
    Mender(const Sample& sample, const std::vector<int>& distinct, const reasoning::Deadline& deadline)
        : m_sample(sample)
        , m_deadline(deadline)
    {
        for (const int index : distinct) {
            m_cases.push_back({index, sample.traceOf(sample.examples[size_t(index)])});
        }
    }

    std::optional<Formula> byEdits(const Formula& start, const Editor& editor)
    {
        constexpr size_t mostTried = 60'000;
        std::vector<Edit> edits = editor.editsOf(start);
        edits.push_back({start, 0});
        sortStably(edits, [](const Edit& edit) { return edit.cost; });
        std::optional<Edit> best = cheapestOf(edits, std::numeric_limits<int>::max());
        size_t tried = 0;
        for (const Edit& first : best ? std::span<const Edit>() : std::span<const Edit>(edits).subspan(1)) {
            if (tried > mostTried || m_deadline.expired()) {
                break;
            }
            const std::vector<Edit> further = editor.editsOf(first.formula);
            tried += further.size();
            if (const auto second
                = cheapestOf(further, best ? best->cost - first.cost : std::numeric_limits<int>::max())) {
                best = {second->formula, first.cost + second->cost};
            }
        }
        return best ? std::optional(best->formula) : std::nullopt;
    }

    /// (start ∧ condition) ∨ exception, with those of the two that it needs.
    Learnt byLearning(const Formula& start, const std::vector<int>& atoms) const
    {
        std::vector<int> allowed;
        std::vector<int> missedOrBad;
        for (const Case& each : m_cases) {
            const bool holds = holdsOn(start, each).value_or(false);
            if (holds) {
                allowed.push_back(each.example);
            }
            if (!holds || !isGood(each)) {
                missedOrBad.push_back(each.example);
            }
        }
        const Learnt condition = learn(m_sample, allowed, atoms, m_deadline);
        const Learnt exception = learn(m_sample, missedOrBad, atoms, m_deadline);
        const Op needed = condition.formula.op();
        std::vector<Formula> parts;
        if (needed != Op::False) {
            parts.push_back(needed == Op::True ? start : Formula::make(Op::And, {start, condition.formula}));
        }
        if (exception.formula.op() != Op::False) {
            parts.push_back(exception.formula);
        }
        return {Formula::make(Op::Or, parts), condition.separates && exception.separates};
    }

private:
    struct Case {
        int example = 0;
        reasoning::Trace trace;
    };

    bool isGood(const Case& each) const { return m_sample.examples[size_t(each.example)].good; }

    std::optional<bool> holdsOn(const Formula& formula, const Case& each) const
    {
        const auto holds = reasoning::holdsOn(formula, each.trace, m_sample.context, m_deadline);
        return holds ? std::optional(*holds) : std::nullopt;
    }

    std::optional<Edit> cheapestOf(const std::vector<Edit>& edits, int bound)
    {
        std::optional<Edit> best;
        for (const Edit& edit : edits) {
            if (edit.cost >= bound || m_deadline.expired()) {
                continue;
            }
            const auto wrong = std::ranges::find_if(
                m_cases, [&](const Case& each) { return holdsOn(edit.formula, each) != isGood(each); });
            if (wrong == m_cases.end()) {
                best = edit;
                bound = edit.cost;
            } else {
                std::iter_swap(m_cases.begin(), wrong); // It is likely to rule out the next as well.
            }
        }
        return best;
    }

    const Sample& m_sample;
    const reasoning::Deadline& m_deadline;
    std::vector<Case> m_cases;
};

} // namespace

Learnt mend(const Formula& start, const Sample& sample, const std::vector<int>& distinct, const std::vector<int>& atoms,
            const reasoning::Deadline& deadline)
{
    const reasoning::Deadline half = deadline.within(deadline.left() / 2);
    if (const auto edited = Mender(sample, distinct, half).byEdits(start, Editor(sample, atoms))) {
        return {*edited, true};
    }
    return Mender(sample, distinct, deadline).byLearning(start, atoms);
}

} // namespace core::traces
