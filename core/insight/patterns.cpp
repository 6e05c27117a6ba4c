#include "core/insight/patterns.h"

#include "core/base/text.h"
#include "core/insight/structure.h"
#include "core/logic/parser.h"

namespace core::insight {
namespace {

using namespace logic;
using Formulas = std::vector<Formula>;

Formula make(Op op, Formulas operands)
{
    return Formula::make(op, std::move(operands));
}

Formula negated(const Formula& formula)
{
    return formula.op() == Op::Not ? formula.operand() : make(Op::Not, {formula});
}

Formula both(const Formula& left, const Formula& right)
{
    return make(Op::And, conjunctsOf(make(Op::And, {left, right})));
}

/// `condition → body`, folded into the condition that the body may have.
Formula guarded(const Formula& condition, const Formula& body)
{
    return body.op() == Op::Implies ? make(Op::Implies, {both(condition, body.operand()), body.operand(1)})
                                    : make(Op::Implies, {condition, body});
}

Result<Formula> readBlank(const QString& label, const QString& text)
{
    if (text.trimmed().isEmpty()) {
        return Error{ErrorCode::BadInput, tr("Fill in “%1”.").arg(label)};
    }
    const auto formula = parse(text);
    if (!formula) {
        return Error{ErrorCode::BadInput, tr("%1: %2").arg(label, formula.error().message)};
    }
    return *formula;
}

/// Reads the first `count` blanks as formulas.
Result<Formulas> readBlanks(const std::vector<Slot>& blanks, size_t count, const QStringList& texts)
{
    Formulas formulas;
    for (size_t i = 0; i < count; ++i) {
        const auto formula = readBlank(blanks[i].label, texts.value(qsizetype(i)));
        if (!formula) {
            return formula.error();
        }
        formulas.push_back(*formula);
    }
    return formulas;
}

Result<Bound> readDeadline(const Slot& blank, const QString& text)
{
    const auto probe = parse(u"F[0,%1] true"_s.arg(text));
    if (probe && probe->op() == Op::Eventually && probe->operand().op() == Op::True && probe->bound()->upper) {
        const Formula& end = *probe->bound()->upper;
        const QString& unit = end.quantity().unit;
        if (unit.isEmpty() || findUnit(unit)->dimension == Dimension::of(BaseUnit::Second)) {
            return *probe->bound();
        }
    }
    return Error{ErrorCode::BadInput, tr("%1: give a time such as 5s, or the name of a parameter.").arg(blank.label)};
}

/// What must hold at each step of the scope. A response must come before `end`.
Formula stepRule(Pattern pattern, const Formulas& parts, const std::optional<Bound>& deadline,
                 const std::optional<Formula>& end)
{
    if (pattern == Pattern::Invariant || pattern == Pattern::Absence) {
        return pattern == Pattern::Invariant ? parts[0] : negated(parts[0]);
    }
    const Formula response = end ? Formula::make(Op::Until, {negated(*end), both(parts[1], negated(*end))}, deadline)
                                 : Formula::make(Op::Eventually, {parts[1]}, deadline);
    return make(Op::Implies, {parts[0], response});
}

Formula inScope(const Formula& rule, Scope scope, const Formulas& limits)
{
    switch (scope) {
    case Scope::Globally: return make(Op::Always, {rule});
    case Scope::While: return make(Op::Always, {guarded(limits[0], rule)});
    case Scope::After: return make(Op::Always, {guarded(make(Op::Once, {limits[0]}), rule)});
    case Scope::Before: return make(Op::WeakUntil, {rule, limits[0]});
    case Scope::Between: break;
    }
    return make(Op::Always, {make(Op::Implies, {limits[0], make(Op::WeakUntil, {rule, limits[1]})})});
}

Formula precedence(const Formula& later, const Formula& earlier, Scope scope, const Formulas& limits)
{
    const auto waitsFor = [&later](const Formula& release) { return make(Op::WeakUntil, {negated(later), release}); };
    switch (scope) {
    case Scope::Globally: return waitsFor(earlier);
    case Scope::While:
        return inScope(make(Op::Implies, {later, make(Op::Since, {limits[0], both(limits[0], earlier)})}), scope,
                       limits);
    case Scope::After: return make(Op::WeakUntil, {negated(limits[0]), both(limits[0], waitsFor(earlier))});
    case Scope::Before: return waitsFor(make(Op::Or, {earlier, limits[0]}));
    case Scope::Between: break;
    }
    return make(Op::Always, {make(Op::Implies, {limits[0], waitsFor(make(Op::Or, {earlier, limits[1]}))})});
}

/// The body with those parts of the condition that it does not have yet.
Formula restricted(const Formula& body, const Formula& condition)
{
    Formulas missing = conjunctsOf(condition);
    for (const Formula* rest = &body; rest->op() == Op::Implies; rest = &rest->operand(1)) {
        for (const Formula& present : conjunctsOf(rest->operand())) {
            std::erase(missing, present);
        }
    }
    return missing.empty() ? body : guarded(make(Op::And, missing), body);
}

Formula scoped(const Formula& formula, const Formula& condition)
{
    if (formula.op() == Op::Always) {
        return formula.withOperands({restricted(formula.operand(), condition)});
    }
    if (formula.op() == Op::And
        && std::ranges::any_of(conjunctsOf(formula), [](const Formula& f) { return f.op() == Op::Always; })) {
        Formulas parts;
        for (const Formula& operand : formula.operands()) {
            parts.push_back(scoped(operand, condition));
        }
        return formula.withOperands(parts);
    }
    const bool never
        = formula.op() == Op::Not && formula.operand().op() == Op::Eventually && !formula.operand().bound();
    return make(Op::Always, {restricted(never ? negated(formula.operand().operand()) : formula, condition)});
}

} // namespace

std::vector<MenuItem<Pattern>> patternMenu()
{
    const Slot trigger{tr("Whenever"), u"button_pressed"_s};
    const Slot response{tr("Then"), u"lamp_on"_s};
    return {
        {Pattern::Response,
         tr("Response"),
         tr("One thing is always followed by another, sooner or later."),
         {trigger, response}},
        {Pattern::Deadline,
         tr("Deadline"),
         tr("One thing is always followed by another in time."),
         {trigger, response, {tr("Within"), u"5s"_s}}},
        {Pattern::Invariant, tr("Invariant"), tr("Something holds all the time."), {{tr("Always"), u"speed ≤ 3m/s"_s}}},
        {Pattern::Precedence,
         tr("Precedence"),
         tr("One thing does not happen until another has."),
         {{tr("This waits"), u"motor_on"_s}, {tr("Until"), u"lid_closed"_s}}},
        {Pattern::Absence, tr("Absence"), tr("Something never happens."), {{tr("Never"), u"overheated"_s}}},
    };
}

std::vector<MenuItem<Scope>> scopeMenu()
{
    const Slot start{tr("From"), u"started"_s};
    const Slot end{tr("Up to"), u"stopped"_s};
    return {
        {Scope::Globally, tr("Globally"), tr("At every step."), {}},
        {Scope::While,
         tr("While"),
         tr("At the steps where a condition holds. A response may come after it ends."),
         {{tr("While"), u"running"_s}}},
        {Scope::After, tr("After"), tr("From the first time that something happens."), {start}},
        {Scope::Before,
         tr("Before"),
         tr("Up to the first time that something happens, if it does. A response must come before that."),
         {end}},
        {Scope::Between,
         tr("Between"),
         tr("From each start up to the next end, if one comes. A response must come before the end."),
         {start, end}},
    };
}

Result<QString> writePattern(Pattern pattern, const QStringList& patternTexts, Scope scope,
                             const QStringList& scopeTexts)
{
    const std::vector<Slot> blanks = patternMenu()[size_t(pattern)].blanks;
    const std::vector<Slot> scopeBlanks = scopeMenu()[size_t(scope)].blanks;
    const bool timed = pattern == Pattern::Deadline;
    const auto parts = readBlanks(blanks, blanks.size() - (timed ? 1 : 0), patternTexts);
    if (!parts) {
        return parts.error();
    }
    std::optional<Bound> deadline;
    if (timed) {
        const auto bound = readDeadline(blanks.back(), patternTexts.value(qsizetype(parts->size())));
        if (!bound) {
            return bound.error();
        }
        deadline = *bound;
    }
    const auto limits = readBlanks(scopeBlanks, scopeBlanks.size(), scopeTexts);
    if (!limits) {
        return limits.error();
    }
    if (pattern == Pattern::Precedence) {
        return print(precedence((*parts)[0], (*parts)[1], scope, *limits));
    }
    const auto end = scope == Scope::Before || scope == Scope::Between ? std::optional(limits->back()) : std::nullopt;
    return print(inScope(stepRule(pattern, *parts, deadline, end), scope, *limits));
}

Result<QString> withScope(const QString& formula, const QString& condition)
{
    const auto parts = readBlanks({{tr("Formula")}, {tr("Scope")}}, 2, {formula, condition});
    if (!parts) {
        return parts.error();
    }
    const Formula result = scoped(parts->front(), parts->back());
    return result == parts->front() ? formula : print(result);
}

} // namespace core::insight
