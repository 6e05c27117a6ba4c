#pragma once

#include <QByteArray>
#include <QMap>
#include <QStringList>

#include <chrono>
#include <functional>
#include <memory>
#include <vector>

/// An HTTP server on a free port of 127.0.0.1. It runs on a thread of its own, so the test may block on a request.
class ReplayServer {
public:
    struct Request {
        QByteArray path; ///< With the query.
        QMap<QByteArray, QByteArray> headers; ///< By their names in lower case.
        QByteArray body;

        /// The last message of a chat request.
        QString prompt() const;
        bool asksForConversion() const;
    };

    struct Response {
        int status = 200; ///< 0 closes the connection with no answer.
        QMap<QByteArray, QByteArray> headers;
        QByteArray body;
        std::chrono::milliseconds delay{0};
    };

    /// Runs on the server's thread, for one request at a time.
    using Handler = std::function<Response(const Request&)>;

    explicit ReplayServer(Handler handler);
    ~ReplayServer();

    /// Ends in "/v1".
    QString baseUrl() const;
    /// All that have arrived, in order.
    std::vector<Request> requests() const;

    /// A chat completion that says `text` and counts 100 input and 20 output tokens.
    static Response completion(const QString& text, const QString& finishReason = QStringLiteral("stop"));

    /// Answers annotation requests with `annotations` in turn, over and over, and every conversion request with
    /// `conversion`. It also passes a connection test, and lists one model, "replay".
    static Handler replaying(const QStringList& annotations, const QString& conversion,
                             std::chrono::milliseconds delay = {});

private:
    class Thread;
    std::unique_ptr<Thread> m_thread;
};
