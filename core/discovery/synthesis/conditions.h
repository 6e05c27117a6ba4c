#pragma once

#include "core/discovery/synthesis/automaton.h"

#include <unordered_map>

namespace core::synthesis {

/// Writes sets of letters as formulas that people can read.
class Conditions {
public:
    explicit Conditions(Automaton& automaton)
        : m_automaton(automaton)
        , m_bdds(automaton.bdds())
    {
    }

    /// Throws an Interruption once all that it has written is too long.
    logic::Formula of(Bdd letters);

private:
    struct Written {
        logic::Formula formula;
        qint64 size = 1;
    };

    const Written& written(Bdd letters);
    Written write(Bdd letters);
    std::optional<Written> split(Bdd letters);
    Written joined(logic::Op op, Bdd one, Bdd other);

    Automaton& m_automaton;
    Bdds& m_bdds;
    std::unordered_map<Bdd, Written> m_written;
    qint64 m_total = 0;
};

} // namespace core::synthesis
