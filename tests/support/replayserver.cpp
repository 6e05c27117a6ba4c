#include "tests/support/replayserver.h"

#include "core/base/json.h"
#include "core/base/text.h"

#include <QTcpServer>
#include <QTcpSocket>
#include <QThread>
#include <QTimer>

#include <future>
#include <mutex>

namespace {

using core::Json;

/// Nothing until the whole request has arrived.
std::optional<ReplayServer::Request> parseRequest(const QByteArray& bytes)
{
    const qsizetype headEnd = bytes.indexOf("\r\n\r\n");
    if (headEnd < 0) {
        return std::nullopt;
    }
    QByteArrayList lines = bytes.first(headEnd).split('\n');
    ReplayServer::Request request{.path = lines.takeFirst().split(' ').value(1), .body = bytes.sliced(headEnd + 4)};
    for (const QByteArray& line : lines) {
        const qsizetype colon = line.indexOf(':');
        request.headers.insert(line.left(colon).toLower(), line.mid(colon + 1).trimmed());
    }
    if (request.body.size() < request.headers.value("content-length").toLongLong()) {
        return std::nullopt;
    }
    return request;
}

void send(QTcpSocket& socket, const ReplayServer::Response& response)
{
    if (response.status != 0) {
        QByteArray head = "HTTP/1.1 " + QByteArray::number(response.status) + " Replayed\r\nConnection: close\r\n";
        for (const auto& [name, value] : response.headers.asKeyValueRange()) {
            head += name + ": " + value + "\r\n";
        }
        socket.write(head + "Content-Length: " + QByteArray::number(response.body.size()) + "\r\n\r\n" + response.body);
    }
    socket.disconnectFromHost();
}

} // namespace

class ReplayServer::Thread final : public QThread {
public:
    explicit Thread(Handler handler)
        : m_handler(std::move(handler))
    {
        start();
        m_port.wait();
    }

    ~Thread() override
    {
        quit();
        wait();
    }

    quint16 port() const { return m_port.get(); }

    std::vector<Request> requests() const
    {
        const std::scoped_lock lock(m_mutex);
        return m_requests;
    }

private:
    void run() override
    {
        QTcpServer server;
        if (!server.listen(QHostAddress::LocalHost)) {
            qFatal("Cannot listen: %s", qPrintable(server.errorString()));
        }
        connect(&server, &QTcpServer::newConnection, &server, [&] {
            while (QTcpSocket* socket = server.nextPendingConnection()) {
                connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { serve(socket); });
                connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
            }
        });
        m_listening.set_value(server.serverPort());
        exec();
    }

    void serve(QTcpSocket* socket)
    {
        const auto request = parseRequest(socket->peek(socket->bytesAvailable()));
        if (!request) {
            return;
        }
        socket->readAll();
        {
            const std::scoped_lock lock(m_mutex);
            m_requests.push_back(*request);
        }
        const Response response = m_handler(*request);
        QTimer::singleShot(response.delay, socket, [socket, response] { send(*socket, response); });
    }

    Handler m_handler;
    std::promise<quint16> m_listening;
    std::shared_future<quint16> m_port = m_listening.get_future().share();
    mutable std::mutex m_mutex;
    std::vector<Request> m_requests;
};

QString ReplayServer::Request::prompt() const
{
    const auto json = core::parseJson(body);
    if (!json || core::elements(core::member(*json, "messages")).empty()) {
        return {};
    }
    return core::textOf(core::member(*json, "messages").back(), "content");
}

bool ReplayServer::Request::asksForConversion() const
{
    // Quotation marks in a document are escaped, so only the prompt's own examples have this.
    return prompt().contains("\"formula\":"_L1);
}

ReplayServer::ReplayServer(Handler handler)
    : m_thread(std::make_unique<Thread>(std::move(handler)))
{
}

ReplayServer::~ReplayServer() = default;

QString ReplayServer::baseUrl() const
{
    return u"http://127.0.0.1:%1/v1"_s.arg(m_thread->port());
}

std::vector<ReplayServer::Request> ReplayServer::requests() const
{
    return m_thread->requests();
}

ReplayServer::Response ReplayServer::completion(const QString& text, const QString& finishReason)
{
    const Json choice{{"message", {{"role", "assistant"}, {"content", text}}}, {"finish_reason", finishReason}};
    const Json usage{{"prompt_tokens", 100}, {"completion_tokens", 20}};
    return {.headers = {{"Content-Type", "application/json"}},
            .body = core::dumpJson({{"choices", Json::array({choice})}, {"usage", usage}})};
}

ReplayServer::Handler ReplayServer::replaying(const QStringList& annotations, const QString& conversion,
                                              std::chrono::milliseconds delay)
{
    return [=, turn = qsizetype(0)](const Request& request) mutable {
        Response response{.status = 404};
        if (request.path == "/v1/models") {
            response = {.body = R"({"data": [{"id": "replay"}]})"};
        } else if (request.asksForConversion()) {
            response = completion(conversion);
        } else if (request.prompt().contains("sentence-id"_L1)) {
            response = completion(annotations.at(turn++ % annotations.size()));
        } else if (request.path == "/v1/chat/completions") {
            response = completion(u"OK"_s);
        }
        response.delay = delay;
        return response;
    };
}
