#pragma once

#include "core/base/result.h"
#include "core/llm/provider.h"

#include <chrono>
#include <memory>

namespace core {

constexpr int maxParallelRequests = 64;

class Courier;

/// A model, and the way to it.
struct Endpoint {
    QString baseUrl; ///< As in the provider's own SDK, such as "https://api.openai.com/v1".
    QString model;
    QString key; ///< Empty for a server that needs none. Never store or log it.
    int parallel = 4; ///< How many requests may be under way at once.
    Provider provider = Provider::OpenAi;
    int contextTokens = 0; ///< What the model can hold, prompt and reply together. 0 if unknown.
    int replyTokens = 0; ///< The most that a reply may have. 0 leaves it to the server.
    std::chrono::milliseconds timeout = std::chrono::minutes(10); ///< For one attempt.
    std::shared_ptr<Courier> courier; ///< For Provider::Files.
};

/// Checks the form of the address and the key, which is all that listing models needs. Uses no network.
Result<> checkServer(const Endpoint& endpoint);

/// Checks the form of every field. Uses no network.
Result<> checkEndpoint(const Endpoint& endpoint);

/// The host, and the port if one is given. It is safe to store and show.
QString hostOf(const Endpoint& endpoint);

/// The scheme, host and port of an address. A key goes to no other than it was given for.
QString originOf(const QString& address);

/// Where text for this endpoint goes, such as "small at localhost:8080".
QString destinationOf(const Endpoint& endpoint);

/// `text` with the key, and any password or token in the address, blanked. A key of under six characters is a
/// placeholder for a server that wants none, and blanking it would garble the text.
QString withoutSecrets(QString text, const Endpoint& endpoint);

} // namespace core
