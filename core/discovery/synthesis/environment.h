#pragma once

#include "core/discovery/synthesis/automaton.h"

#include <map>
#include <unordered_map>

namespace core::synthesis {

/// What the environment may do next. A position stands for the admissible sequences that agree with the inputs so far,
/// and how far each has come. The first is 0, which is the only one of a free environment.
class Environment {
public:
    /// With no sequences it is free. They must outlive it.
    Environment(Automaton& automaton, std::span<const Play> sequences);

    bool isFree() const { return m_sequences.empty(); }
    Bdd inputsAt(int position);

    struct Branch {
        Bdd inputs; ///< All that lead there.
        int position;
    };
    /// For a letter whose inputs are allowed.
    Branch follow(int position, Bdd letter);

private:
    struct Place {
        quint32 sequence;
        quint32 step;

        bool operator==(const Place&) const = default;
    };
    struct Fork {
        Bdd inputs = Bdd::False;
        std::map<Bdd, int> positions;
    };

    const Fork& forkAt(int position);

    Automaton& m_automaton;
    std::span<const Play> m_sequences;
    reasoning::Interner<Place> m_positions;
    std::unordered_map<int, Fork> m_forks;
};

} // namespace core::synthesis
