#include "core/insight/valuereader.h"

#include "core/base/text.h"
#include "core/insight/structure.h"

#include <QRegularExpression>

namespace core::insight {
namespace {

using namespace logic;

bool startsNow(const Bound& bound)
{
    return isZero(bound.lower) && !bound.lowerOpen && bound.upper && !bound.upperOpen;
}

bool isBareNumber(const Formula& term)
{
    return term.op() == Op::Number && term.quantity().unit.isEmpty();
}

QString withUnit(const QString& number, const QString& unit)
{
    // "5%" and "45°", but "5 m" and "45 °C".
    const bool apart = unit.size() > 1 || (!unit.isEmpty() && unit.front().isLetter());
    return number + (apart ? u' ' + unit : unit);
}

} // namespace

ValueReader::ValueReader(const Meanings& meanings, const TimeSettings& time)
    : m_meanings(meanings)
    , m_time(time)
{
}

Clause ValueReader::clause(const Formula& atom) const
{
    return atom.op() == Op::Name ? clauseOf(meaningOf(atom.text()).what) : comparison(atom);
}

Measured ValueReader::meaningOf(const QString& name) const
{
    static const QRegularExpression camelCase(u"^[A-Z]?[a-z]{2,}(?:[A-Z][a-z]+)+$"_s);
    if (const QString meaning = m_meanings.value(name).trimmed(); !meaning.isEmpty()) {
        return splitUnit(meaning);
    }
    if (name.contains(camelCase)) {
        return {wordsOf(name).join(u' ')};
    }
    return {looksLikeParameter(name) || name.contains(u'(') ? name : QString(name).replace(u'_', u' ')};
}

QString ValueReader::noun(const QString& name) const
{
    const QString text = nounOf(meaningOf(name).what);
    // The document's own name for a parameter says more than a long quotation.
    return text.startsWith(u'“') && looksLikeParameter(name) ? name : text;
}

QString ValueReader::side(const Formula& formula, const Formula& other) const
{
    const bool takesUnit
        = isBareNumber(formula.op() == Op::Negate ? formula.operand() : formula) && other.op() == Op::Name;
    return withUnit(term(formula), takesUnit ? meaningOf(other.text()).unit : QString());
}

Clause ValueReader::comparison(const Formula& formula) const
{
    const QString left = side(formula.operand(), formula.operand(1));
    QStringList others;
    for (size_t i = 1; i < formula.operands().size(); ++i) {
        others.append(side(formula.operand(i), formula.operand()));
    }
    const QString right = others.join(u", "_s);
    const auto both = [&](const QString& yes, const QString& no) {
        const bool takesAdverb = formula.op() != Op::NotEqual && yes.startsWith("%1 is "_L1);
        return Clause{yes.arg(left, right), no.arg(left, right), takesAdverb ? left.size() + " is "_L1.size() : -1};
    };
    switch (formula.op()) {
    case Op::Equal: return both(tr("%1 is %2"), tr("%1 is not %2"));
    case Op::NotEqual: return both(tr("%1 is not %2"), tr("%1 is %2"));
    case Op::Less: return both(tr("%1 is below %2"), tr("%1 is not below %2"));
    case Op::Greater: return both(tr("%1 is above %2"), tr("%1 is not above %2"));
    case Op::LessEqual: return both(tr("%1 is at most %2"), tr("%1 is above %2"));
    case Op::GreaterEqual: return both(tr("%1 is at least %2"), tr("%1 is below %2"));
    default: return both(tr("%1 is one of (%2)"), tr("%1 is none of (%2)"));
    }
}

QString ValueReader::range(const Formula& chain) const
{
    const auto isAtMost = [](const Formula& link) { return link.op() == Op::LessEqual; };
    if (chain.operands().size() != 2 || !std::ranges::all_of(chain.operands(), isAtMost)) {
        return {};
    }
    const Formula& middle = chain.operand().operand(1);
    return tr("%1 is from %2 to %3")
        .arg(term(middle), side(chain.operand().operand(), middle), side(chain.operand(1).operand(1), middle));
}

QString ValueReader::window(const Bound& bound, bool past) const
{
    const QString lower = duration(bound.lower);
    const QString upper = bound.upper ? duration(*bound.upper) : QString();
    if (startsNow(bound)) {
        return (past ? tr("within the last %1") : tr("within %1")).arg(upper);
    }
    QString distance = (bound.lowerOpen ? tr("more than %1") : tr("at least %1")).arg(lower);
    if (bound.upper && !bound.lowerOpen && !bound.upperOpen) {
        distance = bound.lower == *bound.upper ? tr("exactly %1").arg(lower) : tr("%1 to %2").arg(lower, upper);
    } else if (bound.upper) {
        distance = (bound.upperOpen ? tr("%1 but less than %2") : tr("%1 but at most %2")).arg(distance, upper);
    }
    return (past ? tr("%1 earlier") : tr("%1 later")).arg(distance);
}

QString ValueReader::throughout(const Bound& bound, bool past) const
{
    if (startsNow(bound)) {
        return (past ? tr("for the last %1") : tr("for the next %1")).arg(duration(*bound.upper));
    }
    return tr("at every step %1").arg(window(bound, past));
}

QString ValueReader::duration(const Formula& end) const
{
    return isBareNumber(end) ? withUnit(term(end), m_time.bareUnit) : part(end);
}

QString ValueReader::terms(const Formula& formula) const
{
    QStringList items;
    for (const Formula& operand : formula.operands()) {
        items.append(term(operand));
    }
    return items.join(u", "_s);
}

QString ValueReader::part(const Formula& formula) const
{
    const bool open = formula.op() >= Op::Add && formula.op() <= Op::Abs;
    return open ? u'(' + term(formula) + u')' : term(formula);
}

QString ValueReader::term(const Formula& formula) const
{
    const auto infix = [&](const QString& form) { return form.arg(part(formula.operand()), part(formula.operand(1))); };
    switch (formula.op()) {
    case Op::Name: return noun(formula.text());
    case Op::Text: return u"‘%1’"_s.arg(formula.text());
    case Op::Number: return withUnit(formula.quantity().value.toString(), formula.quantity().unit);
    case Op::Negate: return u'−' + part(formula.operand());
    case Op::Add: return infix(tr("%1 plus %2"));
    case Op::Subtract: return infix(tr("%1 minus %2"));
    case Op::Multiply: return infix(tr("%1 times %2"));
    case Op::Divide: return infix(tr("%1 divided by %2"));
    case Op::Abs:
        if (const Formula& inner = formula.operand(); inner.op() == Op::Subtract) {
            return tr("the gap between %1 and %2").arg(part(inner.operand()), part(inner.operand(1)));
        }
        return tr("the absolute value of %1").arg(part(formula.operand()));
    case Op::Min: return tr("the least of (%1)").arg(terms(formula));
    case Op::Max: return tr("the greatest of (%1)").arg(terms(formula));
    default: return formula.op() == Op::True ? tr("true") : tr("false");
    }
}

} // namespace core::insight
