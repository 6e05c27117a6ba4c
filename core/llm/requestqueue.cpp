#include "core/llm/requestqueue.h"

#include "core/base/json.h"
#include "core/base/text.h"

namespace core {

using namespace std::chrono_literals;

RequestQueue::RequestQueue(Endpoint endpoint, RequestLimits limits)
    : m_endpoint(std::move(endpoint))
    , m_limits(limits)
{
}

void RequestQueue::addChat(const QString& prompt, Handler handler, Place place)
{
    // No temperature, token limit or system message: some models reject each of them.
    const Json message{{"role", "user"}, {"content", prompt}};
    const Json body{{"model", m_endpoint.model.trimmed()}, {"messages", Json::array({message})}};
    m_waiting.insert(place == Place::First ? m_waiting.begin() : m_waiting.end(),
                     {Question::Chat, dumpJson(body), std::move(handler)});
}

void RequestQueue::addModelList(Handler handler)
{
    m_waiting.push_back({Question::Models, {}, std::move(handler)});
}

Result<> RequestQueue::run(std::stop_token stop)
{
    if (auto checked = checkServer(m_endpoint); !checked) {
        return checked;
    }
    while (!m_waiting.empty() || !m_running.empty()) {
        if (stop.stop_requested()) {
            return Error{ErrorCode::Cancelled, tr("Cancelled.")};
        }
        const auto pause = std::chrono::ceil<std::chrono::milliseconds>(m_pausedUntil - Clock::now());
        if (pause <= 0ms) {
            startWaiting();
        }
        // Answers that arrive together with a fatal failure are paid for, so they are handled first.
        for (const auto& [id, response] : m_transfers.wait(pause > 0ms ? pause : 1000ms, stop)) {
            if (auto settled = settle(std::move(m_running.extract(id).mapped()), response); !settled) {
                return settled;
            }
        }
        if (m_fatal) {
            return *m_fatal;
        }
    }
    return Done{};
}

void RequestQueue::startWaiting()
{
    while (!m_waiting.empty() && std::ssize(m_running) < std::max(m_endpoint.parallel, 1)) {
        Job& job = m_running[++m_nextId] = std::move(m_waiting.front());
        m_waiting.pop_front();
        ++job.attempts;
        m_transfers.start(
            m_nextId,
            {.url = urlOf(m_endpoint, job.question == Question::Chat ? u"/chat/completions"_s : u"/models"_s),
             .bearer = m_endpoint.key.trimmed().toLatin1(),
             .json = job.body,
             .timeout = m_limits.timeout,
             .maxResponseBytes = m_limits.responseBytes});
    }
}

Result<> RequestQueue::settle(Job job, const http::Response& response)
{
    auto answer = readAnswer(response, job.question, m_endpoint);
    if (answer) {
        m_failuresInARow = 0;
        return job.handler(std::move(*answer));
    }
    const RequestFailure& failure = answer.error();
    const Error error{ErrorCode::Service, failure.message};
    const bool passing = failure.reach == RequestFailure::Reach::Passing;
    const auto wait = response.retryAfter.value_or(m_limits.firstWait * (1 << (job.attempts - 1)));
    if (passing && wait > m_limits.longestWait) {
        const auto minutes = std::chrono::ceil<std::chrono::minutes>(wait).count();
        m_fatal = Error{error.code, error.message + u' ' + tr("It asks for a wait of %1 min.").arg(minutes)};
    } else if (passing && job.attempts < m_limits.attempts) {
        m_pausedUntil = std::max(m_pausedUntil, Clock::now() + wait);
        m_waiting.push_front(std::move(job));
    } else if (failure.reach == RequestFailure::Reach::EveryRequest || ++m_failuresInARow >= m_limits.failuresInARow) {
        m_fatal = error;
    } else {
        return job.handler(error);
    }
    return Done{};
}

} // namespace core
