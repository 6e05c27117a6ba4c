#pragma once

#include "core/insight/clause.h"
#include "core/insight/reading.h"
#include "core/insight/words.h"

namespace core::insight {

enum class Grammar { English, Translated };

/// Reads what holds no logic: atoms, terms and bounds. It must not outlive its arguments.
class ValueReader {
public:
    ValueReader(const Meanings& meanings, const logic::TimeSettings& time, Grammar grammar);

    /// An atom in English.
    Clause clause(const logic::Formula& atom) const;

    /// In English, "h is from 0 to 30 m" for 0 ≤ h ≤ 30m. Empty for any other chain.
    QString range(const logic::Formula& chain) const;

    /// A name's meaning as the subject of a clause. A translation quotes it, since it cannot be inflected.
    QString noun(const QString& name) const;

    /// What a comparison compares, and with what.
    std::pair<QString, QString> sides(const logic::Formula& comparison) const;

    /// The time that a unary temporal operator or a lasting formula speaks of: "at the next step", "eventually".
    QString when(const logic::Formula& formula) const;
    /// The steps that a temporal operator looks at: "from then on", "for the last 5 s".
    QString everyStep(const logic::Formula& formula) const;
    /// One of them: "eventually", "at some step within 5 s".
    QString someStep(const logic::Formula& formula) const;

    /// "within 5 s", "exactly 2 s earlier".
    QString window(const logic::Bound& bound, bool past) const;

private:
    Measured meaningOf(const QString& name) const;
    Clause comparison(const logic::Formula& formula) const;
    QString duration(const logic::Formula& end) const;
    /// A side of a comparison. A bare number takes the unit from the meaning of the other side.
    QString side(const logic::Formula& formula, const logic::Formula& other) const;
    QString terms(const logic::Formula& formula) const;
    QString part(const logic::Formula& formula) const;
    QString term(const logic::Formula& formula) const;

    const Meanings& m_meanings;
    const logic::TimeSettings& m_time;
    Grammar m_grammar;
};

} // namespace core::insight
