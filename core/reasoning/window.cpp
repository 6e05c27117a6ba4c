#include "core/reasoning/window.h"

#include "core/logic/bounds.h"

namespace core::reasoning {

namespace {

using logic::BoundError;

constexpr qint64 maxSteps = 1'000'000'000;

Reason reasonOf(const BoundError& error)
{
    return {error.kind == BoundError::Kind::BetweenSteps ? Cause::BetweenSteps : Cause::BadBound, error.message,
            error.span};
}

Result<Window, Reason> knownWindow(const logic::Steps& steps, Span span)
{
    if (steps.first > maxSteps || steps.last.value_or(0) > maxSteps) {
        return reasonFor(Cause::TooLarge, span);
    }
    return Window{int(steps.first), steps.last ? int(*steps.last) : unlimited};
}

/// `written` is the bound in the formula, which outlives the window; `bound` may be a part of it.
Result<Window, Reason> resolve(const logic::Bound& bound, const logic::Bound& written, const logic::Context& context)
{
    const auto steps = logic::stepsOf(bound, context);
    if (steps) {
        return knownWindow(*steps, bound.span);
    }
    if (steps.error().kind != BoundError::Kind::UnboundParameter) {
        return reasonOf(steps.error());
    }
    if (!bound.upper) {
        return Window{0, unlimited, Window::Unbound::First, &written};
    }
    auto window = resolve({.lower = bound.lower, .lowerOpen = bound.lowerOpen, .span = bound.span}, written, context);
    if (window && window->unbound == Window::Unbound::Neither) {
        window->unbound = Window::Unbound::Last;
        window->bound = &written;
    }
    return window;
}

} // namespace

Result<Window, Reason> windowOf(const logic::Formula& temporal, const logic::Context& context)
{
    if (const logic::Bound* bound = temporal.bound()) {
        return resolve(*bound, *bound, context);
    }
    return logic::isStep(temporal.op()) ? Window{1, 1} : Window{};
}

Result<Window, Reason> windowFromNow(const logic::Formula& temporal, const logic::Context& context)
{
    const logic::Bound* bound = temporal.bound();
    if (!bound) {
        return Window{};
    }
    logic::Bound fromNow = *bound;
    fromNow.lower = logic::Formula::number({});
    fromNow.lowerOpen = false;
    fromNow.single = false;
    return resolve(fromNow, *bound, context);
}

bool sameSteps(const Window& one, const Window& other)
{
    const logic::Bound& a = *one.bound;
    const logic::Bound& b = *other.bound;
    const bool sameStart = one.unbound == Window::Unbound::First ? a.lower == b.lower && a.lowerOpen == b.lowerOpen
                                                                 : one.first == other.first;
    return one.unbound == other.unbound && sameStart && a.upper == b.upper && a.upperOpen == b.upperOpen;
}

} // namespace core::reasoning
