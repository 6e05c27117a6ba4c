#include "core/reasoning/inquiry.h"

namespace core::reasoning {

Inquiry::Inquiry(const logic::Context& context, Deadline whole)
    : m_problem(context)
    , m_whole(std::move(whole))
{
}

Ruling Inquiry::rule(const logic::Formula& goal, std::span<const logic::Formula> premises,
                     std::span<const int> selection, const Deadline& deadline)
{
    Ruling ruling{.causes = {selection.begin(), selection.end()}};
    const auto lower = [&](const logic::Formula& formula) {
        const auto ref = deadline.expired() ? reasonFor(deadline.cause()) : m_problem.add(formula);
        if (!ref) {
            ruling.reason = ref.error();
        }
        return ref ? *ref : trueRef;
    };
    const Ref goalRef = lower(goal);
    Candidates candidates;
    for (size_t at = 0; at < selection.size() && !ruling.reason; ++at) {
        candidates.push_back({selection[at], lower(premises[selection[at]])});
    }
    if (ruling.reason) {
        return ruling;
    }
    const Outcome outcome = m_problem.decide(with(goalRef, candidates), deadline, m_lasso);
    ruling.answer = outcome.answer;
    ruling.reason = outcome.reason;
    if (outcome.answer == Answer::No && !candidates.empty()) {
        candidates = isContradictory(goalRef) ? Candidates() : irreducible(goalRef, candidates);
        ruling.causes.clear();
        std::ranges::transform(candidates, std::back_inserter(ruling.causes), &Candidate::premise);
        std::ranges::sort(ruling.causes);
        ruling.irreducible = !m_doubted;
    }
    return ruling;
}

bool Inquiry::isContradictory(Ref formula)
{
    const Answer answer = m_problem.decide(formula, m_whole.within(longestQuestion)).answer;
    m_doubted = m_doubted || answer == Answer::Unknown;
    return answer == Answer::No;
}

/// Junker's QuickXplain, which prefers earlier candidates. Together they contradict the goal, which is not known to
/// be contradictory by itself.
Inquiry::Candidates Inquiry::irreducible(Ref goal, std::span<const Candidate> candidates)
{
    if (candidates.size() <= 1 || m_whole.expired()) {
        m_doubted = m_doubted || candidates.size() > 1;
        return {candidates.begin(), candidates.end()};
    }
    const auto early = candidates.first(candidates.size() / 2);
    const Ref withEarly = with(goal, early);
    if (isContradictory(withEarly)) {
        return irreducible(goal, early);
    }
    Candidates needed = irreducible(withEarly, candidates.subspan(early.size()));
    const Ref withNeeded = with(goal, needed);
    if (!isContradictory(withNeeded)) {
        std::ranges::copy(irreducible(withNeeded, early), std::back_inserter(needed));
    }
    return needed;
}

Ref Inquiry::with(Ref goal, std::span<const Candidate> candidates)
{
    std::vector<Ref> conjuncts{goal};
    std::ranges::transform(candidates, std::back_inserter(conjuncts), &Candidate::ref);
    return m_problem.graph().all(std::move(conjuncts));
}

} // namespace core::reasoning
