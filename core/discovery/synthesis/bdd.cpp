#include "core/discovery/synthesis/bdd.h"

namespace core::synthesis {
namespace {

constexpr size_t firstBuckets = 1 << 11;
constexpr size_t mostMemories = 1 << 20;
constexpr qint64 workBetweenChecks = 4096;

// Above every Bdd. The low byte is left for an argument.
constexpr quint32 bothTag = 1U << 28;
constexpr quint32 meetTag = 2U << 28;
constexpr quint32 simplifiedTag = 3U << 28;
constexpr quint32 composedTag = 4U << 28;

size_t hashOf(Bdd one, Bdd other, quint32 third)
{
    const quint64 mixed = (quint64(one) << 32 | quint64(other)) + third * 0xC2B2AE3D27D4EB4FULL;
    return (mixed ^ mixed >> 29) * 0x9E3779B97F4A7C15ULL >> 32;
}

bool isComplement(Bdd function)
{
    return (quint32(function) & 1) != 0;
}

Bdd negatedIf(Bdd function, bool condition)
{
    return Bdd(quint32(function) ^ quint32(condition));
}

} // namespace

Bdds::Bdds(std::vector<Kinds> kinds, reasoning::Deadline deadline)
    : m_kinds(std::move(kinds))
    , m_deadline(std::move(deadline))
    , m_nodes{{std::numeric_limits<quint16>::max(), 0, Bdd::True, Bdd::True, 0}}
{
    grow();
}

void Bdds::allow(qint64 work)
{
    m_limit = m_work + work;
    m_nextCheck = std::min(m_nextCheck, m_limit);
}

void Bdds::check()
{
    if (m_deadline.expired()) {
        throw Interruption{Interruption::Cause::Deadline};
    }
    if (m_work >= m_limit) {
        throw Interruption{Interruption::Cause::Pause};
    }
    m_nextCheck = std::min(m_work + workBetweenChecks, m_limit);
}

void Bdds::grow()
{
    if (m_nodes.size() >= mostNodes) {
        throw Interruption{Interruption::Cause::Size};
    }
    const size_t size = std::clamp(m_buckets.size() * 4, firstBuckets, mostNodes);
    m_nodes.reserve(size);
    m_buckets.assign(size, 0);
    for (quint32 index = 1; index < m_nodes.size(); ++index) {
        Node& each = m_nodes[index];
        each.next = std::exchange(m_buckets[hashOf(each.low, each.high, each.variable) & (size - 1)], index);
    }
    if (m_memories.size() < mostMemories) {
        m_memories.assign(std::min(size / 2, mostMemories), {});
    }
}

Bdd Bdds::node(int index, Bdd low, Bdd high)
{
    if (low == high) {
        return low;
    }
    const bool complement = isComplement(high);
    low = negatedIf(low, complement);
    high = negatedIf(high, complement);
    if (m_nodes.size() == m_buckets.size()) {
        grow();
    }
    quint32& first = m_buckets[hashOf(low, high, index) & (m_buckets.size() - 1)];
    for (quint32 place = first; place != 0; place = m_nodes[place].next) {
        const Node& known = m_nodes[place];
        if (known.low == low && known.high == high && known.variable == index) {
            return negatedIf(Bdd(place << 1), complement);
        }
    }
    m_nodes.push_back({quint16(index), Kinds(m_kinds[index] | at(low).kinds | at(high).kinds), low, high, first});
    first = quint32(m_nodes.size() - 1);
    return negatedIf(Bdd(first << 1), complement);
}

Bdd Bdds::branch(Bdd function, int index, bool value) const
{
    const Node& first = at(function);
    return first.variable == index ? negatedIf(value ? first.high : first.low, isComplement(function)) : function;
}

template <typename Compute>
Bdd Bdds::remembered(const Question& question, const Compute& compute)
{
    const size_t hash = hashOf(question.one, question.other, question.third);
    if (const Memory& memory = m_memories[hash & (m_memories.size() - 1)]; memory.question == question) {
        return memory.answer;
    }
    work();
    const Bdd answer = compute();
    m_memories[hash & (m_memories.size() - 1)] = {question, answer};
    return answer;
}

Bdd Bdds::both(Bdd one, Bdd other)
{
    if (one > other) {
        std::swap(one, other);
    }
    if (one == Bdd::True || one == other) {
        return other;
    }
    if (one == Bdd::False || one == !other) {
        return Bdd::False;
    }
    return remembered({one, other, bothTag}, [&] {
        const int index = std::min(top(one), top(other));
        const Bdd low = both(branch(one, index, false), branch(other, index, false));
        return node(index, low, both(branch(one, index, true), branch(other, index, true)));
    });
}

Bdd Bdds::choice(Bdd condition, Bdd then, Bdd otherwise)
{
    if (condition <= Bdd::False || then == otherwise) {
        return condition == Bdd::True ? then : otherwise;
    }
    if (then <= Bdd::False) {
        return then == Bdd::True ? either(condition, otherwise) : both(!condition, otherwise);
    }
    if (otherwise <= Bdd::False) {
        return otherwise == Bdd::True ? either(!condition, then) : both(condition, then);
    }
    return remembered({condition, then, quint32(otherwise)}, [&] {
        const int index = std::min({top(condition), top(then), top(otherwise)});
        const auto half = [&](bool value) {
            return choice(branch(condition, index, value), branch(then, index, value), branch(otherwise, index, value));
        };
        const Bdd low = half(false);
        return node(index, low, half(true));
    });
}

Bdd Bdds::meet(Bdd one, Bdd other, Kinds kinds)
{
    if (one > other) {
        std::swap(one, other);
    }
    if (one == Bdd::False || other == Bdd::False || one == !other) {
        return Bdd::False;
    }
    const Kinds present = at(one).kinds | at(other).kinds;
    if ((present & kinds) == 0) {
        return both(one, other);
    }
    if ((one == Bdd::True || one == other) && (present & ~kinds) == 0) {
        return Bdd::True;
    }
    return remembered({one, other, meetTag | kinds}, [&] {
        const int index = std::min(top(one), top(other));
        const auto half
            = [&](bool value) { return meet(branch(one, index, value), branch(other, index, value), kinds); };
        const Bdd low = half(false);
        if ((m_kinds[index] & kinds) == 0) {
            return node(index, low, half(true));
        }
        return low == Bdd::True ? low : either(low, half(true));
    });
}

Bdd Bdds::simplified(Bdd function, Bdd care)
{
    if (function <= Bdd::False || care <= Bdd::False) {
        return function;
    }
    if (function == care || function == !care) {
        return function == care ? Bdd::True : Bdd::False;
    }
    return remembered({function, care, simplifiedTag}, [&] {
        const int index = std::min(top(function), top(care));
        const Bdd lowCare = branch(care, index, false);
        const Bdd highCare = branch(care, index, true);
        if (index < top(function)) {
            return simplified(function, either(lowCare, highCare));
        }
        const auto half
            = [&](bool value) { return simplified(branch(function, index, value), value ? highCare : lowCare); };
        if (lowCare == Bdd::False || highCare == Bdd::False) {
            return half(lowCare == Bdd::False);
        }
        const Bdd low = half(false);
        return node(index, low, half(true));
    });
}

Bdd Bdds::composed(Bdd function, quint8 name, const std::function<Bdd(int)>& replacement)
{
    if (function <= Bdd::False) {
        return function;
    }
    const Bdd plain = negatedIf(function, isComplement(function));
    const Bdd answer = remembered({plain, Bdd::True, composedTag | name}, [&] {
        const Node first = at(plain);
        const Bdd low = composed(first.low, name, replacement);
        const Bdd high = composed(first.high, name, replacement);
        return choice(replacement(first.variable), high, low);
    });
    return negatedIf(answer, isComplement(function));
}

} // namespace core::synthesis
