#include "core/llm/http.h"

#include "core/base/lazylibrary.h"
#include "core/base/text.h"

#include <QUrl>

#include <curl/curl.h>

#include <map>

namespace core::http {
namespace {

using std::chrono::milliseconds;

constexpr long connectSeconds = 20;

struct Curl : LazyLibrary {
    Curl()
        : LazyLibrary(CURL_FILE)
    {
    }

    LAZY_FUNCTION(curl_easy_cleanup);
    LAZY_FUNCTION(curl_easy_getinfo);
    LAZY_FUNCTION(curl_easy_header);
    LAZY_FUNCTION(curl_easy_init);
    LAZY_FUNCTION(curl_easy_setopt);
    LAZY_FUNCTION(curl_easy_strerror);
    LAZY_FUNCTION(curl_global_init);
    LAZY_FUNCTION(curl_multi_add_handle);
    LAZY_FUNCTION(curl_multi_cleanup);
    LAZY_FUNCTION(curl_multi_info_read);
    LAZY_FUNCTION(curl_multi_init);
    LAZY_FUNCTION(curl_multi_perform);
    LAZY_FUNCTION(curl_multi_poll);
    LAZY_FUNCTION(curl_multi_remove_handle);
    LAZY_FUNCTION(curl_multi_wakeup);
    LAZY_FUNCTION(curl_slist_append);
    LAZY_FUNCTION(curl_slist_free_all);
};

const Curl& curl()
{
    static const Curl functions;
    return functions;
}

Outcome outcomeOf(CURLcode code)
{
    switch (code) {
    case CURLE_OK: return Outcome::Answered;
    case CURLE_URL_MALFORMAT:
    case CURLE_UNSUPPORTED_PROTOCOL:
    case CURLE_COULDNT_RESOLVE_HOST:
    case CURLE_COULDNT_CONNECT: return Outcome::Unreachable;
    case CURLE_COULDNT_RESOLVE_PROXY:
    case CURLE_PROXY: return Outcome::ProxyFailed;
    case CURLE_SSL_CONNECT_ERROR:
    case CURLE_SSL_CACERT_BADFILE:
    case CURLE_PEER_FAILED_VERIFICATION: return Outcome::Untrusted;
    case CURLE_OPERATION_TIMEDOUT: return Outcome::TimedOut;
    case CURLE_WRITE_ERROR: return Outcome::TooLarge;
    default: return Outcome::Broken;
    }
}

bool isOnThisMachine(const QByteArray& url)
{
    const QString host = QUrl::fromEncoded(url).host();
    return host == "localhost"_L1 || host == "127.0.0.1"_L1 || host == "::1"_L1;
}

class Transfer {
public:
    Transfer(CURLM* multi, int id, const Request& request)
        : m_multi(multi)
        , m_id(id)
        , m_request(request)
    {
        addHeader("Accept: application/json");
        for (const QByteArray& line : request.headers) {
            addHeader(line);
        }
        if (!request.json.isEmpty()) {
            addHeader("Content-Type: application/json");
            addHeader("Expect:");
            set(CURLOPT_POSTFIELDS, m_request.json.constData());
        }
        if (isOnThisMachine(request.url)) {
            set(CURLOPT_PROXY, ""); // Text for a local model must not leave by way of a proxy.
        }
        set(CURLOPT_URL, request.url.constData());
        set(CURLOPT_PROTOCOLS_STR, "http,https");
        set(CURLOPT_HTTPHEADER, m_headers.get());
        set(CURLOPT_USERAGENT, "Countersign/" COUNTERSIGN_VERSION);
        set(CURLOPT_ACCEPT_ENCODING, "");
        set(CURLOPT_CONNECTTIMEOUT, connectSeconds);
        set(CURLOPT_TIMEOUT_MS, long(request.timeout.count()));
        set(CURLOPT_TCP_KEEPALIVE, 1L);
        set(CURLOPT_NOSIGNAL, 1L);
        set(CURLOPT_QUICK_EXIT, 1L); // Cancelling does not wait for a slow name server.
        set(CURLOPT_WRITEFUNCTION, &Transfer::receive);
        set(CURLOPT_WRITEDATA, this);
        curl().curl_multi_add_handle(m_multi, handle());
    }

    ~Transfer() { curl().curl_multi_remove_handle(m_multi, handle()); }
    Q_DISABLE_COPY_MOVE(Transfer)

    CURL* handle() const { return m_handle.get(); }

