#pragma once

#include "core/logic/formula.h"

namespace core::logic {

/// How tightly an operator holds its operands, loosest first.
enum class Binding { Iff, Implies, Or, And, Until, Unary, Comparison, Sum, Product, Sign, Atom };

Binding bindingOf(Op op);

/// The canonical spelling, such as "∧", "G" or "min". Empty for what is no operator.
QStringView symbolOf(Op op);

/// The temporal operator that a capital letter can stand for.
std::optional<Op> operatorOfLetter(QChar letter);

/// The operator or constant that a word such as "U", "until" or "max" can stand for.
std::optional<Op> operatorOfWord(QStringView word);

} // namespace core::logic
