#include "core/discovery/concepts/combiner.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <unordered_set>

namespace core::concepts {

namespace {

/// What a missed positive weighs against a stray negative. An operand of `and` should miss few, and one of `or` let few
/// stray.
constexpr std::array weights{1.0, 8.0, 0.125};
constexpr size_t beamWidth = 10;
constexpr size_t givenWidth = 40;
constexpr int mostBeamCost = 30;

} // namespace

/// Keeps the few best terms by each of the weights, no two of which take in the same examples.
class Combiner::Shortlist {
public:
    Shortlist(const Combiner& combiner, size_t width)
        : m_width(width)
        , m_balance(double(combiner.m_positives.size() - combiner.m_positiveCount) / double(combiner.m_positiveCount))
    {
    }

    bool wants(const Term& term) const
    {
        for (size_t way = 0; way < weights.size(); ++way) {
            if (wants(term, way)) {
                return true;
            }
        }
        return false;
    }

    void add(const Term& term)
    {
        for (size_t way = 0; way < weights.size(); ++way) {
            if (wants(term, way)) {
                m_ranks[way].emplace(score(term, way), term);
                if (m_ranks[way].size() > m_width) {
                    m_ranks[way].erase(std::prev(m_ranks[way].end()));
                }
            }
        }
    }

    std::vector<Term> terms() const
    {
        std::vector<Term> all;
        std::unordered_set<size_t> listed;
        for (const auto& ranks : m_ranks) {
            for (const auto& [ignored, term] : ranks) {
                if (listed.insert(fingerprint(term.taken)).second) {
                    all.push_back(term);
                }
            }
        }
        return all;
    }

    /// What earlier terms take in, for those who add to pass over.
    std::unordered_set<size_t> seen;

private:
    double score(const Term& term, size_t way) const { return term.missed * m_balance * weights[way] + term.strays; }

    bool wants(const Term& term, size_t way) const
    {
        return m_ranks[way].size() < m_width || score(term, way) < m_ranks[way].rbegin()->first;
    }

