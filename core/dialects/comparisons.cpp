#include "core/dialects/comparisons.h"

#include "core/base/text.h"
#include "core/dialects/arithmetic.h"
#include "core/logic/edit.h"
#include "core/logic/parser.h"
#include "core/reasoning/terms.h"
#include "core/reasoning/trace.h"
#include "core/review/atoms.h"

namespace core::dialects {

using logic::Formula;
using logic::NameKind;
using logic::Op;

Propositions::Propositions(const Dialect& dialect, Symbols& symbols, const Statement& statement, QString owner)
    : m_dialect(dialect)
    , m_symbols(symbols)
    , m_statement(statement)
    , m_owner(std::move(owner))
{
}

const logic::Entry* Propositions::entryOf(const Formula& term) const
{
    const auto& glossary = m_statement.context.glossary;
    const auto entry = term.op() == Op::Name ? glossary.constFind(term.text()) : glossary.cend();
    return entry == glossary.cend() ? nullptr : &*entry;
}

bool Propositions::is(const Formula& term, NameKind kind) const
{
    return entryOf(term) && entryOf(term)->kind == kind;
}

Result<Formula> Propositions::simplified(const Formula& formula)
{
    reasoning::Graph graph;
    reasoning::Theory theory(graph);
    reasoning::Terms terms(graph, theory, m_statement.context);
    for (const Formula& proposition : reasoning::propositionsOf(formula)) {
        const auto lowered = terms.lower(proposition);
        if (!lowered
            && (lowered.error().cause == reasoning::Cause::TypeClash
                || lowered.error().cause == reasoning::Cause::UnitClash)) {
            return Error{ErrorCode::BadInput, lowered.error().message};
        }
    }
    const Formula simple = takeApart(formula);
    logic::forEachNode(simple, [this](const Formula& node) {
        if (node.op() == Op::Equal && node.operand(1).op() == Op::Text) {
            m_symbolic << node.operand(0).text();
        }
    });
    return simple;
}

Formula Propositions::takeApart(const Formula& formula) const
{
    std::vector<Formula> parts;
    switch (formula.op()) {
    case Op::Equal: return equality(formula.operand(0), formula.operand(1));
    case Op::NotEqual: return Formula::make(Op::Not, {equality(formula.operand(0), formula.operand(1))});
    case Op::In:
        for (const Formula& member : std::span(formula.operands()).subspan(1)) {
            parts.push_back(equality(formula.operand(), member));
        }
        return Formula::make(Op::Or, std::move(parts));
    default: break;
    }
    if (formula.operands().empty() || (logic::isComparison(formula.op()) && formula.op() != Op::Chain)) {
        return formula;
    }
    for (const Formula& operand : formula.operands()) {
        parts.push_back(takeApart(operand));
    }
    return formula.op() == Op::Chain ? Formula::make(Op::And, std::move(parts))
                                     : formula.withOperands(std::move(parts));
}

Formula Propositions::equality(const Formula& left, const Formula& right) const
{
    const auto hasValue = [](const Formula& variable, const QString& value) {
        return Formula::make(Op::Equal, {variable, Formula::quotedValue(value)});
    };
    const std::array sides = {std::pair(left, right), std::pair(right, left)};
    for (const auto& [one, other] : sides) {
        if (other.op() == Op::True || other.op() == Op::False) {
            return other.op() == Op::True ? one : Formula::make(Op::Not, {one});
        }
        const QString value = other.op() == Op::Number ? other.quantity().toString() : other.text();
        const bool listed = is(one, NameKind::Enumeration) && entryOf(one)->values.contains(value);
        if (listed || (other.op() == Op::Text && one.op() == Op::Name)) {
            const bool closed = entryOf(one) && !entryOf(one)->values.isEmpty();
            return listed || !closed ? hasValue(one, value) : Formula::constant(false);
        }
    }
    for (const auto& [one, other] : sides) {
        if (is(one, NameKind::Enumeration) && !entryOf(one)->values.isEmpty()) {
            std::vector<Formula> ways;
            for (const QString& value : entryOf(one)->values) {
                ways.push_back(
                    Formula::make(Op::And, {hasValue(one, value), equality(other, Formula::quotedValue(value))}));
            }
            return Formula::make(Op::Or, std::move(ways));
        }
    }
    if (left.op() == Op::Text || right.op() == Op::Text) {
        return Formula::constant(left == right);
    }
    return Formula::make(is(left, NameKind::Boolean) || is(right, NameKind::Boolean) ? Op::Iff : Op::Equal,
                         {left, right});
}

Symbol& Propositions::symbolOf(const Formula& name, NameKind undeclared)
{
    const Atom* atom = findAtom(m_statement.specification.atoms, name.text());
    logic::Entry entry = entryOf(name) ? *entryOf(name) : logic::Entry{.kind = undeclared};
    entry.name = name.text();
    entry.meaning = atom && !atom->meaning.isEmpty() ? atom->meaning : entry.meaning;
    entry.kind = m_symbolic.contains(entry.name) ? NameKind::Enumeration : entry.kind;
    QString owner;
    if (!entryOf(name) && !isDescriptive(entry.name)) {
        owner = atom && !atom->origin.isEmpty() ? atom->origin : m_owner;
    }
    Symbol& symbol = m_symbols.of(entry, owner);
    symbol.inGlossary = entryOf(name) != nullptr;
    symbol.openEnded = entry.kind == NameKind::Enumeration && entry.values.isEmpty();
    m_met.push_back(&symbol);
    return symbol;
}

Text Propositions::asProposition(const Symbol& symbol) const
{
    return m_dialect.proposition ? m_dialect.proposition(symbol.identifier) : Text{symbol.identifier, true};
}

/// The variables get identifiers too, so that two comparisons are one proposition only if they are about the same.
Text Propositions::abstracted(const Formula& comparison)
{
    QHash<QString, QString> identifiers;
    QStringList descriptions;
    bool inGlossary = true;
    logic::forEachNode(comparison, [&](const Formula& node) {
        if (node.op() == Op::Name && !identifiers.contains(node.text())) {
            const Symbol& variable = symbolOf(node, NameKind::Number);
            m_met.pop_back();
            inGlossary = inGlossary && variable.inGlossary;
            identifiers.insert(node.text(), variable.identifier);
            if (const QString description = variable.description(); !description.isEmpty()) {
                descriptions << variable.identifier + ": "_L1 + description;
            }
        }
    });
    Symbol& symbol
        = m_symbols.of({.name = asciiSymbols(logic::renameAtoms(logic::print(comparison), identifiers))}, {});
    symbol.inGlossary = inGlossary;
    symbol.entry.meaning = descriptions.join("; "_L1);
    m_met.push_back(&symbol);
    m_abstracted = true;
    return asProposition(symbol);
}

Result<Text> Propositions::write(const Formula& proposition)
{
    if (proposition.op() == Op::Name) {
        return asProposition(symbolOf(proposition, NameKind::Boolean));
    }
    if (m_dialect.comparisons == Dialect::Comparisons::None) {
        return Error{ErrorCode::BadInput, tr("%1 has no comparisons.").arg(m_dialect.tool)};
    }
    if (const Formula& value = proposition.operand(1); value.op() == Op::Text && m_dialect.hasValue) {
        Symbol& variable = symbolOf(proposition.operand(0), NameKind::Enumeration);
        if (!variable.entry.values.contains(value.text())) {
            variable.entry.values << value.text();
        }
        return m_dialect.hasValue(variable, value.text(), m_symbols);
    }
    if (m_dialect.comparisons == Dialect::Comparisons::AsPropositions) {
        return abstracted(proposition);
    }
    bool hasEnumeration = false;
    auto text = numericComparison(m_dialect, proposition, [&](const Formula& name) -> Symbol& {
        Symbol& symbol = symbolOf(name, NameKind::Number);
        hasEnumeration |= symbol.entry.kind == NameKind::Enumeration;
        return symbol;
    });
    if (hasEnumeration) {
        return Error{ErrorCode::BadInput, tr("The glossary does not list the values of an enumeration in it.")};
    }
    return text;
}

std::vector<const Symbol*> Propositions::markUsed()
{
    std::vector<const Symbol*> symbols;
    for (Symbol* symbol : m_met) {
        symbol->used = true;
        if (std::ranges::count(symbols, symbol) == 0) {
            symbols.push_back(symbol);
        }
    }
    return symbols;
}

} // namespace core::dialects
