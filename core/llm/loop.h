#pragma once

#include <QElapsedTimer>
#include <QString>

#include <chrono>
#include <functional>
#include <limits>
#include <vector>

namespace core {

/// What a verifier makes of a candidate.
struct Assessment {
    /// The faults of a candidate that cannot even be read.
    static constexpr int malformed = std::numeric_limits<int>::max();

    int faults = 0; ///< 0 if it is verified. Fewer is better.
    QString feedback; ///< For the proposer: the counterexample, or why it cannot be read.
};

struct LoopLimits {
    int rounds = 10; ///< How many candidates in all.
    int repeats = 1; ///< How often an earlier candidate may come again and still be answered.
    std::chrono::milliseconds time = std::chrono::milliseconds::max();
    qint64 tokens = std::numeric_limits<qint64>::max();
};

/// Propose, verify, feed back. It keeps the score and says when to stop, and its owner fetches the candidates, from
/// whatever proposer and at whatever pace:
///
///     while (loop.isOpen()) {
///         feedback = loop.take(propose(feedback), verify).feedback;
///     }
class Loop {
public:
    enum class State { Open, Verified, Repeating, OutOfRounds, OutOfTime, OutOfTokens };

    struct Round {
        QString candidate;
        Assessment assessment;
        bool repeated = false;
    };

    explicit Loop(const LoopLimits& limits);

    /// Judges a candidate that cost `tokens`. One that is spelt like an earlier one, apart from the length of its
    /// spaces, is not verified again, and its feedback says that it was tried.
    Assessment take(const QString& candidate, const std::function<Assessment()>& verify, qint64 tokens = 0);

    State state() const;
    bool isOpen() const { return state() == State::Open; }
    const std::vector<Round>& rounds() const { return m_rounds; }
    /// The index of the first round with the fewest faults. There must be a round.
    size_t best() const;

private:
    LoopLimits m_limits;
    QElapsedTimer m_clock;
    qint64 m_tokens = 0;
    std::vector<Round> m_rounds;
};

} // namespace core
