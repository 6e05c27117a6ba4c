#include "core/llm/requestqueue.h"

#include "core/base/text.h"
#include "core/llm/couriers.h"

namespace core {

using namespace std::chrono_literals;

RequestQueue::RequestQueue(const std::vector<Endpoint>& endpoints, RequestLimits limits)
    : m_limits(limits)
{
    for (const Endpoint& endpoint : endpoints) {
        m_lanes.push_back({endpoint});
    }
}

void RequestQueue::addChat(Chat chat, Handler handler, Place place, size_t endpoint)
{
    constexpr int lastWaves = 4;
    Lane& lane = m_lanes.at(endpoint);
    const bool ahead = place == Place::Early && !lane.endpoint.courier
        && std::ssize(lane.waiting) > qsizetype(lastWaves) * (lane.endpoint.parallel - 1);
    lane.waiting.insert(ahead ? lane.waiting.begin() : lane.waiting.end(),
                        {Question::Chat, std::move(chat), std::move(handler), endpoint});
}

void RequestQueue::addModelList(const QString& after, Handler handler)
{
    m_lanes.front().waiting.push_back({Question::Models, {.key = after}, std::move(handler)});
}

Result<> RequestQueue::run(std::stop_token stop)
{
    for (const Lane& lane : m_lanes) {
        if (auto checked = isServer(lane.endpoint.provider) ? checkServer(lane.endpoint) : Done{}; !checked) {
            return checked;
        }
    }
    const auto hasWork = [this] {
        return !m_running.empty()
            || std::ranges::any_of(m_lanes, [](const Lane& lane) { return !lane.waiting.empty(); });
    };
    std::deque<std::pair<int, http::Response>> arrived;
    while (hasWork()) {
        if (stop.stop_requested() && !m_fatal) {
            m_fatal = Error{ErrorCode::Cancelled, tr("Cancelled.")};
        }
        // Answers that have arrived are paid for, so they are handled even then.
        if (m_fatal && arrived.empty()) {
            break;
        }
        for (size_t index = 0; index < m_lanes.size() && !m_fatal; ++index) {
            Lane& lane = m_lanes[index];
            if (!lane.endpoint.courier) {
                startWaiting(lane);
            } else if (auto collected = collect(lane); !collected) {
                return collected;
            }
        }
        // One answer at a time, so that the next request is on its way while the others are being stored.
        std::ranges::move(m_transfers.wait(arrived.empty() ? longestIdle() : 0ms, stop), std::back_inserter(arrived));
        if (!arrived.empty()) {
            const auto [id, response] = std::move(arrived.front());
            arrived.pop_front();
            if (auto settled = settle(std::move(m_running.extract(id).mapped()), response); !settled) {
                return settled;
            }
        }
    }
    return m_fatal ? Result<>(*m_fatal) : Done{};
}

void RequestQueue::startWaiting(Lane& lane)
{
    while (!lane.waiting.empty() && lane.running < std::max(lane.endpoint.parallel, 1)
           && Clock::now() >= lane.pausedUntil) {
        Job& job = m_running[++m_nextId] = std::move(lane.waiting.front());
        lane.waiting.pop_front();
        ++lane.running;
        ++job.attempts;
        job.quirks = lane.quirks;
        http::Request request = job.question == Question::Chat ? chatRequest(lane.endpoint, job.chat, job.quirks)
                                                               : modelsRequest(lane.endpoint, job.chat.key);
        request.maxResponseBytes = m_limits.responseBytes;
        m_transfers.start(m_nextId, request);
    }
}

Result<> RequestQueue::collect(Lane& lane)
{
    std::deque<Job> unanswered;
    while (!lane.waiting.empty()) {
        Job job = std::move(lane.waiting.front());
        lane.waiting.pop_front();
        auto answer = lane.endpoint.courier->collect(job.chat);
        if (!answer) {
            return answer.error();
        }
        if (*answer) {
            if (auto handled = job.handler(std::move(**answer)); !handled) {
                return handled;
            }
        } else if (lane.endpoint.courier->isAttended()) {
            unanswered.push_back(std::move(job));
        }
    }
    lane.waiting = std::move(unanswered);
    return Done{};
}

std::chrono::milliseconds RequestQueue::longestIdle() const
{
    std::optional<std::chrono::milliseconds> idle;
    for (const Lane& lane : m_lanes) {
        if (!lane.waiting.empty() && (lane.endpoint.courier || lane.running < lane.endpoint.parallel)) {
            const auto pause = std::chrono::ceil<std::chrono::milliseconds>(lane.pausedUntil - Clock::now());
            idle = std::min(idle.value_or(1s), lane.endpoint.courier ? 50ms : std::max(pause, 0ms));
        }
    }
    return idle.value_or(m_running.empty() ? 0s : 1s);
}

Result<> RequestQueue::settle(Job job, const http::Response& response)
{
    using Reach = RequestFailure::Reach;
    Lane& lane = m_lanes[job.lane];
    --lane.running;
    auto answer = readAnswer(response, job.question, lane.endpoint);
    if (answer) {
        lane.failuresInARow = 0;
        return job.handler(std::move(*answer));
    }
    const RequestFailure& failure = answer.error();
    const Error error{ErrorCode::Service, failure.message};
    const bool passing = failure.reach == Reach::Passing;
    const auto wait = failure.wait.value_or(m_limits.firstWait * (1 << (job.attempts - 1)));
    if (const auto quirks = adaptedTo(response, lane.endpoint, job.chat, job.quirks)) {
        lane.quirks = *quirks;
        --job.attempts;
        lane.waiting.push_front(std::move(job));
    } else if (failure.reach == Reach::TooLong) {
        return job.handler(Error{ErrorCode::TooLarge, failure.message});
    } else if (passing && wait > m_limits.longestWait) {
        const auto minutes = std::chrono::ceil<std::chrono::minutes>(wait).count();
        m_fatal = Error{error.code, error.message + u' ' + tr("It asks for a wait of %1 min.").arg(minutes)};
    } else if (passing && job.attempts < m_limits.attempts) {
        lane.pausedUntil = std::max(lane.pausedUntil, Clock::now() + wait);
        lane.waiting.push_front(std::move(job));
    } else if (failure.reach == Reach::EveryRequest || ++lane.failuresInARow >= m_limits.failuresInARow) {
        m_fatal = error;
    } else {
        return job.handler(error);
    }
    return Done{};
}

} // namespace core
