#pragma once

#include "core/dialects/dialect.h"

namespace core::dialects {

/// A number in the tool's syntax.
Text numberText(const Dialect& dialect, logic::Rational number);

/// Writes one comparison of numbers without units. Each variable is in the unit that the glossary gives it, or else in
/// base units, and the other numbers are converted exactly, by the solver's rules.
Result<Text> numericComparison(const Dialect& dialect, const logic::Formula& comparison,
                               const std::function<Symbol&(const logic::Formula& name)>& symbolOf);

/// A constant's value, if the tool can declare it by name: a decimal that is not negative.
std::optional<logic::Rational> declarableValue(const logic::Entry& entry);

} // namespace core::dialects
