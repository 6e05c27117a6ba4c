#pragma once

#include <QByteArrayList>
#include <QString>

#include <chrono>
#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

namespace core::http {

struct Request {
    QByteArray url;
    QByteArrayList headers; ///< Whole lines of printable ASCII.
    QByteArray json; ///< Empty for a GET.
    std::chrono::milliseconds timeout{0};
    qsizetype maxResponseBytes = 0;
};

enum class Outcome { Answered, Unreachable, ProxyFailed, Untrusted, TimedOut, TooLarge, Broken };

struct Response {
    Outcome outcome = Outcome::Answered;
    QString detail; ///< The library's words, for any other outcome.
    int status = 0;
    QByteArray body;
    std::optional<std::chrono::milliseconds> retryAfter;
    std::optional<bool> shouldRetry; ///< What the header x-should-retry says.
};

/// Requests under way together, on the thread that calls wait(). Speaks only HTTP and HTTPS, and follows no redirect,
/// so a key goes to the host that was named and no other. Destroying it abandons what is unfinished.
class Transfers {
public:
    Transfers();
    ~Transfers();

    void start(int id, const Request& request);

    /// The responses that are complete, with their ids. Returns when there are any, after `longest`, or on `stop`,
    /// and may return early with none.
    std::vector<std::pair<int, Response>> wait(std::chrono::milliseconds longest, std::stop_token stop);

private:
    struct State;
    std::unique_ptr<State> m_state; ///< Null if libcurl is missing.
    std::vector<std::pair<int, Response>> m_refused;
};

} // namespace core::http
