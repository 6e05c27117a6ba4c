#include "core/reasoning/terms.h"

#include "core/logic/bounds.h"
#include "core/reasoning/shares.h"

#include <ranges>

namespace core::reasoning {

using logic::Formula;
using logic::NameKind;
using logic::Op;

Terms::Terms(Graph& graph, Theory& theory, const logic::Context& context)
    : m_graph(graph)
    , m_theory(theory)
    , m_context(context)
{
}

Result<Ref, Reason> Terms::lower(const Formula& proposition)
{
    const Ref ref = this->proposition(proposition);
    if (const auto failure = std::exchange(m_failure, {})) {
        return reasonFor(*failure, proposition.span());
    }
    return ref;
}

void Terms::fail(Cause cause)
{
    m_failure = m_failure.value_or(cause);
}

const logic::Entry* Terms::entryOf(const Formula& term) const
{
    const auto entry = term.op() == Op::Name ? m_context.glossary.constFind(term.text()) : m_context.glossary.cend();
    return entry == m_context.glossary.cend() ? nullptr : &*entry;
}

Ref Terms::proposition(const Formula& formula)
{
    std::vector<Ref> parts;
    switch (formula.op()) {
    case Op::Name: return boolean(formula);
    case Op::Chain:
        for (const Formula& link : formula.operands()) {
            parts.push_back(proposition(link));
        }
        return m_graph.all(std::move(parts));
    case Op::In:
        for (const Formula& member : std::span(formula.operands()).subspan(1)) {
            parts.push_back(relation(Op::Equal, formula.operand(), member));
        }
        return m_graph.any(std::move(parts));
    case Op::NotEqual: return !relation(Op::Equal, formula.operand(0), formula.operand(1));
    case Op::Greater: return relation(Op::Less, formula.operand(1), formula.operand(0));
    case Op::GreaterEqual: return relation(Op::LessEqual, formula.operand(1), formula.operand(0));
    default: return relation(formula.op(), formula.operand(0), formula.operand(1));
    }
}

Ref Terms::boolean(const Formula& formula)
{
    if (formula.op() == Op::True || formula.op() == Op::False) {
        return trueRef.negatedIf(formula.op() == Op::False);
    }
    const logic::Entry* entry = entryOf(formula);
    if (formula.op() != Op::Name || (entry && entry->kind != NameKind::Boolean)
        || m_variables.contains(formula.text())) {
        fail(Cause::TypeClash);
        return {};
    }
    Ref& atom = m_booleans[formula.text()];
    if (atom == trueRef) {
        atom = m_graph.newAtom();
    }
    return atom;
}

/// `op` is Equal, Less or LessEqual.
Ref Terms::relation(Op op, const Formula& left, const Formula& right)
{
    const auto isKind
        = [&](const Formula& term, NameKind kind) { return entryOf(term) && entryOf(term)->kind == kind; };
    const auto isBoolean = [&](const Formula& term, const Formula& other) {
        return term.op() == Op::True || term.op() == Op::False
            || (isKind(term, NameKind::Boolean) && !isKind(other, NameKind::Enumeration));
    };
    if (op == Op::Equal && (isBoolean(left, right) || isBoolean(right, left))) {
        const Ref one = boolean(left);
        const Ref other = boolean(right);
        return m_graph.all({m_graph.any({!one, other}), m_graph.any({one, !other})});
    }
    const Cases leftCases = side(left, right);
    const Cases rightCases = side(right, left);
    std::vector<Ref> ways;
    for (const Case& one : leftCases) {
        for (const Case& other : rightCases) {
            ways.push_back(m_graph.all({one.guard, other.guard, compare(op, one, other)}));
        }
    }
    return m_graph.any(std::move(ways));
}

Ref Terms::compare(Op op, Case left, Case right)
{
    if (left.scale == Scale::Symbol || right.scale == Scale::Symbol) {
        const Case& other = left.scale == Scale::Symbol ? right : left;
        const bool isVariable = other.scale == Scale::Bare && other.value.sum.size() == 1;
        if (op != Op::Equal || (other.scale != Scale::Symbol && !isVariable)) {
            fail(Cause::TypeClash);
        }
        note(other.value, [](Usage& usage) { usage.symbol = true; });
    } else {
        unify(left, right);
    }
    const Linear& difference = left.value.add(right.value, -1);
    if (left.scale == Scale::Bare && right.scale == Scale::Bare && difference.constant != 0) {
        note(difference, [](Usage& usage) { usage.bare = true; });
    }
    if (op == Op::Equal) {
        return m_graph.all({belowZero(difference, false), !belowZero(difference, true)});
    }
    return belowZero(difference, op == Op::Less);
}

Ref Terms::belowZero(const Linear& value, bool strict)
{
    const auto ref = m_failure ? std::nullopt : m_theory.belowZero(value, strict);
    if (!ref) {
        fail(Cause::TooLarge);
    }
    return ref.value_or(trueRef);
}

/// A name or number is a value, not a variable, beside the enumeration that lists it.
Terms::Cases Terms::side(const Formula& term, const Formula& other)
{
    const logic::Entry* entry = entryOf(other);
    if (entry && entry->kind == NameKind::Enumeration && (term.op() == Op::Name || term.op() == Op::Number)) {
        const QString spelling = term.op() == Op::Name ? term.text() : term.quantity().toString();
        if (entry->values.contains(spelling)) {
            return {symbolCase(spelling)};
        }
    }
    return casesOf(term);
}

Terms::Cases Terms::casesOf(const Formula& term)
{
    switch (term.op()) {
    case Op::Name: return nameCases(term);
    case Op::Number: return {quantityCase(term.quantity())};
    case Op::Text: return {symbolCase(term.text())};
    case Op::Negate: return combine(Op::Subtract, {Case()}, casesOf(term.operand()));
    case Op::Abs: {
        const Cases inner = casesOf(term.operand());
        return combine(Op::Max, inner, combine(Op::Subtract, {Case()}, inner));
    }
    default: break;
    }
    if (!logic::isTerm(term.op())) {
        fail(Cause::TypeClash);
        return {};
    }
    Cases cases = casesOf(term.operand());
    for (const Formula& operand : std::span(term.operands()).subspan(1)) {
        cases = combine(term.op(), cases, casesOf(operand));
    }
    return cases;
}

Terms::Cases Terms::nameCases(const Formula& name)
{
    const logic::Entry undeclared{.kind = NameKind::Number};
    const logic::Entry& entry = entryOf(name) ? *entryOf(name) : undeclared;
    if (const auto value = logic::constantValue(entry)) {
        return {quantityCase(*value)};
    }
    const auto unit = logic::findUnit(entry.unit);
    if (entry.kind == NameKind::Boolean || m_booleans.contains(name.text()) || !unit) {
        fail(unit ? Cause::TypeClash : Cause::UnitClash);
        return {};
    }
    const bool listed = entry.kind == NameKind::Enumeration && !entry.values.isEmpty();
    if (!m_variables.contains(name.text())) {
        m_variables.insert(name.text(),
                           m_theory.addVariable({listed || entry.wholeNumber, entry.kind == NameKind::Constant}));
    }
    const int variable = m_variables.value(name.text());
    if (listed) {
        return enumerationCases(entry, variable);
    }
    return {{trueRef, {{{variable, unit->factor}}}, entry.unit.isEmpty() ? Scale::Bare : Scale::Unit, *unit}};
}

/// The variable is the value's place in the list; anything beyond either end counts as that end.
Terms::Cases Terms::enumerationCases(const logic::Entry& entry, int variable)
{
    Cases cases;
    Ref earlier = falseRef;
    for (qsizetype place = 0; place < entry.values.size(); ++place) {
        const Ref upToHere = place + 1 < entry.values.size() ? belowZero({{{variable, 1}}, -place}, false) : trueRef;
        cases.emplace_back(symbolCase(entry.values[place])).guard = m_graph.all({upToHere, !earlier});
        earlier = upToHere;
    }
    return cases;
}

Terms::Case Terms::quantityCase(const logic::Quantity& quantity)
{
    if (quantity.unit.isEmpty()) {
        return {.value = {.constant = quantity.value}};
    }
    const auto unit = logic::findUnit(quantity.unit);
    if (!unit) {
        fail(Cause::UnitClash);
        return {};
    }
    return {trueRef, Linear{.constant = quantity.value}.times(unit->factor), Scale::Unit, *unit};
}

Terms::Case Terms::symbolCase(const QString& text)
{
    // Far from the numbers that people write, should a variable meet both.
    constexpr qint64 firstCode = 7'919'000'000'000;
    const int code = m_symbols.value(text, int(m_symbols.size()));
    m_symbols.insert(text, code);
    return {.value = {.constant = firstCode + code}, .scale = Scale::Symbol};
}

Terms::Cases Terms::combine(Op op, const Cases& left, const Cases& right)
{
    constexpr size_t maxCases = 64;
    Cases cases;
    for (size_t pair = 0; pair < left.size() * right.size() && !m_failure; ++pair) {
        Case one = left[pair / right.size()];
        Case other = right[pair % right.size()];
        one.guard = other.guard = m_graph.all({one.guard, other.guard});
        if (one.scale == Scale::Symbol || other.scale == Scale::Symbol || cases.size() > maxCases) {
            fail(cases.size() > maxCases ? Cause::TooLarge : Cause::TypeClash);
        } else if (op == Op::Multiply || op == Op::Divide) {
            cases.push_back(product(op, std::move(one), std::move(other)));
        } else if (op == Op::Add || op == Op::Subtract) {
            unify(one, other);
            cases.emplace_back(std::move(one)).value.add(other.value, op == Op::Add ? 1 : -1);
        } else {
            unify(one, other);
            const Ref first = compare(Op::LessEqual, one, other).negatedIf(op == Op::Max);
            one.guard = m_graph.all({one.guard, first});
            other.guard = m_graph.all({other.guard, !first});
            cases.insert(cases.end(), {one, other});
        }
        std::erase_if(cases, [](const Case& each) { return each.guard == falseRef; });
    }
    return cases;
}

Terms::Case Terms::product(Op op, Case left, Case right)
{
    const auto isPlainNumber = [](const Case& each) { return each.scale == Scale::Bare && each.value.isConstant(); };
    const Share share = shareIn(op, factorOf(left.unit.dimension, isPlainNumber(left)),
                                factorOf(right.unit.dimension, isPlainNumber(right)));
    if (Case& part = share == Share::Left ? left : right; share != Share::Neither) {
        part = {part.guard, part.value.times({1, 100})};
    }
    if (op == Op::Divide) {
        right = invert(std::move(right));
    }
    Case result = isPlainNumber(left) ? right : left;
    result.value = m_theory.product(left.value, right.value);
    if (isPlainNumber(left) || isPlainNumber(right) || (left.scale == Scale::Bare && right.scale == Scale::Bare)) {
        return result;
    }
    const auto isMeasured = [](const Case& each) { return each.scale == Scale::Unit || each.scale == Scale::Mixed; };
    const auto factor = left.unit.factor.times(right.unit.factor);
    result.unit = {left.unit.dimension * right.unit.dimension, factor.value_or(1)};
    if (!isMeasured(left) || !isMeasured(right) || result.unit.dimension.isPlain()) {
        result.scale = Scale::Derived;
        result.unit = {};
    } else if (!factor || right.scale == Scale::Mixed) {
        result.scale = Scale::Mixed;
    }
    return result;
}

Terms::Case Terms::invert(Case value)
{
    if (value.value.isConstant() && value.value.constant == 0) {
        fail(Cause::NonLinear);
        return {};
    }
    value.value = m_theory.reciprocal(value.value);
    value.unit = {logic::Dimension() / value.unit.dimension, Rational(1).dividedBy(value.unit.factor).value_or(1)};
    return value;
}

/// Gives two values that are added or compared the same scale.
void Terms::unify(Case& left, Case& right)
{
    if (left.scale == Scale::Derived || right.scale == Scale::Derived) {
        left.scale = right.scale = Scale::Derived;
    } else if (left.scale == Scale::Bare) {
        adopt(left, right);
    } else if (right.scale == Scale::Bare) {
        adopt(right, left);
    } else if (left.unit.dimension != right.unit.dimension) {
        fail(Cause::UnitClash);
    } else if (left.unit != right.unit || left.scale != right.scale) {
        left.scale = right.scale = Scale::Mixed;
    }
}

/// A bare number takes the other's unit. A variable without a unit stays in base units.
void Terms::adopt(Case& bare, const Case& measured)
{
    if (measured.scale == Scale::Bare) {
        return;
    }
    if (measured.scale == Scale::Mixed && bare.value.constant != 0) {
        fail(Cause::UnitClash);
    }
    const Linear number{.constant = std::exchange(bare.value.constant, 0)};
    bare.value.add(number, measured.unit.factor);
    bare.scale = measured.scale;
    bare.unit = measured.unit;
    note(bare.value, [&](Usage& usage) {
        if (usage.dimension.value_or(measured.unit.dimension) != measured.unit.dimension) {
            fail(Cause::UnitClash);
        }
        usage.dimension = usage.dimension.value_or(measured.unit.dimension);
        usage.scaled = usage.scaled || measured.unit.factor != 1;
    });
}

/// After `x > 300cm`, nobody can say whether `x < 5` means metres or centimetres.
template <typename Change>
void Terms::note(const Linear& value, Change change)
{
    for (const int variable : std::views::keys(value.sum)) {
        Usage usage = m_usage[variable];
        change(usage);
        if (usage.symbol && (usage.bare || usage.dimension)) {
            fail(Cause::TypeClash);
        } else if (usage.scaled && usage.bare) {
            fail(Cause::UnitClash);
        } else {
            m_usage[variable] = usage;
        }
    }
}

} // namespace core::reasoning
