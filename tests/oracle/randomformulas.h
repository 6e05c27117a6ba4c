#pragma once

#include "core/logic/formula.h"

#include <QRandomGenerator>

namespace oracle {

using core::logic::Formula;

/// Which operators a formula may have beside the connectives and those of the future.
struct Language {
    bool past = false;
    int maxBound = 0; ///< 0 for no bounds.
};

/// The same formulas for the same seed, on every machine.
class RandomFormulas {
public:
    explicit RandomFormulas(quint32 seed)
        : m_random(seed)
    {
    }

    /// From 0 to `limit` - 1.
    int below(int limit) { return m_random.bounded(limit); }

    /// A formula with `size` operators over these propositions.
    Formula formula(int size, const std::vector<Formula>& propositions, Language language);
    /// A few small rules and demands together. Unlike a single random formula, it is often unsatisfiable.
    Formula conjunction(const std::vector<Formula>& propositions, Language language);
    /// A comparison of x, y, x ± y, |x|, min or max with a whole number from -3 to 3, or of x with y.
    Formula comparison();

private:
    std::optional<core::logic::Bound> bound(core::logic::Op op, int maxBound);

    QRandomGenerator m_random;
};

/// The propositions a, b, c and so on.
std::vector<Formula> letters(int count);

} // namespace oracle
