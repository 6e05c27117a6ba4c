#pragma once

#include "core/logic/formula.h"

namespace core::traces {

enum class Connective : quint8 {
    Atom,
    True,
    // One operand.
    Not,
    Eventually,
    Always,
    StrongNext,
    Next,
    Later, ///< So many strong steps at once.
    // Two operands.
    And,
    Or,
    Implies,
    Until,
    WeakUntil,
};

constexpr bool isBinary(Connective connective)
{
    return connective >= Connective::And;
}

/// A formula as the search holds it.
struct Tree {
    Connective connective = Connective::True;
    int number = 0; ///< Of an atom's proposition, or of the steps of Later.
    std::vector<Tree> operands;

    static Tree of(Connective connective, Tree operand);
    static Tree of(Connective connective, Tree left, Tree right);

    /// Its operators and atoms.
    int size() const;
    bool operator==(const Tree&) const = default;
};

/// An equivalent one that is no larger: F a ∨ F b becomes F(a ∨ b), and ¬a ∨ b becomes a → b.
Tree factored(Tree tree);

logic::Formula formulaOf(const Tree& tree, const std::vector<logic::Formula>& propositions);

/// Counts operators and propositions, with a ∧ b ∧ c as two operators.
int sizeOf(const logic::Formula& formula);

} // namespace core::traces
