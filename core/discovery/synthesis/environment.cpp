#include "core/discovery/synthesis/environment.h"

namespace core::synthesis {

Environment::Environment(Automaton& automaton, std::span<const Play> sequences)
    : m_automaton(automaton)
    , m_sequences(sequences)
{
    std::vector<Place> places(sequences.size());
    for (quint32 sequence = 0; sequence < places.size(); ++sequence) {
        places[sequence].sequence = sequence;
    }
    m_positions.intern(places);
}

const Environment::Fork& Environment::forkAt(int position)
{
    if (const auto known = m_forks.find(position); known != m_forks.end()) {
        return known->second;
    }
    std::map<Bdd, std::vector<Place>> branches;
    for (const Place& place : m_positions[position]) {
        const Play& sequence = m_sequences[place.sequence];
        branches[m_automaton.valuesOf(sequence.steps[place.step], inputKind)].push_back(
            {place.sequence, quint32(sequence.after(place.step))});
    }
    Fork fork;
    for (const auto& [inputs, places] : branches) {
        fork.inputs = m_automaton.bdds().either(fork.inputs, inputs);
        fork.positions[inputs] = m_positions.intern(places);
    }
    return m_forks[position] = std::move(fork);
}

Bdd Environment::inputsAt(int position)
{
    return isFree() ? m_automaton.possible(Side::Inputs) : forkAt(position).inputs;
}

Environment::Branch Environment::follow(int position, Bdd letter)
{
    if (isFree()) {
        return {Bdd::True, 0};
    }
    const Bdd inputs = m_automaton.bdds().some(letter, outputKind);
    return {inputs, forkAt(position).positions.at(inputs)};
}

} // namespace core::synthesis
