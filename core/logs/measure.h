#pragma once

#include "core/logs/term.h"

namespace core::logs {

/// A term with the unit that its values are in.
struct Measure {
    Term term;
    std::optional<logic::Unit> unit; ///< Nothing for a bare number, which takes the unit of what it meets.
    const Column* strange = nullptr; ///< One that it rests on and whose unit is not known, so it may meet no unit.
};

/// Nothing for empty text.
std::optional<logic::Unit> unitNamed(const QString& text);

/// The same quantity in another unit. Unlike the solver, it also converts angles and temperatures.
/// Nothing if the units measure different things.
std::optional<Measure> converted(Measure measure, const logic::Unit& unit);

/// Brings two values that are added or compared into one unit. False if there is none.
bool unify(Measure& left, Measure& right);

/// Applies an operator of two operands. Nothing if their units do not fit it.
std::optional<Measure> combined(logic::Op op, Measure left, Measure right);

} // namespace core::logs
