#pragma once

#include <QStringList>

#include <array>
#include <optional>

namespace core {

enum class Provider {
    OpenAi, ///< Or any server that speaks its chat completions.
    Anthropic,
    Ollama,
    Azure,
    Gemini,
    Files, ///< A person carries the prompts to a chat window.
    Rules, ///< Not a model, and so no partner for a conversation.
};

inline constexpr std::array allProviders = {Provider::OpenAi, Provider::Anthropic, Provider::Ollama, Provider::Azure,
                                            Provider::Gemini, Provider::Files,     Provider::Rules};

constexpr bool isServer(Provider provider)
{
    return provider != Provider::Files && provider != Provider::Rules;
}

/// The spelling of the command line, such as "openai".
QString providerName(Provider provider);
QString providerLabel(Provider provider);
std::optional<Provider> parseProvider(const QString& name);

/// Where the provider's own SDK would send requests: the address in its environment variable, or else its default.
/// Azure has no default.
QString usualAddress(Provider provider);
/// Whether usualAddress() comes from the environment.
bool isAddressSet(Provider provider);

/// The environment variable from which the provider's own SDK takes the key. Empty if it is no server.
QString keyVariable(Provider provider);
QString environmentKey(Provider provider);

} // namespace core
