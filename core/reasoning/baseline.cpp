#include "core/reasoning/baseline.h"

#include "core/reasoning/unrolling.h"

#include <numeric>
#include <ranges>
#include <set>

namespace core::reasoning {

namespace {

/// A change that has run on for so many rounds may run through everything, so from then on each round goes further.
constexpr int patience = 16;

void tidy(std::vector<int>& numbers)
{
    std::ranges::sort(numbers);
    numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
}

} // namespace

/// Changes the trial until the goal holds on it and nothing is broken.
class Baseline::Repair {
public:
    Repair(Baseline& baseline, const Request& request)
        : m_graph(baseline.m_problem->graph())
        , m_theory(baseline.m_problem->theory())
        , m_constraints(*baseline.m_constraints)
        , m_trial(baseline.m_trial)
        , m_tangled(baseline.m_tangled)
        , m_request(request)
        , m_unrolling(m_graph, baseline.m_kept, request.deadline)
    {
    }

    Attempt run();
    const std::set<int>& changedAtoms() const { return m_changed; }

private:
    bool counts(int constraint) const { return m_constraints.isLaw(constraint) || m_request.counts(constraint); }
    bool holds(int constraint) const { return m_trial.holds(m_constraints[constraint])[0]; }
    bool isTangled(int atom) const { return std::ranges::binary_search(m_tangled, atom); }
    Answer solve();
    void takeModel();
    Answer checkArithmetic();
    void encodeBroken(int round);
    Attempt verified() const;
    Attempt gaveUp() const;
    Attempt blocked();

