#pragma once

// How the tables of tests and the references spell the solver's answers.

#include "core/base/text.h"
#include "core/reasoning/solver.h"

namespace core::reasoning {

inline QString causeName(Cause cause)
{
    switch (cause) {
    case Cause::OutOfTime: return u"out-of-time"_s;
    case Cause::Cancelled: return u"cancelled"_s;
    case Cause::TooLarge: return u"too-large"_s;
    case Cause::UnboundParameter: return u"unbound-parameter"_s;
    case Cause::BetweenSteps: return u"between-steps"_s;
    case Cause::BadBound: return u"bad-bound"_s;
    case Cause::NonLinear: return u"non-linear"_s;
    case Cause::UnknownConstant: return u"unknown-constant"_s;
    case Cause::TypeClash: return u"type-clash"_s;
    case Cause::UnitClash: return u"unit-clash"_s;
    case Cause::BadTrace: return u"bad-trace"_s;
    case Cause::Internal: return u"internal"_s;
    }
    return {};
}

inline QString verdictName(Verdict verdict)
{
    switch (verdict) {
    case Verdict::Contingent: return u"contingent"_s;
    case Verdict::Tautology: return u"tautology"_s;
    case Verdict::Unsatisfiable: return u"unsatisfiable"_s;
    case Verdict::Unknown: break;
    }
    return u"unknown"_s;
}

} // namespace core::reasoning
