#pragma once

#include "core/logic/formula.h"
#include "core/logic/glossary.h"

namespace core::insight {

/// One place where a formula uses a name.
struct Use {
    enum class Role {
        Proposition, ///< Alone, or equated with true or false.
        Number, ///< Ordered, calculated with, or equated with a number.
        Time, ///< In a bound.
        Enumeration, ///< Equated with a quoted value.
        Equated, ///< Equated with another name, which says nothing about the kind of either.
    };

    logic::Formula name;
    Role role = Role::Proposition;
    logic::Formula other; ///< The other side, if the name is one side of a comparison.
    bool onTheRight = false;
};

/// In the order of the text. The subject of x ∈ {a, b} is used once for each member.
std::vector<Use> usesIn(const logic::Formula& formula);

/// The comparisons of two terms, with x ∈ {a, b} as x = a and x = b.
std::vector<logic::Formula> relationsIn(const logic::Formula& formula);

/// suggestedEntry(), from the uses of that one name.
logic::Entry entryForUses(const QString& name, const QString& meaning, const std::vector<Use>& uses,
                          const logic::Context& context);

} // namespace core::insight
