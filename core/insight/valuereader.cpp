#include "core/insight/valuereader.h"

#include "core/base/text.h"
#include "core/insight/structure.h"
#include "core/reasoning/connectives.h"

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

ValueReader::ValueReader(const Meanings& meanings, const TimeSettings& time, Grammar grammar)
    : m_meanings(meanings)
    , m_time(time)
    , m_grammar(grammar)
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
    if (m_grammar == Grammar::Translated) {
        QString meaning = meaningOf(name).what.simplified();
        meaning.chop(meaning.endsWith(u'.') || meaning.endsWith(u'。') ? 1 : 0);
        return meaning == name && !name.contains(u' ') ? name : tr("“%1”").arg(meaning);
    }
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

std::pair<QString, QString> ValueReader::sides(const Formula& comparison) const
{
    QStringList others;
    for (size_t i = 1; i < comparison.operands().size(); ++i) {
        others.append(side(comparison.operand(i), comparison.operand()));
    }
    return {side(comparison.operand(), comparison.operand(1)), others.join(u", "_s)};
}

Clause ValueReader::comparison(const Formula& formula) const
{
    const auto compared = sides(formula);
    const QString& left = compared.first;
    const QString& right = compared.second;
    const auto both = [&](const QString& yes, const QString& no) {
        const bool takesAdverb = formula.op() != Op::NotEqual;
        return Clause{yes.arg(left, right), no.arg(left, right), takesAdverb ? left.size() + " is "_L1.size() : -1};
    };
    switch (formula.op()) {
    case Op::Equal: return both(u"%1 is %2"_s, u"%1 is not %2"_s);
    case Op::NotEqual: return both(u"%1 is not %2"_s, u"%1 is %2"_s);
    case Op::Less: return both(u"%1 is below %2"_s, u"%1 is not below %2"_s);
    case Op::Greater: return both(u"%1 is above %2"_s, u"%1 is not above %2"_s);
    case Op::LessEqual: return both(u"%1 is at most %2"_s, u"%1 is above %2"_s);
    case Op::GreaterEqual: return both(u"%1 is at least %2"_s, u"%1 is below %2"_s);
    default: return both(u"%1 is one of (%2)"_s, u"%1 is none of (%2)"_s);
    }
}

QString ValueReader::range(const Formula& chain) const
{
    const auto isAtMost = [](const Formula& link) { return link.op() == Op::LessEqual; };
    if (chain.operands().size() != 2 || !std::ranges::all_of(chain.operands(), isAtMost)) {
        return {};
    }
    const Formula& middle = chain.operand().operand(1);
    return u"%1 is from %2 to %3"_s.arg(term(middle), side(chain.operand().operand(), middle),
                                        side(chain.operand(1).operand(1), middle));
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

QString ValueReader::everyStep(const Formula& formula) const
{
    const bool past = reasoning::isPast(formula.op());
    const Bound* bound = formula.bound();
    if (!bound) {
        return past ? tr("at every step so far") : tr("from then on");
    }
    if (startsNow(*bound)) {
        return (past ? tr("for the last %1") : tr("for the next %1")).arg(duration(*bound->upper));
    }
    return tr("at every step %1").arg(window(*bound, past));
}

QString ValueReader::someStep(const Formula& formula) const
{
    const bool past = reasoning::isPast(formula.op());
    if (const Bound* bound = formula.bound()) {
        // English needs the words to open a clause with.
        const bool oneMoment = bound->upper == bound->lower && m_grammar == Grammar::Translated;
        return oneMoment ? window(*bound, past) : tr("at some step %1").arg(window(*bound, past));
    }
    return past ? tr("at some step so far") : tr("eventually");
}

QString ValueReader::when(const Formula& formula) const
{
    const Op op = formula.op();
    if (isLasting(formula)) {
        return tr("for at least the last %1").arg(duration(formula.bound()->lower));
    }
    if (!isStep(op)) {
        return op == Op::Always || op == Op::Historically ? everyStep(formula) : someStep(formula);
    }
    const bool past = reasoning::isPast(op);
    QString step = past ? tr("at the previous step") : tr("at the next step");
    if (formula.bound()) {
        step = window(*formula.bound(), past);
    }
    if (op == Op::WeakYesterday) {
        return tr("%1, if there was one").arg(step);
    }
    return op == Op::StrongNext ? tr("%1, which must exist").arg(step) : step;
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
