#pragma once

#include "core/llm/client.h"
#include "tests/support/replayserver.h"
#include "tests/support/testing.h"

using namespace core;
using namespace std::chrono_literals;
using Request = ReplayServer::Request;
using Response = ReplayServer::Response;

constexpr const char* key = "sk-test/0123456789";

inline Endpoint endpointOf(const ReplayServer& server, int parallel = 1)
{
    return {server.baseUrl(), u"small"_s, QString::fromLatin1(key), parallel};
}

inline ReplayServer::Handler always(const Response& response)
{
    return [response](const Request&) { return response; };
}

/// What a queue made of some requests.
struct Outcome {
    std::vector<Result<Answer>> answers;
    Result<> end = Done{};

    QString firstError() const { return end ? answers.at(0).error().message : end.error().message; }
};

inline Outcome ask(const Endpoint& endpoint, int count = 1, RequestLimits limits = {.firstWait = 1ms},
                   std::stop_token stop = {}, const QByteArray& schema = {})
{
    Outcome outcome;
    RequestQueue queue({endpoint}, limits);
    for (int index = 0; index < count; ++index) {
        queue.addChat({{u"Grüße"_s}, schema}, [&](Result<Answer> answer) -> Result<> {
            outcome.answers.push_back(std::move(answer));
            return Done{};
        });
    }
    outcome.end = queue.run(stop);
    return outcome;
}
