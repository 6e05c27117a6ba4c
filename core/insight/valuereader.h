#pragma once

#include "core/insight/clause.h"
#include "core/insight/reading.h"
#include "core/insight/words.h"

namespace core::insight {

/// Reads what holds no logic: atoms, terms and bounds. It must not outlive its arguments.
class ValueReader {
public:
    ValueReader(const Meanings& meanings, const logic::TimeSettings& time);

    /// A name, or a comparison other than a chain.
    Clause clause(const logic::Formula& atom) const;

    /// "h is from 0 to 30 m", for 0 ≤ h ≤ 30m. Empty for any other chain.
    QString range(const logic::Formula& chain) const;

    /// "within 5 s", "exactly 2 s earlier".
    QString window(const logic::Bound& bound, bool past) const;

    /// "for the next 5 s", "at every step 1 s to 2 s earlier".
    QString throughout(const logic::Bound& bound, bool past) const;

private:
    Measured meaningOf(const QString& name) const;
    QString noun(const QString& name) const;
    Clause comparison(const logic::Formula& formula) const;
    QString duration(const logic::Formula& end) const;
    /// A side of a comparison. A bare number takes the unit from the meaning of the other side.
    QString side(const logic::Formula& formula, const logic::Formula& other) const;
    QString terms(const logic::Formula& formula) const;
    QString part(const logic::Formula& formula) const;
    QString term(const logic::Formula& formula) const;

    const Meanings& m_meanings;
    const logic::TimeSettings& m_time;
};

} // namespace core::insight
