#pragma once

#include "core/base/result.h"

#include <QString>

namespace core {

constexpr int maxParallelRequests = 64;
constexpr const char* openAiAddress = "https://api.openai.com/v1";
constexpr const char* keyVariable = "OPENAI_API_KEY";

/// A model on a server that speaks OpenAI's chat completions.
struct Endpoint {
    QString baseUrl; ///< As in the provider's own SDK, such as "https://api.openai.com/v1".
    QString model;
    QString key; ///< Empty for a server that needs none. Never store or log it.
    int parallel = 4; ///< How many requests may be under way at once.
};

/// Checks the form of the address and the key, which is all that listing models needs. Uses no network.
Result<> checkServer(const Endpoint& endpoint);

/// Checks the form of every field. Uses no network.
Result<> checkEndpoint(const Endpoint& endpoint);

/// The host, and the port if one is given. It is safe to store and show.
QString hostOf(const Endpoint& endpoint);

/// The address of `path`, such as "/models", below the base.
QByteArray urlOf(const Endpoint& endpoint, const QString& path);

/// `text` with the key, and any password or token in the address, blanked. A key of under six characters is a
/// placeholder for a server that wants none, and blanking it would garble the text.
QString withoutSecrets(QString text, const Endpoint& endpoint);

} // namespace core
