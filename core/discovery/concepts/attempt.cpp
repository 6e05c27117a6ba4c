#include "core/discovery/concepts/attempt.h"

#include "core/discovery/concepts/combiner.h"
#include "core/discovery/concepts/contrast.h"
#include "core/discovery/concepts/survey.h"

namespace core::concepts {

namespace {

using reasoning::Deadline;

/// In units of Pool::work(): for building all concepts of a size.
constexpr qint64 mostWork = 1'500'000'000;
/// Once a concept separates, a smaller one is sought for this much work, times the square of its cost. A large one is
/// likely to fit by chance.
constexpr qint64 workToShrink = 100'000;
constexpr int sharpeningRounds = 8;
/// Above this cost a concept that separates is still worth sharpening.
constexpr int largeCost = 12;

class Search {
public:
    Search(const Problem& problem, const Valuation& valuation, const std::unordered_set<size_t>& barred)
        : m_problem(problem)
        , m_valuation(valuation)
        , m_barred(barred)
        , m_pool(problem.ontology, valuation, atomsOf(problem))
        , m_combiner(problem.examples.size(), problem.positiveCount)
    {
    }

    Attempt run(const Deadline& deadline)
    {
        enumerate(deadline.within(deadline.left() * 2 / 5));
        sharpen(deadline.within(deadline.left() / 2));
        if (!separates()) {
            cover(deadline.within(deadline.left() * 3 / 4));
        }
        Expression whole
            = m_combiner.expression(m_combiner.best(), [&](int entry) { return m_pool.expression(entry); });
        flatten(whole);
        int faults = m_combiner.best().faults();
        prune(whole, whole, faults, deadline);
        return {whole, faults};
    }

private:
    bool separates() const { return m_combiner.best().faults() == 0; }
    int nodeOf(size_t example) const { return m_valuation.facts().representatives[m_problem.examples[example]]; }

    /// Under strong separation a negative counts as taken in until it is certainly out.
    NodeSet taken(const Valuation::Extent& extent) const
    {
        NodeSet examples(m_problem.examples.size());
        for (size_t example = 0; example < examples.size(); ++example) {
            const bool mustBeOut = m_problem.separation == Separation::Strong && !m_problem.isPositive(example);
            if (mustBeOut ? m_valuation.isPossible(extent, nodeOf(example))
                          : m_valuation.isCertain(extent, nodeOf(example))) {
                insert(examples, example);
            }
        }
        return examples;
    }

    int faultsOf(const Expression& expression) const
    {
        NodeSet negatives(m_problem.examples.size());
        negatives.setFrom(m_problem.positiveCount);
        const NodeSet in = taken(m_valuation.of(expression));
        return countOf(in & negatives) + countOf(~(in | negatives));
    }

    /// Hands the pool's new entries to the combiner, which makes its own junctions. Whether there were any.
    bool handOver()
    {
        const int before = m_handed;
        for (; m_handed < m_pool.size(); ++m_handed) {
            const Pool::Entry& entry = m_pool[m_handed];
            if (m_handed == Pool::thing || (!entry.isJunction() && !m_barred.contains(entry.key))) {
                m_combiner.give(m_handed, entry.cost, taken(entry.extent));
            }
        }
        return m_handed > before;
    }

    void enumerate(const Deadline& deadline)
    {
        qint64 allowed = mostWork;
        for (int cost = 1;; ++cost) {
            const bool hasMore = m_pool.grow(cost, allowed, deadline);
            if (handOver()) {
                m_combiner.combine(deadline);
            }
            const qint64 best = m_combiner.best().cost;
            allowed = separates() ? std::min(mostWork, workToShrink * best * best) : mostWork;
            if (!hasMore || m_pool.work() >= allowed || (separates() && best <= cost + 1)) {
                return;
            }
        }
    }

    /// Makes the most promising restrictions more exact, one joined concept at a time.
    void sharpen(const Deadline& deadline)
    {
        std::unordered_set<int> varied;
        for (int round = 0; round < sharpeningRounds && (!separates() || m_combiner.best().cost > largeCost); ++round) {
            std::vector<int> entries = m_combiner.promising(4);
            std::erase_if(entries, [&](int entry) { return !varied.insert(entry).second; });
            m_pool.vary(entries, deadline);
            if (!handOver()) {
                return;
            }
            m_combiner.combine(deadline);
        }
    }

    /// The last resort: tells each positive from each negative, at whatever size.
    void cover(const Deadline& deadline)
    {
        Contrast contrast(m_pool, m_valuation, deadline);
        for (auto pair = m_combiner.confusion(); pair;) {
            const bool isTold = contrast.between(nodeOf(pair->first), nodeOf(pair->second)) && handOver();
            if (const auto next = m_combiner.confusion(); isTold && next != pair) {
                pair = next;
            } else {
                return;
            }
        }
        m_combiner.combine(deadline.within(deadline.left() / 2));
        if (!separates()) {
            m_combiner.cover(deadline);
        }
    }

    static void flatten(Expression& junction)
    {
        if (junction.op != Op::And && junction.op != Op::Or) {
            return;
        }
        for (Expression& operand : std::exchange(junction.operands, {})) {
            flatten(operand);
            if (operand.op == junction.op) {
                std::ranges::move(operand.operands, std::back_inserter(junction.operands));
            } else {
                junction.operands.push_back(std::move(operand));
            }
        }
    }

    /// Drops each operand in `part` that `whole` does as well without.
    void prune(Expression& part, const Expression& whole, int& faults, const Deadline& deadline) const
    {
        if (part.hasRole() && part.role.isData()) {
            return;
        }
        std::vector<Expression>& operands = part.operands;
        for (auto at = std::ssize(operands) - 1; at >= 0 && operands.size() > 1 && !deadline.expired(); --at) {
            Expression dropped = std::move(operands[at]);
            operands.erase(operands.begin() + at);
            if (const int without = faultsOf(whole); without <= faults && !m_barred.contains(keyOf(whole))) {
                faults = without;
            } else {
                operands.insert(operands.begin() + at, std::move(dropped));
            }
        }
        for (Expression& operand : operands) {
            prune(operand, whole, faults, deadline);
        }
        if (part.op == Op::And || part.op == Op::Or) {
            part = joined(part.op, std::move(operands));
        }
    }

    const Problem& m_problem;
    const Valuation& m_valuation;
    const std::unordered_set<size_t>& m_barred;
    Pool m_pool;
    Combiner m_combiner;
    int m_handed = 0;
};

} // namespace

Attempt attempt(const Problem& problem, const Valuation& valuation, const std::unordered_set<size_t>& barred,
                const Deadline& deadline)
{
    return Search(problem, valuation, barred).run(deadline);
}

} // namespace core::concepts
