// Whether each bound is a usable number of steps.

#include "core/insight/inspection.h"

#include "core/base/text.h"
#include "core/insight/names.h"
#include "core/insight/structure.h"
#include "core/logic/bounds.h"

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
    Entry entry
        = card.context.glossary.value(name, suggestedEntry({name, card.meaningOf(name)}, card.formulas, card.context));
    entry.kind = NameKind::Constant;
    inspection.report(Code::UnboundParameter, parameter.span(), value.error().message).entry = entry;
}

void checkSteps(Inspection& inspection, const Bound& bound)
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
        inspection.report(Code::BetweenSteps, error.span, error.message).step = fittingStep(inspection.card);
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

} // namespace

void checkBounds(Inspection& inspection)
{
    for (const Use& use : inspection.uses) {
        if (use.role == Use::Role::Time) {
            checkParameter(inspection, use.name);
        }
    }
    forEachNode(inspection.formula, [&inspection](const Formula& node) {
        if (node.bound()) {
            checkSteps(inspection, *node.bound());
            checkExactness(inspection, node);
        }
    });
}

} // namespace core::insight
