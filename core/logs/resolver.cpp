#include "core/logs/resolver.h"

#include "core/base/listing.h"
#include "core/base/text.h"
#include "core/logic/bounds.h"
#include "core/logic/parser.h"

#include <algorithm>

namespace core::logs {
namespace {

using logic::Formula;
using logic::Op;

/// A number that stands for a word, far from any that a log holds beside words.
double numberOfWord(qsizetype index)
{
    return 7e15 + double(index);
}

/// A column of words in which each stands for its first spelling in `words`.
Term numbered(const Column& column, const QStringList& words)
{
    QHash<QString, qsizetype> indexes;
    for (qsizetype index = words.size() - 1; index >= 0; --index) {
        indexes.insert(spellingOf(words[index]), index);
    }
    Term term = Term::of(column);
    for (const QString& word : column.words) {
        term.wordValues.push_back(numberOfWord(indexes.value(spellingOf(word), -1)));
    }
    return term;
}

Comparison comparedWithWord(Op op, const Column& column, qsizetype word)
{
    Term term = numbered(column, column.words);
    const double wanted = word < 0 ? numberOfWord(word) : term.wordValues[size_t(word)];
    return {op, std::move(term), Term::constant(wanted)};
}

/// A signal without a unit may be in base units, or in those of what it meets. Where these differ, either is a guess.
bool needsUnit(const Measure& bare, const Measure& other)
{
    return !bare.unit && !bare.term.isConstant() && other.unit && other.unit->factor != 1;
}

QString unitWanted(const Formula& term)
{
    return tr("The unit of %1 in this log is not known. Give one in its binding, or in the glossary.")
        .arg(logic::print(term));
}

QString unitIsStrange(const Column& column)
{
    return tr("The log has %1 in “%2”, which is not a known unit or could be two. Bind the name with a unit, and "
              "with a factor if it needs one.")
        .arg(column.name, column.strangeUnit);
}

/// Whether `value` is written like one of the values of `variable`, as in state = CLOSING.
bool looksLikeValue(const Formula& value, const Formula& variable)
{
    const auto isShouted = [](const Formula& name) { return name.text().isUpper(); };
    return variable.op() == Op::Name
        && (value.op() == Op::Text || (value.op() == Op::Name && isShouted(value) && !isShouted(variable)));
}

Op mirrored(Op op)
{
    switch (op) {
    case Op::Less: return Op::Greater;
    case Op::LessEqual: return Op::GreaterEqual;
    case Op::Greater: return Op::Less;
    case Op::GreaterEqual: return Op::LessEqual;
    default: return op;
    }
}

/// The last tick that is at or before this time, and whether it is exactly then.
std::pair<Ticks, bool> ticksOf(logic::Rational seconds)
{
    __extension__ using Wide = __int128;
    const Wide scaled = Wide(seconds.numerator()) * ticksPerSecond;
    return {Ticks(std::min<Wide>(scaled / seconds.denominator(), endless - 2)), scaled % seconds.denominator() == 0};
}

} // namespace

Resolver::Resolver(const Log& log, const Vocabulary& vocabulary)
    : m_log(log)
    , m_vocabulary(vocabulary)
{
}

void Resolver::fail(const QString& reason)
{
    m_failure = m_failure.isEmpty() ? reason : m_failure;
}

void Resolver::remark(const QString& text)
{
    if (!m_remarks.contains(text)) {
        m_remarks << text;
    }
}

QString Resolver::problem() const
{
    QStringList names;
    for (const QString& name : m_unbound) {
        names << (m_lacking.contains(name) ? tr("%1 (its binding needs %2)").arg(name, m_lacking[name]) : name);
    }
    return names.isEmpty() ? m_failure : tr("Not bound to anything in the log: %1.").arg(commaList(names));
}

const Column* Resolver::column(const QString& name) const
{
    const Column* found = m_log.find(name);
    return found && found->cells ? found : nullptr;
}

std::optional<Formula> Resolver::bindingOf(const QString& name)
{
    if (m_bindings.contains(name) || !m_vocabulary.bindings.contains(name)) {
        return m_bindings.value(name);
    }
    const auto parsed = parseBinding(m_vocabulary.bindings[name]);
    if (!parsed) {
        fail(tr("The binding of %1 cannot be read. %2").arg(name, parsed.error().message));
        return m_bindings[name] = Formula();
    }
    QStringList needed = logic::atomNames(*parsed);
    needed.removeIf([&](const QString& each) { return isKnown(each, Scope::Log); });
    // A name that is compared with a column of words is one of its values.
    logic::forEachNode(*parsed, [&](const Formula& node) {
        const auto isText = [&](const Formula& side) { return textColumn(side, Scope::Log) != nullptr; };
        if (logic::isComparison(node.op()) && std::ranges::any_of(node.operands(), isText)) {
            std::ranges::for_each(node.operands(), [&](const Formula& side) { needed.removeAll(side.text()); });
        }
    });
    if (!needed.isEmpty()) {
        m_lacking.insert(name, commaList(needed));
    }
    return m_bindings[name] = needed.isEmpty() ? std::optional(*parsed) : std::nullopt;
}

bool Resolver::isKnown(const QString& name, Scope scope)
{
    if (column(name) || (m_log.activity >= 0 && findWord(m_log.columns()[size_t(m_log.activity)].words, name) >= 0)) {
        return true;
    }
    return scope == Scope::Rule && (bindingOf(name) || constantValue(m_vocabulary.context.glossary.value(name)));
}

Measure Resolver::named(const QString& name, Scope scope)
{
    const logic::Entry entry = scope == Scope::Rule ? m_vocabulary.context.glossary.value(name) : logic::Entry();
    Measure found{Term::constant(1)};
    if (const auto bound = scope == Scope::Rule ? bindingOf(name) : std::nullopt) {
        found = measure(*bound, Scope::Log);
        const QString& unit = m_vocabulary.bindings[name].unit;
        found.unit = unit.isEmpty() ? found.unit : unitNamed(unit);
        found.strange = unit.isEmpty() ? found.strange : nullptr;
    } else if (const Column* own = column(name)) {
        found = {Term::of(*own), unitNamed(own->unit), own->strangeUnit.isEmpty() ? nullptr : own};
    } else if (const auto value = constantValue(entry)) {
        found = {Term::constant(value->value.toDouble()), unitNamed(value->unit)};
    } else if (isKnown(name, scope)) {
        fail(tr("%1 is an activity, which has no value to compare.").arg(name));
    } else if (!m_unbound.contains(name)) {
        m_unbound << name;
    }
    const auto declared = unitNamed(entry.unit);
    if (declared && found.strange) {
        fail(unitIsStrange(*found.strange));
    }
    const auto result = declared ? converted(found, *declared) : found;
    if (!result) {
        fail(tr("%1 is in %2, and the unit that it has in the log measures something else.").arg(name, entry.unit));
    }
    return result.value_or(found);
}

Measure Resolver::number(const Formula& term, Scope scope)
{
    Measure found = measure(term, scope);
    if (const Column* own = found.term.column; own && !own->hasNumbers && !own->words.isEmpty()) {
        fail(tr("The column %1 holds text, such as “%2”, where a number or a truth value is needed.")
                 .arg(own->name, own->words.front().left(40)));
    }
    return found;
}

Measure Resolver::measure(const Formula& term, Scope scope)
{
    switch (term.op()) {
    case Op::True:
    case Op::False: return {Term::constant(term.op() == Op::True ? 1 : 0)};
    case Op::Number: return {Term::constant(term.quantity().value.toDouble()), unitNamed(term.quantity().unit)};
    case Op::Name:
    case Op::Text: return named(term.text(), scope);
    default: break;
    }
    if (!logic::isTerm(term.op())) {
        fail(tr("%1 is true or false, where a number is needed.").arg(logic::print(term)));
        return {};
    }
    Measure total = number(term.operand(), scope);
    if (term.operands().size() == 1) {
        return {Term::make(term.op(), {std::move(total.term)}), total.unit, total.strange};
    }
    for (const Formula& operand : std::span(term.operands()).subspan(1)) {
        Measure added = number(operand, scope);
        const Column* strange = total.strange ? total.strange : added.strange;
        if (term.op() != Op::Multiply && term.op() != Op::Divide
            && (needsUnit(total, added) || needsUnit(added, total))) {
            fail(unitWanted(total.unit ? operand : term.operand()));
        }
        auto next = combined(term.op(), std::move(total), std::move(added));
        if (!next) {
            fail(tr("The units in %1 do not fit together.").arg(logic::print(term)));
        }
        total = std::move(next).value_or(Measure());
        total.strange = strange;
    }
    return total;
}

Comparison Resolver::truthOf(const Formula& term, Scope scope)
{
    // An activity comes before an attribute of the same name: a test, and the value that it found.
    if (term.op() == Op::Name && m_log.activity >= 0) {
        const Column& activities = m_log.columns()[size_t(m_log.activity)];
        if (const qsizetype word = findWord(activities.words, term.text()); word >= 0) {
            return comparedWithWord(Op::Equal, activities, word);
        }
    }
    return {Op::NotEqual, number(term, scope).term, Term::constant(0)};
}

const Column* Resolver::textColumn(const Formula& term, Scope scope)
{
    if (term.op() != Op::Name) {
        return nullptr;
    }
    if (const auto bound = scope == Scope::Rule ? bindingOf(term.text()) : std::nullopt) {
        return textColumn(*bound, Scope::Log);
    }
    const Column* found = column(term.text());
    return found && !found->words.isEmpty() ? found : nullptr;
}

std::optional<Comparison> Resolver::textComparison(Op op, const Formula& subject, const Formula& value, Scope scope)
{
    const Column* own = textColumn(subject, scope);
    if (!own || (value.op() != Op::Name && value.op() != Op::Text)) {
        return std::nullopt;
    }
    const auto bound = scope == Scope::Rule ? bindingOf(value.text()) : std::nullopt;
    const Formula meant = bound && bound->op() == Op::Text ? *bound : value;
    const qsizetype word = findWord(own->words, meant.text());
    const Column* other = own->words.contains(meant.text()) ? nullptr : textColumn(meant, scope);
    if (other) {
        return Comparison{op, numbered(*own, own->words), numbered(*other, own->words)};
    }
    // A quoted value may stand for a bound name or number, but never for a bound condition.
    const bool isBoundToTerm
        = bound && bound->op() != Op::Text && (bound->op() == Op::Name || logic::isTerm(bound->op()));
    if (word < 0 && (meant.op() == Op::Name ? isKnown(meant.text(), scope) : isBoundToTerm)) {
        return std::nullopt;
    }
    if (const auto truth = truthOfWord(meant.text()); truth && own->hasNumbers) {
        return Comparison{op, Term::of(*own), Term::constant(*truth ? 1 : 0)};
    }
    if (word < 0) {
        remark(tr("%1 is never “%2” in this log.").arg(own->name, meant.text()));
    }
    return comparedWithWord(op, *own, word);
}

Comparison Resolver::comparison(Op op, const Formula& left, const Formula& right, Scope scope)
{
    if (op == Op::Equal || op == Op::NotEqual) {
        for (const auto& [subject, value] : {std::tie(left, right), std::tie(right, left)}) {
            if (auto compared = textComparison(op, subject, value, scope)) {
                return std::move(*compared);
            }
            // Whether the value needs a binding shows only once its variable has one.
            if (looksLikeValue(value, subject) && !isKnown(subject.text(), scope)) {
                return {op, named(subject.text(), scope).term, {}};
            }
        }
    }
    Measure one = number(left, scope);
    Measure other = number(right, scope);
    for (const auto& [bare, side, measured] : {std::tie(one, left, other), std::tie(other, right, one)}) {
        if (bare.strange
            && (bare.unit || measured.unit
                || (measured.strange && measured.strange->strangeUnit != bare.strange->strangeUnit))) {
            fail(unitIsStrange(*bare.strange));
        } else if (needsUnit(bare, measured)) {
            fail(unitWanted(side));
        }
    }
    if (!unify(one, other)) {
        fail(tr("%1 and %2 have units that cannot be compared.").arg(logic::print(left), logic::print(right)));
    }
    if (one.term.isConstant()) {
        return {mirrored(op), std::move(other.term), std::move(one.term)};
    }
    return {op, std::move(one.term), std::move(other.term)};
}

Window Resolver::window(const logic::Bound& bound, Scope scope)
{
    logic::Context context{.time = m_vocabulary.context.time};
    bool hasUnit = false;
    const auto takeValue = [&](const Formula& node) {
        hasUnit |= !node.quantity().unit.isEmpty();
        if (node.op() != Op::Name) {
            return;
        }
        const Measure found = named(node.text(), scope);
        if (found.strange) {
            fail(unitIsStrange(*found.strange));
        }
        const auto value = found.unit ? converted(found, *unitNamed(u"s"_s)) : found;
        if (!value || !value->term.isConstant()) {
            fail(tr("%1 is in a bound, so it must be one length of time throughout the log.").arg(node.text()));
            return;
        }
        hasUnit |= found.unit.has_value();
        context.glossary.insert(node.text(),
                                {.kind = logic::NameKind::Constant,
                                 .unit = found.unit ? u"s"_s : QString(),
                                 .value = QString::number(value->term.value, 'g', 15)});
    };
    logic::forEachNode(bound.lower, takeValue);
    logic::forEachNode(bound.upper.value_or(Formula()), takeValue);

    if (!m_log.timed) {
        if (hasUnit) {
            remark(tr("The log has no timestamps, so each row counts as one step of %1.").arg(context.time.step));
        } else {
            context.time = {};
        }
        const auto steps = stepsOf(bound, context);
        if (!steps) {
            fail(tr("The log has no timestamps, so bounds count rows. %1").arg(steps.error().message));
        }
        return steps ? Window{steps->first, steps->last.value_or(endless)} : Window();
    }
    const auto lower = secondsOf(bound.lower, context);
    const auto upper = lower && bound.upper ? secondsOf(*bound.upper, context) : lower;
    if (!upper || *upper < *lower) {
        fail(upper ? tr("A bound ends before it starts.") : upper.error().message);
        return {};
    }
    const auto [first, firstIsExact] = ticksOf(*lower);
    const auto [last, lastIsExact] = ticksOf(*upper);
    return {first + Ticks(bound.lowerOpen || !firstIsExact),
            bound.upper ? last - Ticks(bound.upperOpen && lastIsExact) : endless};
}

} // namespace core::logs
