#pragma once

#include "core/reasoning/sat.h"
#include "core/reasoning/theory.h"

namespace core::reasoning {

/// A slot is due at each step from `first` to `last`, counted from the current one.
struct Duty {
    int slot;
    int first;
    int last;

    auto operator<=>(const Duty&) const = default;
};

/// One step of a formula as a SAT problem.
///
/// A state of the search is a set of duties. The slots that are due now are assumed; a model gives a letter and raises
/// flags, which lay duties on the steps to come. Fewer duties are always easier, for past operators too: there a duty
/// bars an operator from being relied on. The SAT solver never sees how long a duty lasts.
class Encoding {
public:
    struct Slot {
        int literal = 0;
        int next = 0; ///< The flag that makes it due at the next step alone.
        int keep = -1; ///< If there is one, the slot's duties lapse unless this flag is raised.
        int promise = -1; ///< For an until without a bound: the flag that puts it off.
    };

    struct Flag {
        int literal = 0;
        std::optional<Duty> duty; ///< Counted from the next step.
        bool isPromise = false; ///< No trace may raise it at every step.
    };

    struct Move {
        Letter letter;
        std::vector<int> flags; ///< In order.
    };

    Encoding(const Graph& graph, Theory& theory, Ref root, const Deadline& deadline);

    const std::vector<Slot>& allSlots() const { return m_slots; }
    const std::vector<Flag>& allFlags() const { return m_flags; }
    const std::vector<Duty>& initialDuties() const { return m_initial; }
    Sat& sat() { return m_sat; }

    /// The literals of these slots, to be assumed.
    std::vector<int> literalsOf(std::span<const int> due) const;
    /// As Sat::solve(), with letters that arithmetic allows.
    Answer solve(std::span<const int> assumptions, std::span<const int> constraint = {});
    /// After Yes: the model, with only the flags that the slots in `due` really need.
    Move move(std::span<const int> due) const;
    /// After Unknown.
    Cause cause() const { return m_deadline.expired() ? m_deadline.cause() : Cause::TooLarge; }

private:
    struct Variable {
        std::vector<int> needs; ///< The clauses that it implies, each ended by 0.
        int flag = -1;
        bool temporal = false; ///< Whether it may need a flag.
    };

    int newVariable(bool temporal);
    int newFlag(std::optional<Duty> duty = {});
    int newSlot(int literal);
    int literalOf(int flag) const { return m_flags[flag].literal; }
    int holds(Ref ref);
    int slotOf(Ref ref);
    int schedule(int slot, int first, int last);
    void require(int variable, std::span<const int> clause);
    void require(int variable, std::initializer_list<int> clause) { require(variable, std::span(clause)); }

    void start(Ref root);
    void define(Ref ref);
    void defineAnd(Ref ref);
    void defineUntil(Ref ref);
    void defineRelease(Ref ref);
    void definePrevious(Ref ref);
    void defineSince(Ref ref);
    void defineTriggered(Ref ref);
    void forbid(const std::vector<Ref>& conflict);
    Letter letter() const;

    const Graph& m_graph;
    Theory& m_theory;
    Deadline m_deadline;
    Sat m_sat;
    std::vector<Variable> m_variables;
    int m_true = 0;
    std::vector<int> m_atoms; ///< By place in a letter; 0 where the atom does not occur.
    std::vector<int> m_literals; ///< By Ref::index(); 0 until asked for.
    std::vector<int> m_slotOf; ///< By Ref::index(); -1 until asked for.
    std::vector<Ref> m_undefined;
    std::vector<Slot> m_slots;
    std::vector<Flag> m_flags;
    std::vector<Duty> m_initial;
};

} // namespace core::reasoning
