#include "core/base/json.h"
#include "tests/llm/asking.h"

#include <QScopeGuard>

namespace {

constexpr const char* schema = R"({"type":"object"})";

Endpoint endpointAt(const ReplayServer& server, const char* provider, const char* path = "")
{
    Endpoint endpoint = endpointOf(server);
    endpoint.provider = *parseProvider(QLatin1String(provider));
    endpoint.baseUrl = server.baseUrl().chopped(3) + QLatin1String(path);
    return endpoint;
}

Outcome askWithSchema(const Endpoint& endpoint, int count = 1)
{
    return ask(endpoint, count, {.firstWait = 1ms}, {}, schema);
}

/// Valid in every provider's form.
Response hello()
{
    return {
        .body
        = R"({"choices": [{"message": {"content": "Hi"}}], "content": [{"text": "Hi"}], "message": {"content": "Hi"}})"};
}

} // namespace

class ProviderTest : public QObject {
    Q_OBJECT

private slots:
    void findsTheAddress_data();
    void findsTheAddress()
    {
        QFETCH(const QByteArray, provider);
        QFETCH(const QByteArray, base);
        QFETCH(const QByteArray, path);
        QFETCH(const QByteArray, header);
        const ReplayServer server(always(hello()));

        QCOMPARE(ask(endpointAt(server, provider.constData(), base.constData())).answers.at(0)->text, u"Hi"_s);

        const Request request = server.requests().at(0);
        QCOMPARE(request.path, path);
        for (const QByteArray& name : QByteArrayList{"authorization", "x-api-key", "api-key"}) {
            QCOMPARE(request.headers.value(name).endsWith(key), name == header);
        }
        QCOMPARE(request.headers.value("anthropic-version"), provider == "anthropic" ? "2023-06-01" : "");
    }

    void sendsEachProvidersForm_data();
    void sendsEachProvidersForm()
    {
        QFETCH(const QByteArray, provider);
        QFETCH(const QByteArray, rest);
        const ReplayServer server(always(hello()));
        Endpoint endpoint = endpointAt(server, provider.constData());
        endpoint.replyTokens = 99;

        askWithSchema(endpoint);

        Json body = *parseJson(server.requests().at(0).body);
        body.erase("model");
        body.erase("messages");
        QCOMPARE(dumpJson(body), rest);
    }

    void readsReplies_data();
    void readsReplies()
    {
        QFETCH(const QByteArray, provider);
        QFETCH(const QByteArray, body);
        QFETCH(const QString, expected);
        const ReplayServer server(always({.body = body}));

        const Answer answer = *ask(endpointAt(server, provider.constData())).answers.at(0);

        const QString seen
            = u"%1|%2|%3|%4"_s.arg(answer.text).arg(answer.inputTokens).arg(answer.outputTokens).arg(answer.problem);
        QVERIFY2(seen.startsWith(expected) && seen.endsWith(u'|') == expected.endsWith(u'|'), qPrintable(seen));
    }

    void meetsFaults_data();
    void meetsFaults()
    {
        QFETCH(const QByteArray, provider);
        QFETCH(const int, status);
        QFETCH(const QByteArray, body);
        QFETCH(const QString, words);
        QFETCH(const int, requests);
        const ReplayServer server(always({.status = status, .body = body}));

        const Outcome outcome = askWithSchema(endpointAt(server, provider.constData()), 2);

        QVERIFY2(outcome.firstError().contains(words), qPrintable(outcome.firstError()));
        QCOMPARE(std::ssize(server.requests()), requests);
    }

    void takesGeminisWaitFromTheBody()
    {
        const ReplayServer server([turn = 0](const Request&) mutable {
            return turn++ > 0 ? hello() : Response{429, {}, R"([{"error": {"details": [{"retryDelay": "0.01s"}]}}])"};
        });
        QCOMPARE(ask(endpointAt(server, "gemini"), 1, {.firstWait = 1h}).answers.at(0)->text, u"Hi"_s);
    }

    void obeysTheServersAdviceOnRetrying()
    {
        const ReplayServer no(always({500, {{"x-should-retry", "false"}}}));
        const ReplayServer yes(always({400, {{"x-should-retry", "true"}}}));
        ask(endpointOf(no));
        ask(endpointOf(yes));
        QCOMPARE(no.requests().size(), 1U);
        QCOMPARE(yes.requests().size(), 4U);
    }

    void dropsASchemaThatIsRejectedAndRemembersIt()
    {
        const ReplayServer server([](const Request& request) {
            return request.body.contains("json_schema") ? Response{400, {}, "'response_format' is not supported"}
                                                        : hello();
        });
        QCOMPARE(askWithSchema(endpointOf(server), 3).answers.at(0)->text, u"Hi"_s);
        QCOMPARE(server.requests().size(), 4U);
    }

