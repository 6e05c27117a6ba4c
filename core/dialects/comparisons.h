#pragma once

#include "core/dialects/dialect.h"
#include "core/dialects/formulafiles.h"

namespace core::dialects {

/// Writes the names and comparisons of one formula.
class Propositions {
public:
    /// `owner` is unique to the statement.
    Propositions(const Dialect& dialect, Symbols& symbols, const Statement& statement, QString owner);

    /// The formula with its comparisons taken apart: no chains, sets or unequals are left, no truth values are
    /// compared, and an enumeration is only ever the left side of an Equal whose right side is a Text.
    /// Names or units that clash are an error.
    Result<logic::Formula> simplified(const logic::Formula& formula);

    /// A name or comparison of the simplified formula.
    Result<Text> write(const logic::Formula& proposition);

    /// Declares the symbols that write() met, and returns each once.
    std::vector<const Symbol*> markUsed();
    /// Whether a comparison was written as a proposition.
    bool hasAbstracted() const { return m_abstracted; }

private:
    logic::Formula takeApart(const logic::Formula& formula) const;
    logic::Formula equality(const logic::Formula& left, const logic::Formula& right) const;
    const logic::Entry* entryOf(const logic::Formula& term) const;
    bool is(const logic::Formula& term, logic::NameKind kind) const;
    Symbol& symbolOf(const logic::Formula& name, logic::NameKind undeclared);
    Text asProposition(const Symbol& symbol) const;
    Text abstracted(const logic::Formula& comparison);

    const Dialect& m_dialect;
    Symbols& m_symbols;
    const Statement& m_statement;
    QString m_owner;
    QSet<QString> m_symbolic; ///< The undeclared names that are compared with a quoted value.
    std::vector<Symbol*> m_met;
    bool m_abstracted = false;
};

} // namespace core::dialects
