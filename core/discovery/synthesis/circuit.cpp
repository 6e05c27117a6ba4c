#include "core/discovery/synthesis/circuit.h"

#include "core/base/text.h"
#include "core/discovery/synthesis/syntax.h"
#include "core/reasoning/semantics.h"

namespace core::synthesis {

using namespace reasoning;

class Circuit::Algebra {
public:
    using Value = Ref;

    Algebra(Circuit& circuit, const Alphabet& alphabet)
        : m_circuit(circuit)
        , m_alphabet(alphabet)
    {
    }

    static Ref truth() { return trueRef; }
    static Ref negation(Ref value) { return !value; }
    static bool ends() { return true; }
    Ref conjunction(const std::vector<Ref>& values) { return m_circuit.all(values); }
    Result<Ref, Reason> proposition(const logic::Formula& formula) const
    {
        return signal(*m_alphabet.find(formula, Side::Both));
    }

    Ref until(Direction direction, Ref hold, Ref goal, int first, int last)
    {
        const bool isFuture = direction == Direction::Future;
        const auto further = [&](Ref then) {
            return conjunction({hold, m_circuit.temporal(isFuture ? Kind::Next : Kind::Previous, {then})});
        };
        if ((last == unlimited ? first : last) > mostTemporalNodes) {
            m_isTooLarge = true;
            return {};
        }
        // Either form lets plain logic see that a nearer deadline makes a further one idle.
        Ref value = goal;
        if (last == unlimited) {
            value = m_circuit.temporal(isFuture ? Kind::Until : Kind::Since, {hold, goal});
        } else if (isFuture) {
            std::vector<Ref> misses{!goal};
            for (int step = first; step < last; ++step) {
                misses.push_back(!further(!misses.back()));
            }
            value = !conjunction(misses);
        } else {
            for (int step = first; step < last; ++step) {
                value = !conjunction({!goal, !further(value)});
            }
        }
        for (int step = 0; step < first; ++step) {
            value = further(value);
        }
        return value;
    }

    Ref between(Ref least, Ref /*most*/, const Unbound<Ref>& /*origin*/)
    {
        m_isUnbound = true;
        return least;
    }

    std::optional<Reason> failure() const
    {
        if (m_isUnbound) {
            return Reason{Cause::UnboundParameter, tr("A bound has a parameter without a value.")};
        }
        if (m_isTooLarge || m_circuit.m_temporalCount > mostTemporalNodes) {
            return Reason{
                Cause::TooLarge,
                tr("A formula may have %L1 temporal operators at most, and each step of a bound counts as one.")
                    .arg(mostTemporalNodes)};
        }
        return std::nullopt;
    }

private:
    Circuit& m_circuit;
    const Alphabet& m_alphabet;
    bool m_isUnbound = false;
    bool m_isTooLarge = false;
};

Circuit::Circuit(int signalCount)
{
    m_nodes.intern({}, qint64(Kind::True));
    for (qint64 index = 0; index < signalCount; ++index) {
        m_nodes.intern({}, index << 3 | qint64(Kind::Signal));
    }
}

Result<Ref> Circuit::add(const logic::Formula& formula, const Alphabet& alphabet, const logic::Context& context)
{
    Algebra algebra(*this, alphabet);
    const auto ref = Semantics(algebra, context).interpret(formula);
    if (const auto reason = ref ? algebra.failure() : ref.error()) {
        return refusal(reason->message);
    }
    return *ref;
}

Ref Circuit::all(const std::vector<Ref>& conjuncts)
{
    std::vector<Ref> flat;
    for (const Ref conjunct : conjuncts) {
        if (kind(conjunct) == Kind::And && !conjunct.negated()) {
            std::ranges::copy(operands(conjunct), std::back_inserter(flat));
        } else if (conjunct == falseRef) {
            return falseRef;
        } else if (conjunct != trueRef) {
            flat.push_back(conjunct);
        }
    }
    std::ranges::sort(flat);
    flat.erase(std::unique(flat.begin(), flat.end()), flat.end());
    if (flat.size() < 2) {
        return flat.empty() ? trueRef : flat.front();
    }
    return Ref(m_nodes.intern(flat, qint64(Kind::And)));
}

Ref Circuit::temporal(Kind kind, std::initializer_list<Ref> operands)
{
    const Ref goal = *std::rbegin(operands);
    if (goal == falseRef || (goal == trueRef && operands.size() == 2)) {
        return goal;
    }
    const int known = size();
    const Ref ref(m_nodes.intern(operands, qint64(kind)));
    m_temporalCount += size() - known;
    return ref;
}

bool Circuit::isAboutTheEnd(Ref ref) const
{
    const auto isEventually = [this](Ref each) { return kind(each) == Kind::Until && operands(each)[0] == trueRef; };
    return isEventually(ref) && operands(ref)[1].negated() && isEventually(operands(ref)[1]);
}

} // namespace core::synthesis
