#include "core/reasoning/budget.h"

#include "core/base/text.h"

namespace core::reasoning {

namespace {

QString sentenceFor(Cause cause)
{
    switch (cause) {
    case Cause::OutOfTime: return tr("The solver ran out of time.");
    case Cause::Cancelled: return tr("The check was cancelled.");
    case Cause::TooLarge: return tr("The bounds or numbers are too large for the solver.");
    case Cause::UnboundParameter: return tr("The answer may depend on a parameter that has no value yet.");
    case Cause::BetweenSteps: return tr("A bound falls between two steps.");
    case Cause::BadBound: return tr("A bound is not a length of time that can be counted in steps.");
    case Cause::NonLinear: return tr("The answer may depend on a product or quotient of variables.");
    case Cause::UnknownConstant: return tr("The answer may depend on a constant that has no value yet.");
    case Cause::TypeClash: return tr("A name is used as two different kinds of thing.");
    case Cause::UnitClash: return tr("The units of a comparison do not fit together.");
    case Cause::BadTrace: return tr("The timeline does not fit the formula.");
    case Cause::Internal: return tr("The solver's answer failed its own check. Please report this formula.");
    }
    return {};
}

} // namespace

Reason reasonFor(Cause cause, Span span)
{
    return {cause, sentenceFor(cause), span};
}

} // namespace core::reasoning