    void findsTheLimitThatAModelTakes()
    {
        const ReplayServer small([](const Request& request) {
            return request.body.contains("4096") ? hello() : Response{400, {}, "max_tokens: too many"};
        });
        const ReplayServer reasoner([](const Request& request) {
            return request.body.contains("max_completion") ? hello()
                                                           : Response{400, {}, "Unsupported parameter: 'max_tokens'"};
        });
        Endpoint limited = endpointOf(reasoner);
        limited.replyTokens = 50;
        QCOMPARE(ask(endpointAt(small, "anthropic")).answers.at(0)->text, u"Hi"_s);
        QCOMPARE(ask(limited).answers.at(0)->text, u"Hi"_s);
    }

    void listsModels()
    {
        const ReplayServer server([](const Request& request) -> Response {
            if (request.path == "/api/tags") {
                return {.body = "{\"models\": [{\"name\": \"tiny:1b\"}]}"};
            }
            return {.body = request.path.endsWith("after_id=b")
                        ? "{\"data\": [{\"id\": \"a\"}], \"has_more\": false}"
                        : "{\"data\": [{\"id\": \"b\"}], \"has_more\": true, \"last_id\": \"b\"}"};
        });
        QCOMPARE(*listModels(endpointAt(server, "anthropic"), {}), QStringList({u"a"_s, u"b"_s}));
        QCOMPARE(*listModels(endpointAt(server, "ollama"), {}), QStringList{u"tiny:1b"_s});
        QVERIFY(listModels(endpointAt(server, "azure"), {}).error().message.contains("deployment"_L1));
    }

    void readsOllamasHost()
    {
        const auto restore = qScopeGuard([] { qunsetenv("OLLAMA_HOST"); });
        qputenv("OLLAMA_HOST", "lab.example");
        QCOMPARE(usualAddress(Provider::Ollama), u"http://lab.example:11434"_s);
        qputenv("OLLAMA_HOST", "https://lab.example");
        QCOMPARE(usualAddress(Provider::Ollama), u"https://lab.example"_s);
    }

    /// The proxy answers for the far server itself, so the name is never looked up.
    void goesThroughAProxyExceptToThisMachine()
    {
        const ReplayServer proxy(
            [](const Request& request) { return request.path.startsWith("http:") ? hello() : Response{407}; });
        const ReplayServer local(always(hello()));
        const auto restore = qScopeGuard([] {
            qunsetenv("http_proxy");
            qunsetenv("https_proxy");
        });
        qunsetenv("no_proxy");
        qunsetenv("NO_PROXY");
        qputenv("http_proxy", proxy.baseUrl().chopped(3).toUtf8());
        qputenv("https_proxy", proxy.baseUrl().chopped(3).toUtf8());

        QCOMPARE(ask({u"http://models.invalid/v1"_s, u"m"_s}).answers.at(0)->text, u"Hi"_s);
        QVERIFY(ask({u"https://models.invalid/v1"_s, u"m"_s}).end.error().message.contains("proxy"_L1));
        QCOMPARE(ask(endpointOf(local)).answers.at(0)->text, u"Hi"_s);

        QCOMPARE(proxy.requests().size(), 2U);
    }
};

void ProviderTest::findsTheAddress_data()
{
    for (const char* name : {"provider", "base", "path", "header"}) {
        QTest::addColumn<QByteArray>(name);
    }
    const auto row
        = [](const QByteArray& provider, const QByteArray& base, const QByteArray& path, const QByteArray& header) {
              QTest::newRow((provider + base).constData()) << provider << base << path << header;
          };
    row("anthropic", "", "/v1/messages", "x-api-key");
    row("anthropic", "/gate/v1/messages/", "/gate/v1/messages", "x-api-key");
    row("ollama", "/", "/api/chat", "authorization");
    row("ollama", "/v1", "/api/chat", "authorization");
    row("azure", "/", "/openai/v1/chat/completions", "api-key");
    row("azure", "/openai/v1/", "/openai/v1/chat/completions", "api-key");
    row("azure", "/openai/deployments/d?api-version=1", "/openai/deployments/d/chat/completions?api-version=1",
        "api-key");
    row("gemini", "", "/v1beta/openai/chat/completions", "authorization");
    row("gemini", "/v1beta/openai/", "/v1beta/openai/chat/completions", "authorization");
}

void ProviderTest::sendsEachProvidersForm_data()
{
    QTest::addColumn<QByteArray>("provider");
    QTest::addColumn<QByteArray>("rest");
    const auto row = [](const QByteArray& provider, const QByteArray& rest) {
        QTest::newRow(provider.constData()) << provider << rest;
    };
    const QByteArray format
        = R"("response_format":{"type":"json_schema","json_schema":{"name":"reply","strict":true,"schema":{"type":"object"}}}})";
    row("openai", R"({"max_tokens":99,)" + format);
    row("azure", R"({"max_completion_tokens":99,)" + format);
    row("anthropic",
        R"({"max_tokens":99,"output_config":{"format":{"type":"json_schema","schema":{"type":"object"}}}})");
    row("ollama",
        R"({"stream":false,"truncate":false,"shift":false,"options":{"num_ctx":16384,"num_predict":99},"format":{"type":"object"}})");
}

