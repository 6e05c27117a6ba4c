#pragma once

// Turns one clause into a formula with no temporal operator.

#include "core/base/specification.h"
#include "core/drafting/phrase.h"

namespace core::drafting {

/// A clause as a plain statement in the present: "the pump shall not run" is the denial of "the pump runs".
struct Clause {
    QString statement;
    bool denied = false;
    bool isState = false; ///< It says how things are or stay, not what happens.
};

Clause clauseOf(const Phrase& phrase);

/// Whether it has a subject and a finite verb, as far as wording tells.
bool isStatement(const Phrase& phrase);

/// A time in a clause, such as "within 2 seconds".
struct Timing {
    Phrase rest; ///< The clause without it.
    QString preposition; ///< "within", "for", "after" or "every".
    QString amount; ///< As a bound writes it: "2s".
};

std::optional<Timing> timingOf(const Phrase& phrase);

/// The atoms of one sentence.
class Vocabulary {
public:
    /// A comparison or an atom, with the clause's denial.
    QString formulaFor(const Clause& clause);
    /// The atom with this meaning, named after `gist`.
    QString atomFor(const QString& meaning, const QString& gist);

    const std::vector<Atom>& atoms() const { return m_atoms; }
    /// False once a clause had no word to name it by, or held a condition that was not taken apart.
    bool isComplete() const { return m_complete; }

private:
    std::optional<QString> comparisonFor(const Clause& clause);

    std::vector<Atom> m_atoms;
    bool m_complete = true;
};

} // namespace core::drafting
