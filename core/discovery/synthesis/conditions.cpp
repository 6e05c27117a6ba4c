#include "core/discovery/synthesis/conditions.h"

#include "core/reasoning/connectives.h"

#include <set>

namespace core::synthesis {
namespace {

using logic::Formula;
using logic::Op;

constexpr qint64 mostSignalsWritten = 4'000'000;

void checkSize(qint64 size)
{
    if (size > mostSignalsWritten) {
        throw Interruption{Interruption::Cause::Size};
    }
}

} // namespace

Formula Conditions::of(Bdd letters)
{
    const Written& condition = written(letters);
    m_total += condition.size;
    checkSize(m_total);
    return condition.formula;
}

const Conditions::Written& Conditions::written(Bdd letters)
{
    const auto known = m_written.find(letters);
    return known != m_written.end() ? known->second : m_written.emplace(letters, write(letters)).first->second;
}

Conditions::Written Conditions::write(Bdd letters)
{
    if (letters <= Bdd::False) {
        return {Formula::constant(letters == Bdd::True), 0};
    }
    const int index = m_bdds.top(letters);
    const Bdd first = m_bdds.variable(index);
    if (letters == first || letters == !first) {
        const Formula& signal = m_automaton.problem().alphabet.rows()[size_t(m_automaton.signalAt(index))].proposition;
        return {letters == first ? signal : reasoning::negationOf(signal)};
    }
    if (const auto halves = split(letters)) {
        return *halves;
    }
    const Bdd high = m_bdds.branch(letters, index, true);
    if (high == !m_bdds.branch(letters, index, false)) {
        return joined(Op::Iff, first, high);
    }
    return joined(Op::Or, m_bdds.both(first, letters), m_bdds.both(!first, letters));
}

/// If every way to one constant passes one node, the function is a conjunction or disjunction of what lies above that
/// node and of the node itself. Written as a sum of products, such a function can be exponentially longer.
std::optional<Conditions::Written> Conditions::split(Bdd letters)
{
    std::set<std::pair<int, Bdd>> frontier{{m_bdds.top(letters), letters}};
    std::set<Bdd> constants;
    while (constants.size() < 2) {
        m_bdds.work();
        const auto [index, node] = frontier.extract(frontier.begin()).value();
        for (const bool value : {false, true}) {
            if (const Bdd next = m_bdds.branch(node, index, value); next <= Bdd::False) {
                constants.insert(next);
            } else {
                frontier.emplace(m_bdds.top(next), next);
            }
        }
        if (frontier.size() == 1 && constants.size() == 1) {
            const Bdd rest = frontier.begin()->second;
            return constants.contains(Bdd::False) ? joined(Op::And, m_bdds.simplified(letters, rest), rest)
                                                  : joined(Op::Or, m_bdds.simplified(letters, !rest), rest);
        }
    }
    return std::nullopt;
}

Conditions::Written Conditions::joined(Op op, Bdd one, Bdd other)
{
    std::vector<Formula> operands;
    qint64 size = 0;
    for (const Bdd half : {one, other}) {
        const Written& part = written(half);
        size += part.size;
        checkSize(size);
        if (op != Op::Iff && part.formula.op() == op) {
            std::ranges::copy(part.formula.operands(), std::back_inserter(operands));
        } else {
            operands.push_back(part.formula);
        }
    }
    return {Formula::make(op, std::move(operands)), size};
}

} // namespace core::synthesis
