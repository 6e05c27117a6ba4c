#include "core/reasoning/premiseset.h"

#include <numeric>

namespace core::reasoning {

namespace {

using namespace std::chrono_literals;
using End = Attempt::End;

/// The complete solver is quicker with so few than a repair is.
constexpr size_t fewPremises = 4;
constexpr size_t smallEffort = 400;
constexpr size_t quickEffort = 1600;
constexpr auto quickTime = 250ms;
constexpr auto settlingTime = 10s;

template <typename Part>
std::vector<Part> partsOf(const std::vector<Claim>& claims, Part Claim::* part)
{
    std::vector<Part> parts(claims.size());
    std::ranges::transform(claims, parts.begin(), part);
    return parts;
}

/// The next outline to try, if the complete solver has found this lasso for premises that blocked `tried`.
std::optional<Outline> longerOutline(Outline tried, const Lasso& lasso)
{
    qint64 length = 0;
    qint64 period = 0;
    for (int run = 0; run < std::ssize(lasso.runs); ++run) {
        length += lasso.runs[run].length;
        period += run >= lasso.loopStart ? lasso.runs[run].length : 0;
    }
    const qint64 common = std::lcm(tried.period(), period);
    const int nextPeriod = common <= Sketch::maxLength / 2 ? int(common) : tried.period();
    // It may be far longer than it need be.
    const qint64 before = tried.loopStart;
    const int wanted = int(std::clamp(length + Baseline::shortest.loopStart, 2 * before, 8 * before));
    const int loopStart = std::min(wanted, Sketch::maxLength - nextPeriod);
    const Outline next{loopStart + nextPeriod, loopStart};
    return next.length > tried.length ? std::optional(next) : std::nullopt;
}

} // namespace

PremiseSet::PremiseSet(Problem& problem, const logic::Context& context, const std::vector<Claim>& claims,
                       Deadline deadline)
    : m_problem(problem)
    , m_context(context)
    , m_deadline(std::move(deadline))
    , m_written(partsOf(claims, &Claim::written))
    , m_inForce(claims.size())
    , m_constraints(problem, partsOf(claims, &Claim::ref))
    , m_credit(4 * claims.size())
{
    if (claims.size() > fewPremises) {
        m_baselines.emplace_back(problem, m_constraints);
    }
}

bool PremiseSet::has(Scope scope, int premise) const
{
    return premise < scope.end && premise != scope.except && m_inForce[premise];
}

bool PremiseSet::hasUnmet(Scope scope) const
{
    return std::ranges::any_of(m_unmet, [&](int premise) { return has(scope, premise); });
}

std::vector<int> PremiseSet::allIn(Scope scope) const
{
    std::vector<int> premises(std::min(m_written.size(), size_t(scope.end)));
    std::iota(premises.begin(), premises.end(), 0);
    std::erase_if(premises, [&](int premise) { return !has(scope, premise); });
    return premises;
}

Ruling PremiseSet::admit(int premise)
{
    Q_ASSERT(m_baselines.size() < 2 && (m_unmet.empty() || m_unmet.back() < premise));
    Ruling ruling;
    if (!m_baselines.empty()) {
        const auto search = [&](Outline outline) { return settle(m_baselines[0], m_constraints[premise], outline); };
        ruling = askNearby(m_written[premise], search, Inquiry::longestQuestion);
    }
    m_inForce[premise] = ruling.answer != Answer::No;
    if (ruling.answer == Answer::Unknown) {
        m_unmet.push_back(premise);
    }
    return ruling;
}

void PremiseSet::drop(int premise)
{
    m_inForce[premise] = false;
    std::erase(m_unmet, premise);
}

Ruling PremiseSet::askDirectly(const logic::Formula& goal, Scope scope)
{
    return Inquiry(m_context, m_deadline)
        .rule(goal, m_written, allIn(scope), m_deadline.within(Inquiry::longestQuestion));
}

Ruling PremiseSet::ask(const Claim& goal, Scope scope, Pace pace, Ref stir)
{
    if (m_baselines.empty()) {
        return askDirectly(goal.written, scope);
    }
    const Deadline thorough = m_deadline.within(Inquiry::longestQuestion);
    const auto search = [&](Outline outline) {
        const auto within = [&](size_t maxEffort) {
            const Deadline& outer = pace == Pace::Quick ? m_deadline : thorough;
            return repairAny(requestFor(goal.ref, scope, outline, maxEffort, outer.within(quickTime)));
        };
        Attempt attempt = within(smallEffort);
        if (attempt.end == End::GaveUp && enliven(stir)) {
            attempt = within(smallEffort);
        }
        return attempt.end == End::GaveUp ? within(pace == Pace::Quick ? quickEffort : SIZE_MAX) : attempt;
    };
    Ruling ruling = askNearby(goal.written, search, quickTime);
    if (ruling.answer == Answer::Yes && hasUnmet(scope)) {
        ruling = {.causes = m_unmet};
    } else if (ruling.answer == Answer::Yes && m_problem.theory().isNonLinear()) {
        return {.reason = reasonFor(Cause::NonLinear)};
    }
    if (ruling.answer != Answer::Unknown) {
        return ruling;
    }
    if (pace == Pace::Quick) {
        return {.putOff = true};
    }
    return widen(goal, scope, std::move(ruling.causes), thorough);
}

std::vector<int> PremiseSet::mayFailWith(Ref goal, int first)
{
    std::optional<std::vector<int>> failing;
    const Scope before{.end = first};
    if (!hasUnmet(before) && !m_problem.theory().isNonLinear()) {
        const auto request = requestFor(goal, before, Baseline::shortest, quickEffort, m_deadline.within(quickTime));
        for (Baseline& baseline : m_baselines) {
            if (Attempt attempt = baseline.repair(request, Baseline::Keep::No); attempt.end == End::Found) {
                std::erase_if(attempt.premises,
                              [&](int each) { return failing && !std::ranges::binary_search(*failing, each); });
                failing = std::move(attempt.premises);
            }
        }
    }
    std::vector<int> premises;
    std::ranges::set_union(failing ? *failing : allIn({}), m_unmet, std::back_inserter(premises));
    std::erase_if(premises, [&](int premise) { return premise < first || !m_inForce[premise]; });
    return premises;
}

Baseline::Request PremiseSet::requestFor(Ref goal, Scope scope, Outline outline, size_t maxEffort,
                                         Deadline deadline) const
{
    const auto counts
        = [this, scope](int each) { return has(scope, each) && !std::ranges::binary_search(m_unmet, each); };
    return {goal, counts, outline, maxEffort, std::move(deadline)};
}

/// Makes the goal true on the baseline itself.
Attempt PremiseSet::settle(Baseline& baseline, Ref goal, Outline outline)
{
    const Deadline deadline = m_deadline.within(m_credit > 0 ? settlingTime : quickTime);
    Attempt attempt
        = baseline.repair(requestFor(goal, {}, outline, quickEffort + m_credit, deadline), Baseline::Keep::Yes);
    const size_t spent = deadline.expired() ? m_credit : std::max(attempt.effort, quickEffort) - quickEffort;
    m_credit -= std::min(spent, m_credit);
    return attempt;
}

Attempt PremiseSet::repairAny(const Baseline::Request& request)
{
    if (std::ranges::any_of(m_baselines, [&](Baseline& baseline) { return baseline.satisfies(request.goal); })) {
        return {End::Found};
    }
    Attempt attempt;
    for (size_t index = m_baselines.size(); index > 0 && attempt.end == End::GaveUp; --index) {
        attempt = m_baselines[index - 1].repair(request, Baseline::Keep::No);
    }
    return attempt;
}

/// On a trace at rest, one event may set off a chain through all premises. Where such events recur anyway, one more
/// finds its responses in place. False if nothing has changed.
bool PremiseSet::enliven(Ref stir)
{
    const Ref recurring = m_problem.graph().always(Direction::Future, stir);
    if (std::exchange(m_stirred, stir) == stir || m_baselines.back().satisfies(recurring)) {
        return false;
    }
    if (m_baselines.size() == 1) {
        m_baselines.push_back(m_baselines.front());
    }
    return settle(m_baselines.back(), recurring, Baseline::shortest).end == End::Found;
}

/// Yes is about what the search was told to keep. `time` is for each call of the complete solver.
Ruling PremiseSet::askNearby(const logic::Formula& goal, const Search& search, Deadline::Clock::duration time)
{
    Ruling ruling;
    for (std::optional outline = Baseline::shortest; outline;) {
        Attempt attempt = search(*outline);
        if (attempt.end != End::Blocked) {
            return attempt.end == End::Found ? Ruling{Answer::Yes} : Ruling{.causes = std::move(attempt.premises)};
        }
        Inquiry inquiry(m_context, m_deadline);
        ruling = inquiry.rule(goal, m_written, attempt.premises, m_deadline.within(time));
        if (ruling.answer != Answer::Yes) {
            return ruling;
        }
        outline = longerOutline(*outline, inquiry.lasso());
    }
    return {.causes = std::move(ruling.causes)};
}

/// Gives the complete solver the suspects, then more and more premises around them, and then all.
Ruling PremiseSet::widen(const Claim& goal, Scope scope, std::vector<int> suspects, const Deadline& deadline)
{
    constexpr size_t growth = 4;
    std::erase_if(suspects, [&](int premise) { return !has(scope, premise); });
    std::vector formulas{goal.ref};
    std::ranges::transform(suspects, std::back_inserter(formulas), [&](int each) { return m_constraints[each]; });
    const auto isWanted = [&](int each) {
        return m_constraints.isLaw(each) || (has(scope, each) && !std::ranges::binary_search(suspects, each));
    };
    const std::vector<int> all = allIn(scope);
    for (size_t count = 2 * fewPremises; (suspects.size() + count) * 2 < all.size(); count *= growth) {
        std::vector<int> selection = m_constraints.around(formulas, count, isWanted);
        std::erase_if(selection, [&](int each) { return m_constraints.isLaw(each); });
        selection.insert(selection.begin(), suspects.begin(), suspects.end());
        Ruling ruling = Inquiry(m_context, m_deadline)
                            .rule(goal.written, m_written, selection, deadline.within(deadline.left() / growth));
        if (ruling.answer == Answer::No) {
            return ruling;
        }
    }
    return Inquiry(m_context, m_deadline).rule(goal.written, m_written, all, deadline);
}

} // namespace core::reasoning
