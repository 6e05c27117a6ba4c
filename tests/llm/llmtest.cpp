#include "tests/llm/asking.h"

class LlmTest : public QObject {
    Q_OBJECT

private slots:
    void checksTheForm()
    {
        const QString url = u"https://models.example/v1"_s;
        VERIFY_OK(checkEndpoint({u' ' + url, u"m"_s, u"pasted\n"_s}));
        QVERIFY(!checkEndpoint({u"models.example/v1"_s, u"m"_s}));
        QVERIFY(!checkEndpoint({u"ftp://models.example/"_s, u"m"_s}));
        QVERIFY(!checkEndpoint({url + "\r\nX: y"_L1, u"m"_s}));
        QVERIFY(!checkEndpoint({url, u" "_s}));
        QVERIFY(!checkEndpoint({url, u"m"_s, {}, 0}));
    }

    void keepsSecretsOutOfTheHost()
    {
        const Endpoint endpoint{u"https://me:hunter22@models.example:8443/v1/chat/completions/?key=abcdefgh"_s};
        QCOMPARE(hostOf(endpoint), u"models.example:8443"_s);
        QCOMPARE(modelsRequest(endpoint).url, "https://me:hunter22@models.example:8443/v1/models?key=abcdefgh");
        QCOMPARE(withoutSecrets(u"hunter22 abcdefgh"_s, endpoint), u"*** ***"_s);
    }

    void sendsNothingWithAKeyThatHoldsAHeader()
    {
        const ReplayServer server(always({}));
        QCOMPARE(ask({server.baseUrl(), u"m"_s, u"a\r\nX-Other: b"_s}).end.error().code, ErrorCode::BadInput);
        QVERIFY(server.requests().empty());
    }

    void sendsOnlyWhatEveryServerTakes()
    {
        const ReplayServer server(always(ReplayServer::completion(u"Hello"_s)));

        const Answer answer = *ask(endpointOf(server)).answers.at(0);

        const Request request = server.requests().at(0);
        QCOMPARE(request.path, "/v1/chat/completions");
        QCOMPARE(request.headers["authorization"], "Bearer " + QByteArray(key));
        QCOMPARE(request.body, R"({"model":"small","messages":[{"role":"user","content":"Grüße"}]})");
        QCOMPARE(answer.text, u"Hello"_s);
        QCOMPARE(answer.inputTokens, 100);
        QCOMPARE(answer.outputTokens, 20);
    }

    void readsChoices_data()
    {
        QTest::addColumn<QByteArray>("choice");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("problem");
        const auto row = [](const char* name, const QByteArray& choice, const char* text, const char* problem) {
            QTest::newRow(name) << choice << QString::fromUtf8(text) << QString::fromUtf8(problem);
        };

        row("parts", R"({"message": {"content": [{"type": "thinking"}, {"text": "a"}, {"text": "b"}]}})", "ab", "");
        row("null", R"({"message": {"content": null}})", "", "empty");
        row("refusal", R"({"message": {"content": null, "refusal": "Not this."}})", "", "Not this.");
        row("filtered", R"({"finish_reason": "content_filter"})", "", "filter");
        row("cut off", R"({"message": {"content": "a"}, "finish_reason": "length"})", "a", "cut off");
        row("echoed key", R"({"message": {"content": "a sk-test\/0123456789"}})", "a ***", "");
    }

    void readsChoices()
    {
        QFETCH(const QByteArray, choice);
        QFETCH(const QString, text);
        QFETCH(const QString, problem);
        const ReplayServer server(always({.body = R"({"choices": [)" + choice + "]}"}));

        const Answer answer = *ask(endpointOf(server)).answers.at(0);

        QCOMPARE(answer.text, text);
        QCOMPARE(answer.problem.isEmpty(), problem.isEmpty());
        QVERIFY(answer.problem.contains(problem));
    }

    void explainsFailures_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("words");
        QTest::addColumn<int>("requests"); // For two questions: 1 stops at once, 2 goes on, 8 also retries.
        const auto row = [](const char* name, int status, const QByteArray& body, const char* words, int requests) {
            QTest::newRow(name) << status << body << QString::fromUtf8(words) << requests;
        };

