#pragma once

#include "core/llm/answer.h"
#include "core/llm/dialect.h"

#include <deque>
#include <functional>
#include <map>

namespace core {

/// How much a queue puts up with.
struct RequestLimits {
    int attempts = 4;
    std::chrono::milliseconds firstWait{500}; ///< Doubles with each attempt, unless the server names a wait.
    std::chrono::milliseconds longestWait = std::chrono::minutes(2); ///< If the server asks for more, the queue stops.
    int failuresInARow = 8; ///< After so many requests have failed for good, the queue stops.
    qsizetype responseBytes = qsizetype(16) * 1024 * 1024;
};

/// Sends requests to servers and couriers, several at once, and tries again where that can help. Use it from one
/// thread.
class RequestQueue {
public:
    /// Gets the answer, or the failure of this request alone, which has ErrorCode::TooLarge if the prompt did not fit.
    /// It may add requests. Its error stops the queue.
    using Handler = std::function<Result<>(Result<Answer>)>;

    enum class Place {
        Last,
        /// Ahead of the rest, for what continues earlier work. Near the end it goes last after all, so that no long
        /// chain of requests is left to run alone.
        Early,
    };

    explicit RequestQueue(const std::vector<Endpoint>& endpoints, RequestLimits limits = {});

    /// `endpoint` is an index into those given.
    void addChat(Chat chat, Handler handler, Place place = Place::Last, size_t endpoint = 0);
    void addModelList(const QString& after, Handler handler);

    /// Blocks until every request is handled, or handed to a courier that nobody attends. Stops early, dropping the
    /// rest, with a handler's error, a failure that every request would meet, or ErrorCode::Cancelled. Call it once.
    Result<> run(std::stop_token stop);

private:
    using Clock = std::chrono::steady_clock;

    struct Job {
        Question question = Question::Chat;
        Chat chat; ///< For a list of models, its key is the last of the page before.
        Handler handler;
        size_t lane = 0;
        int attempts = 0;
        Quirks quirks; ///< Those of the last attempt.
    };

    struct Lane {
        Endpoint endpoint;
        std::deque<Job> waiting;
        int running = 0;
        int failuresInARow = 0;
        Quirks quirks;
        Clock::time_point pausedUntil; ///< A server that asks one request to wait means them all.
    };

    void startWaiting(Lane& lane);
    Result<> collect(Lane& lane);
    std::chrono::milliseconds longestIdle() const;
    Result<> settle(Job job, const http::Response& response);

    RequestLimits m_limits;
    std::vector<Lane> m_lanes;
    http::Transfers m_transfers;
    std::map<int, Job> m_running;
    int m_nextId = 0;
    std::optional<Error> m_fatal;
};

} // namespace core