    std::pair<int, Response> finish(CURLcode code)
    {
        long status = 0;
        curl_off_t sentAfter = 0;
        curl().curl_easy_getinfo(handle(), CURLINFO_RESPONSE_CODE, &status);
        curl().curl_easy_getinfo(handle(), CURLINFO_PRETRANSFER_TIME_T, &sentAfter);
        long tunnelStatus = 0;
        curl().curl_easy_getinfo(handle(), CURLINFO_HTTP_CONNECTCODE, &tunnelStatus);
        Response response{.outcome = outcomeOf(code),
                          .detail = QString::fromUtf8(curl().curl_easy_strerror(code)),
                          .status = int(status),
                          .body = std::move(m_body),
                          .retryAfter = retryAfter()};
        if (tunnelStatus >= 300) {
            response.outcome = Outcome::ProxyFailed;
            response.detail = u"HTTP %1"_s.arg(tunnelStatus);
        } else if (code == CURLE_OPERATION_TIMEDOUT && sentAfter == 0) {
            response.outcome = Outcome::Unreachable;
        }
        if (const QByteArray advice = header("x-should-retry"); advice == "true" || advice == "false") {
            response.shouldRetry = advice == "true";
        }
        return {m_id, std::move(response)};
    }

private:
    template <typename Value>
    void set(CURLoption option, Value value)
    {
        curl().curl_easy_setopt(handle(), option, value);
    }

    void addHeader(const QByteArray& line)
    {
        m_headers.reset(curl().curl_slist_append(m_headers.release(), line.constData()));
    }

    static size_t receive(char* data, size_t /*one*/, size_t size, void* context)
    {
        auto& self = *static_cast<Transfer*>(context);
        self.m_body.append(data, qsizetype(size));
        return self.m_body.size() > self.m_request.maxResponseBytes ? 0 : size;
    }

    QByteArray header(const char* name) const
    {
        curl_header* found = nullptr;
        return curl().curl_easy_header(handle(), name, 0, CURLH_HEADER, -1, &found) == CURLHE_OK ? found->value : "";
    }

    std::optional<milliseconds> retryAfter() const
    {
        if (const uint wait = header("retry-after-ms").toUInt(); wait > 0) {
            return milliseconds(wait);
        }
        curl_off_t seconds = 0; // The library reads both a number of seconds and a date.
        curl().curl_easy_getinfo(handle(), CURLINFO_RETRY_AFTER, &seconds);
        if (seconds > 0) {
            return std::chrono::seconds(std::min<curl_off_t>(seconds, std::numeric_limits<int>::max()));
        }
        return std::nullopt;
    }

    CURLM* m_multi;
    int m_id;
    Request m_request;
    QByteArray m_body;
    std::unique_ptr<curl_slist, void (*)(curl_slist*)> m_headers{nullptr, curl().curl_slist_free_all};
    std::unique_ptr<CURL, void (*)(CURL*)> m_handle{curl().curl_easy_init(), curl().curl_easy_cleanup};
};

} // namespace

struct Transfers::State {
    std::unique_ptr<CURLM, CURLMcode (*)(CURLM*)> multi{curl().curl_multi_init(), curl().curl_multi_cleanup};
    std::map<CURL*, std::unique_ptr<Transfer>> transfers;
};

Transfers::Transfers()
{
    if (curl().loaded()) {
        [[maybe_unused]] static const CURLcode initialised = curl().curl_global_init(CURL_GLOBAL_DEFAULT);
        m_state = std::make_unique<State>();
    }
}

Transfers::~Transfers() = default;

void Transfers::start(int id, const Request& request)
{
    if (!m_state) {
        m_refused.emplace_back(id, Response{Outcome::Unreachable, curl().loaded().error().message});
        return;
    }
    auto transfer = std::make_unique<Transfer>(m_state->multi.get(), id, request);
    CURL* handle = transfer->handle();
    m_state->transfers.emplace(handle, std::move(transfer));
}

std::vector<std::pair<int, Response>> Transfers::wait(milliseconds longest, std::stop_token stop)
{
    if (!m_state) {
        return std::exchange(m_refused, {});
    }
    CURLM* multi = m_state->multi.get();
    const std::stop_callback wake(stop, [multi] { curl().curl_multi_wakeup(multi); });
    int count = 0;
    curl().curl_multi_poll(multi, nullptr, 0, int(longest.count()), nullptr);
    curl().curl_multi_perform(multi, &count);

    std::vector<std::pair<int, Response>> responses;
    while (const CURLMsg* message = curl().curl_multi_info_read(multi, &count)) {
        const auto transfer = m_state->transfers.extract(message->easy_handle);
        responses.push_back(transfer.mapped()->finish(message->data.result));
    }
    return responses;
}

} // namespace core::http
