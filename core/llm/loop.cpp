#include "core/llm/loop.h"

#include "core/base/text.h"

#include <algorithm>

namespace core {

Loop::Loop(const LoopLimits& limits)
    : m_limits(limits)
{
    m_clock.start();
}

Assessment Loop::take(const QString& candidate, const std::function<Assessment()>& verify, qint64 tokens)
{
    const auto earlier = std::ranges::find(m_rounds, candidate.simplified(),
                                           [](const Round& round) { return round.candidate.simplified(); });
    const bool repeated = earlier != m_rounds.end();
    Assessment assessment = repeated ? earlier->assessment : verify();
    if (repeated) {
        assessment.feedback.prepend("You have offered this before. "_L1);
    }
    m_tokens += tokens;
    m_rounds.push_back({candidate, assessment, repeated});
    return assessment;
}

Loop::State Loop::state() const
{
    if (!m_rounds.empty() && m_rounds.back().assessment.faults == 0) {
        return State::Verified;
    }
    if (std::ranges::count(m_rounds, true, &Round::repeated) > m_limits.repeats) {
        return State::Repeating;
    }
    if (std::ssize(m_rounds) >= m_limits.rounds) {
        return State::OutOfRounds;
    }
    if (m_tokens >= m_limits.tokens) {
        return State::OutOfTokens;
    }
    return m_clock.elapsed() >= m_limits.time.count() ? State::OutOfTime : State::Open;
}

size_t Loop::best() const
{
    const auto faults = [](const Round& round) { return round.assessment.faults; };
    return size_t(std::ranges::min_element(m_rounds, {}, faults) - m_rounds.begin());
}

} // namespace core