void ProviderTest::readsReplies_data()
{
    QTest::addColumn<QByteArray>("provider");
    QTest::addColumn<QByteArray>("body");
    QTest::addColumn<QString>("expected"); // The text, the tokens in and out, and how the problem begins.
    const auto row = [](const QByteArray& provider, const char* name, const QByteArray& body, const char* expected) {
        QTest::newRow((provider + ' ' + name).constData()) << provider << body << QString::fromUtf8(expected);
    };
    row("anthropic", "thinking and cache",
        R"({"content": [{"type": "thinking", "thinking": "Hm"}, {"type": "text", "text": "a"}],
        "usage": {"input_tokens": 1, "cache_read_input_tokens": 2, "cache_creation_input_tokens": 4, "output_tokens": 9}})",
        "a|7|9|");
    row("anthropic", "refusal", R"({"content": [], "stop_reason": "refusal"})", "|0|0|The model refused");
    row("anthropic", "cut off", R"({"content": [{"text": "a"}], "stop_reason": "max_tokens"})",
        "a|0|0|The reply was cut");
    row("anthropic", "window full", R"({"content": [], "stop_reason": "model_context_window_exceeded"})",
        "|0|0|The reply was cut");
    row("ollama", "thinking",
        R"({"message": {"content": "a", "thinking": "Hm"}, "prompt_eval_count": 3, "eval_count": 4})", "a|3|4|");
    row("ollama", "cut off", R"({"message": {"content": "a"}, "done_reason": "length"})", "a|0|0|The reply was cut");
    row("azure", "filtered", R"({"choices": [{"finish_reason": "content_filter", "message": {}}]})",
        "|0|0|The provider's content");
}

void ProviderTest::meetsFaults_data()
{
    QTest::addColumn<QByteArray>("provider");
    QTest::addColumn<int>("status");
    QTest::addColumn<QByteArray>("body");
    QTest::addColumn<QString>("words");
    QTest::addColumn<int>("requests"); // For two questions: 1 stops at once, 2 goes on, 8 also retries.
    const auto row = [](const QByteArray& provider, const char* name, int status, const QByteArray& error,
                        const char* words, int requests) {
        QTest::newRow((provider + ' ' + name).constData())
            << provider << status << QByteArray("{\"error\": " + error + '}') << QString::fromUtf8(words) << requests;
    };
    row("openai", "spend limit", 429, R"({"code": "project_spend_limit_exceeded"})", "spent", 1);
    row("openai", "slow down", 429, R"({"code": "slow_down"})", "rate", 8);
    row("openai", "llama context", 400, R"({"type": "exceed_context_size_error"})", "too long", 2);
    row("openai", "llama loading", 503, R"({"type": "unavailable_error", "message": "Loading"})", "Loading", 8);
    row("anthropic", "overloaded", 529, R"({"type": "overloaded_error"})", "overloaded", 8);
    row("anthropic", "billing", 402, R"({"type": "billing_error"})", "spent", 1);
    row("anthropic", "enforced limit", 429, R"({"details": {"error_code": "enforced_spend_limit_reached"}})", "spent",
        1);
    row("anthropic", "own limit", 400, R"({"message": "You have reached your specified API usage limits."})", "spent",
        1);
    row("anthropic", "too long", 400, R"({"message": "prompt is too long: 9 tokens > 8 maximum"})", "too long for", 2);
    row("anthropic", "no model", 404, R"({"type": "not_found_error", "message": "model: small"})", "no model", 1);
    row("gemini", "daily quota", 429, R"({"details": [{"violations": [{"quotaId": "RequestsPerDayPerProject"}]}]})",
        "spent", 1);
    row("gemini", "no quota", 429, R"({"message": "Quota exceeded, limit: 0"})", "spent", 1);
    row("gemini", "per minute", 429, R"({"message": "You exceeded your current quota. Please retry in 1.5ms"})", "rate",
        8);
    row("gemini", "long wait", 429, R"({"message": "Please retry in 599.5s"})", "10 min", 1);
    row("azure", "filtered prompt", 400, R"({"code": "content_filter"})", "content filter", 2);
    row("azure", "no deployment", 404, R"({"code": "DeploymentNotFound"})", "no model", 1);
    row("ollama", "failure after 200", 200, R"("the runner has stopped")", "runner", 8);
    row("ollama", "too long", 400, R"("the input length exceeds the context length")", "too long for", 2);
    row("ollama", "queue full", 503, R"("server busy")", "busy", 8);
}

QTEST_GUILESS_MAIN(ProviderTest)
#include "providertest.moc"
