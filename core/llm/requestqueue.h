#pragma once

#include "core/llm/answer.h"

#include <deque>
#include <functional>
#include <map>

namespace core {

/// How much a queue puts up with.
struct RequestLimits {
    std::chrono::milliseconds timeout = std::chrono::minutes(10); ///< For one attempt.
    int attempts = 4;
    std::chrono::milliseconds firstWait{500}; ///< Doubles with each attempt, unless the server names a wait.
    std::chrono::milliseconds longestWait = std::chrono::minutes(2); ///< If the server asks for more, the queue stops.
    int failuresInARow = 8; ///< After so many requests have failed for good, the queue stops.
    qsizetype responseBytes = qsizetype(16) * 1024 * 1024;
};

/// Sends requests to one endpoint, several at once, and tries again where that can help. Use it from one thread.
class RequestQueue {
public:
    /// Gets the answer, or the failure of this request alone. It may add requests. Its error stops the queue.
    using Handler = std::function<Result<>(Result<Answer>)>;

    enum class Place { Last, First };

    explicit RequestQueue(Endpoint endpoint, RequestLimits limits = {});

    void addChat(const QString& prompt, Handler handler, Place place = Place::Last);
    void addModelList(Handler handler);

    /// Blocks until every request is handled. Stops early, dropping the rest, with a handler's error, a failure that
    /// every request would meet, or ErrorCode::Cancelled. Call it once.
    Result<> run(std::stop_token stop);

private:
    using Clock = std::chrono::steady_clock;

    struct Job {
        Question question = Question::Chat;
        QByteArray body;
        Handler handler;
        int attempts = 0;
    };

    void startWaiting();
    Result<> settle(Job job, const http::Response& response);

    Endpoint m_endpoint;
    RequestLimits m_limits;
    http::Transfers m_transfers;
    std::deque<Job> m_waiting;
    std::map<int, Job> m_running;
    int m_nextId = 0;
    int m_failuresInARow = 0;
    Clock::time_point m_pausedUntil; ///< A server that asks one request to wait means them all.
    std::optional<Error> m_fatal;
};

} // namespace core