        row("wrong key", 401, R"({"error": {"message": "Bad key sk-test/0123456789"}})", "accept the key", 1);
        row("key at the cut", 401, QByteArray(290, 'x') + key, "accept the key", 1);
        row("wrong key in a list", 400, R"([{"error": {"message": "API key not valid"}}])", "accept the key", 1);
        row("unknown model", 404, R"({"error": "model 'small' not found"})", "no model \"small\"", 1);
        row("wrong path", 404, "404 page not found", "Check the address", 1);
        row("web page", 200, "<!doctype html><p>Welcome", "web page", 1);
        row("other JSON", 200, R"({"choices": []})", "did not answer as", 1);
        row("spent quota", 429, R"({"error": {"type": "insufficient_quota"}})", "spent", 1);
        row("too long", 400, R"({"error": {"code": "context_length_exceeded"}})", "too long", 2);
        row("rejected", 422, R"({"detail": "Odd role"})", "Odd role", 2);
        row("rate limit", 429, R"({"error": {"message": "You exceeded your current quota"}})", "rate", 8);
        row("overloaded", 503, "<html>", "overloaded", 8);
        row("failure after 200", 200, R"({"error": {"code": 502, "message": "Upstream"}})", "Upstream", 8);
        row("dropped connection", 0, "", "broke", 8);
    }

    void explainsFailures()
    {
        QFETCH(const int, status);
        QFETCH(const QByteArray, body);
        QFETCH(const QString, words);
        QFETCH(const int, requests);
        const ReplayServer server(always({.status = status, .body = body}));

        const Outcome outcome = ask(endpointOf(server), 2);

        QVERIFY2(outcome.firstError().contains(words), qPrintable(outcome.firstError()));
        QVERIFY(!outcome.firstError().contains("sk-test"_L1));
        QCOMPARE(std::ssize(server.requests()), requests);
        QCOMPARE(outcome.end.hasValue(), requests > 1);
    }

    void suggestsTheMissingV1()
    {
        const ReplayServer server(ReplayServer::replaying({}, {}));
        QVERIFY(testConnection({server.baseUrl().chopped(3), u"m"_s}, {}).error().message.contains("/v1"_L1));
    }

    void reportsARefusedConnection()
    {
        const Endpoint gone = endpointOf(ReplayServer(always({})));
        QVERIFY(ask(gone).end.error().message.startsWith("Cannot connect to "_L1 + hostOf(gone)));
    }

    void followsNoRedirect()
    {
        const ReplayServer other(always({}));
        const ReplayServer server(always({.status = 307, .headers = {{"Location", other.baseUrl().toUtf8()}}}));
        QVERIFY(ask(endpointOf(server)).firstError().contains("redirects"_L1));
        QVERIFY(other.requests().empty());
    }

    void waitsAsLongAsTheServerSays()
    {
        const ReplayServer server([turn = 0](const Request&) mutable {
            return turn++ == 0 ? Response{429, {{"retry-after-ms", "5"}, {"Retry-After", "3600"}}}
                               : ReplayServer::completion(u"a"_s);
        });
        // Its own wait would be too long.
        QCOMPARE(ask(endpointOf(server), 1, {.firstWait = 1h}).answers.at(0)->text, u"a"_s);
    }

    void stopsIfTheWaitIsTooLong()
    {
        const ReplayServer server(always({429, {{"Retry-After", "3600"}}}));
        QVERIFY(ask(endpointOf(server)).end.error().message.contains("60 min"_L1));
    }

    void stopsWhenEverythingFails()
    {
        const ReplayServer server(always({400}));
        QVERIFY(!ask(endpointOf(server), 100).end);
        QCOMPARE(std::ssize(server.requests()), RequestLimits().failuresInARow);
    }

    void limitsTimeAndSize()
    {
        const ReplayServer slow(always({.delay = 1h}));
        const ReplayServer large(always({.body = QByteArray(2000, ' ')}));
        Endpoint impatient = endpointOf(slow);
        impatient.timeout = 300ms;
        QVERIFY(ask(impatient).firstError().contains("in time"_L1));
        QVERIFY(ask(endpointOf(large), 1, {.responseBytes = 1000}).firstError().contains("too large"_L1));
    }

    void runsSeveralAtOnceAndCancels()
    {
        std::stop_source stop;
        const ReplayServer server([&stop, arrived = 0](const Request&) mutable {
            if (++arrived == 3) {
                stop.request_stop();
            }
            return Response{.delay = 1h};
        });
        QCOMPARE(ask(endpointOf(server, 3), 10, {}, stop.get_token()).end.error().code, ErrorCode::Cancelled);
        QCOMPARE(server.requests().size(), 3U);
    }

    void takesNewRequestsFromAHandler()
    {
        const ReplayServer server(always(ReplayServer::completion(u"a"_s)));
        RequestQueue queue({endpointOf(server)});
        const auto fail = [](const Result<Answer>&) -> Result<> { return Error{ErrorCode::DiskFull}; };
        queue.addChat({{u"first"_s}}, [&](const Result<Answer>&) -> Result<> {
            queue.addChat({{u"second"_s}}, fail, RequestQueue::Place::Early);
            return Done{};
        });
        queue.addChat({{u"never"_s}}, fail);

        QCOMPARE(queue.run({}).error().code, ErrorCode::DiskFull);
        QCOMPARE(server.requests().back().prompt(), u"second"_s);
    }

    void listsModelsAndTestsTheConnection()
    {
        const ReplayServer server(ReplayServer::replaying({}, {}));
        QCOMPARE(*listModels({server.baseUrl()}, {}), QStringList{u"replay"_s});
        QVERIFY(!server.requests().front().headers.contains("authorization"));
        QVERIFY(testConnection(endpointOf(server), {})->contains("small"_L1));
    }
};

QTEST_GUILESS_MAIN(LlmTest)
#include "llmtest.moc"