    size_t m_width;
    double m_balance;
    std::array<std::multimap<double, Term>, weights.size()> m_ranks;
};

Combiner::Combiner(size_t exampleCount, size_t positiveCount)
    : m_positives(exampleCount)
    , m_positiveCount(positiveCount)
{
    m_positives.setFrom(positiveCount);
    m_positives = ~m_positives;
}

void Combiner::count(Term& term) const
{
    const int hits = countOf(term.taken & m_positives);
    term.missed = int(m_positiveCount) - hits;
    term.strays = countOf(term.taken) - hits;
}

int Combiner::add(Term term)
{
    if (m_terms.empty() || std::pair(term.faults(), term.cost) < std::pair(best().faults(), best().cost)) {
        m_best = int(m_terms.size());
    }
    m_terms.push_back(std::move(term));
    return int(m_terms.size()) - 1;
}

void Combiner::give(int number, int cost, NodeSet taken)
{
    const auto [known, isNew] = m_costs.try_emplace(fingerprint(taken), cost);
    if ((isNew || cost < known->second) && taken.next(true) < m_positiveCount) {
        known->second = cost;
        Term term{.taken = std::move(taken), .cost = cost, .left = number};
        count(term);
        m_given.push_back(add(std::move(term)));
    }
}

Combiner::Term Combiner::joinedTerm(Op op, int left, int right) const
{
    const Term& first = m_terms[left];
    const Term& second = m_terms[right];
    Term term{op == Op::And ? first.taken & second.taken : first.taken | second.taken,
              first.cost + second.cost + 1,
              0,
              0,
              op,
              left,
              right};
    count(term);
    return term;
}

Expression Combiner::expression(const Term& term, const std::function<Expression(int)>& given) const
{
    if (term.op == Op::Thing) {
        return given(term.left);
    }
    // The cheaper operand reads better in front.
    const auto [first, second]
        = std::minmax(term.left, term.right, [&](int a, int b) { return m_terms[a].cost < m_terms[b].cost; });
    return joined(term.op, {expression(m_terms[first], given), expression(m_terms[second], given)});
}

std::vector<int> Combiner::promising(size_t each) const
{
    Shortlist list(*this, each);
    for (const int term : m_given) {
        list.add(m_terms[term]);
    }
    std::vector<int> numbers;
    for (const Term& term : list.terms()) {
        numbers.push_back(term.left);
    }
    return numbers;
}

void Combiner::offerAll(Shortlist& list, std::span<const int> lefts, std::span<const int> rights) const
{
    const std::span<const quint64> positives = m_positives.words();
    for (const int left : lefts) {
        const Term& first = m_terms[left];
        for (const int right : rights) {
            const Term& second = m_terms[right];
            Term both{.missed = int(m_positiveCount)};
            for (size_t word = 0; word < positives.size(); ++word) {
                const quint64 common = first.taken.words()[word] & second.taken.words()[word];
                both.missed -= (common & positives[word]) != 0 ? std::popcount(common & positives[word]) : 0;
                both.strays += (common & ~positives[word]) != 0 ? std::popcount(common & ~positives[word]) : 0;
            }
            const Term either{.missed = first.missed + second.missed - both.missed,
                              .strays = first.strays + second.strays - both.strays};
            const bool narrows
                = both.strays < std::min(first.strays, second.strays) && both.missed < int(m_positiveCount);
            const bool widens = either.missed < std::min(first.missed, second.missed);
            for (const Op op : {Op::And, Op::Or}) {
                if (op == Op::And ? narrows && list.wants(both) : widens && list.wants(either)) {
                    if (const Term term = joinedTerm(op, left, right);
                        list.seen.insert(fingerprint(term.taken)).second) {
                        list.add(term);
                    }
                }
            }
        }
    }
}

void Combiner::combine(const reasoning::Deadline& deadline)
{
    std::vector<Shortlist> wide(mostBeamCost + 1, Shortlist(*this, givenWidth));
    for (const int term : m_given) {
        if (m_terms[term].cost <= mostBeamCost) {
            wide[m_terms[term].cost].add(m_terms[term]);
        }
    }
    // By cost: the beam, and all that a term of the beam may be joined with.
    std::vector<std::vector<int>> beam(mostBeamCost + 1);
    std::vector<std::vector<int>> partners(mostBeamCost + 1);
    std::unordered_set<size_t> seen;
    for (int cost = 1; cost <= mostBeamCost && (best().faults() > 0 || cost < best().cost) && !deadline.expired();
         ++cost) {
        Shortlist list(*this, beamWidth);
        list.seen = seen;
        for (const Term& term : wide[cost].terms()) {
            partners[cost].push_back(add(term));
            if (list.seen.insert(fingerprint(term.taken)).second) {
                list.add(term);
            }
        }
        for (int part = 1; part < cost - 1; ++part) {
            offerAll(list, beam[part], partners[cost - 1 - part]);
        }
        for (const Term& term : list.terms()) {
            seen.insert(fingerprint(term.taken));
            beam[cost].push_back(add(term));
            if (term.op != Op::Thing) {
                partners[cost].push_back(beam[cost].back());
            }
        }
    }
}

std::optional<std::pair<size_t, size_t>> Combiner::confusion()
{
    for (; m_toldApart < m_positiveCount; ++m_toldApart) {
        NodeSet left = ~m_positives;
        for (size_t at = 0; at < m_given.size() && left.next(true) < left.size(); ++at) {
            if (const NodeSet& taken = m_terms[m_given[at]].taken; taken[m_toldApart]) {
                left &= taken;
            }
        }
        if (left.next(true) < left.size()) {
            return std::pair(m_toldApart, left.next(true));
        }
    }
    return std::nullopt;
}

/// Narrows down to no negative, keeping `seed`, and at each step as many of `wanted` as it can.
std::optional<int> Combiner::conjunctionFor(size_t seed, const NodeSet& wanted, const reasoning::Deadline& deadline)
{
    std::optional<int> conjunction;
    NodeSet hits = wanted;
    NodeSet strays = ~m_positives;
    for (int strayCount = countOf(strays); strayCount > 0; strayCount = countOf(strays)) {
        const double before = std::log(countOf(hits) / double(countOf(hits) + strayCount));
        std::optional<std::pair<double, int>> choice;
        for (const int given : m_given) {
            const Term& term = m_terms[given];
            if (const int left = term.taken[seed] ? countOf(strays & term.taken) : strayCount; left < strayCount) {
                const double kept = countOf(hits & term.taken);
                const double gain = kept * (std::log(kept / (kept + left)) - before) / (term.cost + 4);
                if (!choice || gain > choice->first) {
                    choice = {gain, given};
                }
            }
        }
        if (!choice || deadline.expired()) {
            return std::nullopt;
        }
        hits &= m_terms[choice->second].taken;
        strays &= m_terms[choice->second].taken;
        conjunction = conjunction ? add(joinedTerm(Op::And, *conjunction, choice->second)) : choice->second;
    }
    return conjunction;
}

void Combiner::cover(const reasoning::Deadline& deadline)
{
    std::optional<int> disjunction;
    for (NodeSet wanted = m_positives; wanted.next(true) < wanted.size();) {
        const std::optional<int> conjunction = conjunctionFor(wanted.next(true), wanted, deadline);
        if (!conjunction) {
            return;
        }
        wanted &= ~m_terms[*conjunction].taken;
        disjunction = disjunction ? add(joinedTerm(Op::Or, *disjunction, *conjunction)) : *conjunction;
    }
}

} // namespace core::concepts