    Graph& m_graph;
    Theory& m_theory;
    Constraints& m_constraints;
    Sketch& m_trial;
    const std::vector<int>& m_tangled;
    const Request& m_request;
    Unrolling m_unrolling;
    std::map<int, int> m_switches; ///< By constraint.
    std::vector<int> m_broken; ///< Those that count and are not encoded, the longest broken first.
    std::set<int> m_changed;
};

Attempt Baseline::Repair::run()
{
    m_unrolling.sat().add({m_unrolling.switchFor(m_request.goal)});
    for (int round = 0; m_switches.size() <= m_request.maxEffort; ++round) {
        const Answer answer = solve();
        if (answer != Answer::Yes) {
            return answer == Answer::No ? blocked() : gaveUp();
        }
        takeModel();
        const Answer possible = m_broken.empty() ? checkArithmetic() : Answer::No;
        if (possible != Answer::No) {
            return possible == Answer::Yes ? verified() : gaveUp();
        }
        encodeBroken(round);
    }
    return gaveUp();
}

/// Each change to a tangled comparison takes Z3, and often leads to more, so those stay as they are if they can.
Answer Baseline::Repair::solve()
{
    Sat& sat = m_unrolling.sat();
    const auto switches = std::views::values(m_switches);
    std::vector assumptions(switches.begin(), switches.end());
    for (const Ref atom : m_unrolling.atoms()) {
        if (isTangled(m_graph.number(atom))) {
            std::ranges::copy(m_unrolling.unchanged(atom), std::back_inserter(assumptions));
        }
    }
    while (true) {
        const Answer answer = sat.solve(assumptions, {});
        const auto isInTheWay = [&](int literal) { return answer == Answer::No && sat.wasNeeded(literal); };
        const auto obstacle = std::find_if(assumptions.begin() + std::ssize(m_switches), assumptions.end(), isInTheWay);
        if (obstacle == assumptions.end()) {
            return answer;
        }
        assumptions.erase(obstacle);
    }
}

void Baseline::Repair::takeModel()
{
    std::vector<int> touched;
    for (const Ref atom : m_unrolling.atoms()) {
        const int number = m_graph.number(atom);
        if (const Sketch::Steps steps = m_unrolling.stepsOf(atom); steps != m_trial.atom(number)) {
            m_trial.setAtom(number, steps);
            m_changed.insert(number);
            std::ranges::copy(m_constraints.usersOf(number), std::back_inserter(touched));
        }
    }
    tidy(touched);
    std::erase_if(m_broken, [&](int each) { return m_switches.contains(each) || holds(each); });
    for (const int each : touched) {
        if (counts(each) && !holds(each) && !m_switches.contains(each)) {
            m_broken.push_back(each);
        }
    }
    std::set<int> seen;
    std::erase_if(m_broken, [&](int each) { return !seen.insert(each).second; });
}

/// Whether there are numbers for the trial. No comes with a new law, which it breaks.
Answer Baseline::Repair::checkArithmetic()
{
    if (std::ranges::none_of(m_changed, [&](int atom) { return isTangled(atom); })) {
        return Answer::Yes;
    }
    Lasso lasso;
    Letter letter(m_graph.atomCount());
    for (int step = 0; step < m_trial.outline().length; ++step) {
        for (const int atom : m_tangled) {
            letter[atom] = m_trial.atom(atom)[step];
        }
        Consistency consistency = m_theory.check(letter, m_request.deadline);
        if (consistency.answer == Answer::No) {
            const Ref law = m_graph.always(Direction::Future, !m_graph.all(std::move(consistency.conflict)));
            m_broken.push_back(m_constraints.add(law));
        }
        if (consistency.answer != Answer::Yes) {
            return consistency.answer;
        }
        lasso.add(letter);
    }
    const bool allowed = m_theory.isNonLinear() || m_theory.allows(lasso, m_request.deadline) == Answer::Yes;
    return allowed ? Answer::Yes : Answer::Unknown;
}

void Baseline::Repair::encodeBroken(int round)
{
    // Mending a few often mends the others.
    constexpr size_t fewest = 16;
    const size_t count = std::max(fewest, m_switches.size() / 2);
    std::vector<int> chosen(m_broken.begin(), m_broken.begin() + std::ptrdiff_t(std::min(count, m_broken.size())));
    if (round >= patience && chosen.size() < count) {
        std::vector<Ref> formulas;
        std::ranges::transform(chosen, std::back_inserter(formulas), [&](int each) { return m_constraints[each]; });
        const auto isWanted = [&](int each) { return counts(each) && !m_switches.contains(each); };
        std::ranges::copy(m_constraints.around(formulas, count, isWanted), std::back_inserter(chosen));
        tidy(chosen);
    }
    for (const int constraint : chosen) {
        if (!m_request.deadline.expired()) {
            m_switches.emplace(constraint, m_unrolling.switchFor(m_constraints[constraint]));
        }
    }
}

/// The answer rests on evaluating all that the changes touch, and not on the encoding.
Attempt Baseline::Repair::verified() const
{
    std::vector<int> broken;
    for (const int atom : m_changed) {
        std::ranges::copy_if(m_constraints.usersOf(atom), std::back_inserter(broken),
                             [&](int each) { return !holds(each); });
    }
    tidy(broken);
    const bool sound
        = m_trial.holds(m_request.goal)[0] && std::ranges::none_of(broken, [&](int each) { return counts(each); });
    return sound ? Attempt{Attempt::End::Found, std::move(broken), m_switches.size()} : Attempt();
}

Attempt Baseline::Repair::gaveUp() const
{
    Attempt attempt{.effort = m_switches.size()};
    std::ranges::remove_copy_if(std::views::keys(m_switches), std::back_inserter(attempt.premises),
                                [&](int each) { return m_constraints.isLaw(each); });
    return attempt;
}

/// Leaving premises out is much cheaper here than for the complete solver.
Attempt Baseline::Repair::blocked()
{
    Sat& sat = m_unrolling.sat();
    const auto wasIdle = [&](int constraint) { return !sat.wasNeeded(m_switches.at(constraint)); };
    std::vector<int> needed;
    std::ranges::remove_copy_if(std::views::keys(m_switches), std::back_inserter(needed), wasIdle);
    for (const int spared : std::vector(needed.rbegin(), needed.rend())) {
        std::vector<int> rest = needed;
        if (m_constraints.isLaw(spared) || std::erase(rest, spared) == 0) {
            continue;
        }
        std::vector<int> assumptions(rest.size());
        std::ranges::transform(rest, assumptions.begin(), [&](int each) { return m_switches.at(each); });
        if (sat.solve(assumptions, {}) == Answer::No) {
            std::erase_if(rest, wasIdle);
            needed = std::move(rest);
        }
    }
    std::erase_if(needed, [&](int each) { return m_constraints.isLaw(each); });
    return {Attempt::End::Blocked, std::move(needed), m_switches.size()};
}

Baseline::Baseline(Problem& problem, Constraints& constraints)
    : m_problem(&problem)
    , m_constraints(&constraints)
    , m_kept(problem.graph(), problem.lowering(), m_outline)
    , m_trial(m_kept)
{
    if (problem.lowering().ends()) {
        m_kept.setAtom(problem.graph().number(problem.lowering().alive()), 1);
        m_trial = m_kept;
    }
    for (const Form& form : problem.theory().tangled()) {
        for (const Threshold& threshold : form.thresholds) {
            m_tangled.push_back(problem.graph().number(threshold.atom));
        }
    }
    tidy(m_tangled);
}

Attempt Baseline::repair(const Request& request, Keep keep)
{
    if (satisfies(request.goal)) {
        return {Attempt::End::Found};
    }
    const int loopStart = std::max(m_outline.loopStart, request.outline.loopStart);
    const Outline outline{loopStart + std::lcm(m_outline.period(), request.outline.period()), loopStart};
    if (outline.length > Sketch::maxLength) {
        return {};
    }
    m_kept.setOutline(outline);
    m_trial.setOutline(outline);
    Repair repair(*this, request);
    Attempt attempt = repair.run();
    const bool keeps = keep == Keep::Yes && attempt.end == Attempt::End::Found;
    for (const int atom : repair.changedAtoms()) {
        keeps ? m_kept.setAtom(atom, m_trial.atom(atom)) : m_trial.setAtom(atom, m_kept.atom(atom));
    }
    m_outline = keeps ? outline : m_outline;
    m_kept.setOutline(m_outline);
    return attempt;
}

} // namespace core::reasoning
