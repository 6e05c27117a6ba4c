#pragma once

#include "core/reasoning/deadline.h"

#include <functional>
#include <limits>
#include <vector>

namespace core::synthesis {

/// A Boolean function. Two of one Bdds are the same function exactly if they are equal.
enum class Bdd : quint32 { True, False };

constexpr Bdd operator!(Bdd function)
{
    return Bdd(quint32(function) ^ 1);
}

/// A set of kinds of variables, as bits. Quantifiers take all the variables of these kinds.
using Kinds = quint8;

/// What any operation of Bdds may throw. The diagrams stay valid. It never leaves this library.
struct Interruption {
    enum class Cause { Pause, Deadline, Size };
    Cause cause;
};

/// Ordered binary decision diagrams with complement edges, for one thread. Nothing is freed before the whole is.
/// BuDDy has one global table and cannot be stopped, while the window's searches overlap and must end on request.
class Bdds {
public:
    static constexpr size_t mostNodes = size_t(1) << 25;

    /// `kinds` has one bit for each variable, from the top of the order.
    Bdds(std::vector<Kinds> kinds, reasoning::Deadline deadline);

    Bdd variable(int index) { return node(index, Bdd::False, Bdd::True); }
    /// `index` must lie above the variables of both.
    Bdd node(int index, Bdd low, Bdd high);
    /// The first variable. That of a constant is below all.
    int top(Bdd function) const { return at(function).variable; }
    /// With the variable `index`, which is not below top(), fixed.
    Bdd branch(Bdd function, int index, bool value) const;

    Bdd both(Bdd one, Bdd other);
    Bdd either(Bdd one, Bdd other) { return !both(!one, !other); }
    Bdd choice(Bdd condition, Bdd then, Bdd otherwise);
    Bdd same(Bdd one, Bdd other) { return choice(one, other, !other); }
    /// Where both hold for some values of the variables of these kinds.
    Bdd meet(Bdd one, Bdd other, Kinds kinds);
    Bdd some(Bdd function, Kinds kinds) { return meet(function, Bdd::True, kinds); }
    Bdd every(Bdd function, Kinds kinds) { return !some(!function, kinds); }
    /// A function, mostly a smaller one, that agrees with this one wherever `care` holds.
    Bdd simplified(Bdd function, Bdd care);
    /// With `replacement(index)` for each variable. Results are remembered under `name`, which is one replacement's.
    Bdd composed(Bdd function, quint8 name, const std::function<Bdd(int)>& replacement);

    /// Counts a piece of work, as every operation does.
    void work()
    {
        if (++m_work >= m_nextCheck) {
            check();
        }
    }
    /// Asks for a Pause after this much more work.
    void allow(qint64 work);
    void allowAll() { m_limit = std::numeric_limits<qint64>::max(); }

private:
    struct Node {
        quint16 variable;
        Kinds kinds; ///< Of all its variables.
        Bdd low;
        Bdd high; ///< Never a complement.
        quint32 next; ///< In its bucket.
    };
    /// The third part is an operand of choice(), or else names the operation.
    struct Question {
        Bdd one;
        Bdd other;
        quint32 third;

        bool operator==(const Question&) const = default;
    };
    struct Memory {
        Question question;
        Bdd answer;
    };

    const Node& at(Bdd function) const { return m_nodes[quint32(function) >> 1]; }
    template <typename Compute>
    Bdd remembered(const Question& question, const Compute& compute);
    void grow();
    void check();

    std::vector<Kinds> m_kinds;
    reasoning::Deadline m_deadline;
    std::vector<Node> m_nodes;
    std::vector<quint32> m_buckets;
    std::vector<Memory> m_memories;
    qint64 m_work = 0;
    qint64 m_nextCheck = 0;
    qint64 m_limit = std::numeric_limits<qint64>::max();
};

} // namespace core::synthesis
