// Whether each bound is a usable number of steps.

#include "core/insight/inspection.h"

#include "core/base/text.h"
#include "core/insight/structure.h"
#include "core/logic/bounds.h"
#include "core/reasoning/triggers.h"

namespace core::insight {
namespace {

using namespace logic;

/// The longest step that divides the present one and every bound on the card. Empty if it cannot be held exactly.
QString fittingStep(const Card& card)
{
    std::optional<Rational> step = parseQuantity(card.context.time.step).value_or(Quantity()).inBaseUnits();
    forEachNode(Formula::make(Op::And, card.formulas), [&](const Formula& node) {
        const Bound* bound = node.bound();
        if (!bound) {
            return;
        }
        for (const Formula& end : {bound->lower, bound->upper.value_or(bound->lower)}) {
            if (const auto seconds = secondsOf(end, card.context); seconds && step) {
                const auto count = seconds->dividedBy(*step);
                step = count ? step->dividedBy(count->denominator()) : count;
            }
        }
    });
    if (!step) {
        return {};
    }
    const Rational milliseconds = step->times(1000).value_or(*step);
    return (!step->isWhole() && milliseconds.isWhole() ? Quantity{milliseconds, u"ms"_s} : Quantity{*step, u"s"_s})
        .toString();
}

void checkParameter(Inspection& inspection, const Formula& parameter)
{
    const Card& card = inspection.card;
    const QString& name = parameter.text();
    const auto value = secondsOf(parameter, card.context);
    if (value || value.error().kind != BoundError::Kind::UnboundParameter) {
        return;
    }
    Entry entry = card.context.glossary.value(name, card.suggestedEntryFor(name));
    entry.kind = NameKind::Constant;
    inspection.report(Code::UnboundParameter, parameter.span(), value.error().message).entry = entry;
}

/// `step` keeps the fitting step, which is the same for every bound.
void checkSteps(Inspection& inspection, const Bound& bound, std::optional<QString>& step)
{
    const auto steps = stepsOf(bound, inspection.card.context);
    if (steps) {
        if (steps->last && *steps->last < steps->first) {
            inspection.report(Code::BadBound, bound.span, tr("No step lies within %1.").arg(inspection.at(bound.span)));
        }
        return;
    }
    const BoundError& error = steps.error();
    switch (error.kind) {
    case BoundError::Kind::UnboundParameter: break; // Reported for each parameter.
    case BoundError::Kind::NotATime: inspection.report(Code::UnitClash, error.span, error.message); break;
    case BoundError::Kind::BetweenSteps:
        if (!step) {
            step = fittingStep(inspection.card);
        }
        inspection.report(Code::BetweenSteps, error.span, error.message).step = *step;
        break;
    default: inspection.report(Code::BadBound, error.span, error.message);
    }
}

void checkExactness(Inspection& inspection, const Formula& node)
{
    const Bound& bound = *node.bound();
    if (bound.single && !isStep(node.op()) && !isZero(bound.lower)) {
        const QString time = inspection.at(bound.lower.span());
        const QString window = u"[0,%1]"_s.arg(time);
        Finding& finding = inspection.report(
            Code::ExactBound, bound.span,
            tr("[%1] means at exactly %1, not within %1. If that is meant, write [%1,%1].").arg(time));
        finding.fix = finding.fix.value_or(inspection.fix(tr("Write %1").arg(window), bound.span, window));
    }
}

/// H asks nothing of the time before the start, so a rule that it sets off can be due from the first step.
void checkHistory(Inspection& inspection, const Formula& condition)
{
    const std::vector<Formula> parts = conjunctsOf(condition);
    const auto needsAPast = [](const Formula& part) {
        return part.op() == Op::Once || part.op() == Op::Yesterday || part.op() == Op::Since;
    };
    if (std::ranges::any_of(parts, needsAPast)) {
        return;
    }
    for (const Formula& part : parts) {
        const Bound* bound = part.bound();
        if (part.op() == Op::Or) {
            std::ranges::for_each(part.operands(), [&](const Formula& choice) { checkHistory(inspection, choice); });
        } else if (part.op() == Op::Historically && bound && bound->upper && isZero(bound->lower) && !bound->lowerOpen
                   && !bound->upperOpen && !isZero(*bound->upper)) {
            const QString time = inspection.at(bound->upper->span());
            const QString held = inspection.at(part.operand().span());
            inspection
                .report(Code::ShortHistory, part.span(),
                        tr("%1 is also true at the start of a trace, before %2 has passed.")
                            .arg(inspection.at(part.span()), time))
                .fix
                = inspection.fix(tr("Wait for the whole %1").arg(time), part.span(),
                                 lastingFor(part.operand().op() == Op::Name ? held : u"(%1)"_s.arg(held), time));
        }
    }
}

} // namespace

void checkBounds(Inspection& inspection)
{
    QSet<QString> seen;
    for (const Use& use : inspection.uses) {
        if (use.role == Use::Role::Time && !seen.contains(use.name.text())) {
            seen.insert(use.name.text());
            checkParameter(inspection, use.name);
        }
    }
    std::optional<QString> step;
    forEachNode(inspection.formula, [&](const Formula& node) {
        if (node.bound()) {
            checkSteps(inspection, *node.bound(), step);
            checkExactness(inspection, node);
        }
    });
    for (const reasoning::Trigger& trigger : reasoning::triggersOf(inspection.formula)) {
        checkHistory(inspection, trigger.condition);
    }
}

} // namespace core::insight
