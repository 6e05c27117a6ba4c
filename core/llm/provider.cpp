#include "core/llm/provider.h"

#include "core/base/text.h"

#include <QUrl>

namespace core {
namespace {

struct Facts {
    const char* name;
    const char* label;
    const char* address = "";
    const char* addressVariable = "";
    const char* keyVariable = "";
};

constexpr int ollamaPort = 11434;

constexpr std::array<Facts, allProviders.size()> facts = {{
    {"openai", QT_TRANSLATE_NOOP("core", "OpenAI, or a compatible server (llama.cpp, vLLM, LM Studio)"),
     "https://api.openai.com/v1", "OPENAI_BASE_URL", "OPENAI_API_KEY"},
    {"anthropic", QT_TRANSLATE_NOOP("core", "Anthropic"), "https://api.anthropic.com", "ANTHROPIC_BASE_URL",
     "ANTHROPIC_API_KEY"},
    {"ollama", QT_TRANSLATE_NOOP("core", "Ollama"), "http://localhost:11434", "OLLAMA_HOST", "OLLAMA_API_KEY"},
    {"azure", QT_TRANSLATE_NOOP("core", "Azure OpenAI"), "", "AZURE_OPENAI_ENDPOINT", "AZURE_OPENAI_API_KEY"},
    {"gemini", QT_TRANSLATE_NOOP("core", "Gemini"), "https://generativelanguage.googleapis.com/v1beta/openai", "",
     "GEMINI_API_KEY"},
    {"files", QT_TRANSLATE_NOOP("core", "Chat window: you copy the prompts and paste the replies")},
    {"rules", QT_TRANSLATE_NOOP("core", "Rules built in: offline, and not a model")},
}};

const Facts& factsOf(Provider provider)
{
    return facts.at(size_t(provider));
}

QString addressInEnvironment(Provider provider)
{
    return qEnvironmentVariable(factsOf(provider).addressVariable).trimmed();
}

} // namespace

QString providerName(Provider provider)
{
    return QLatin1String(factsOf(provider).name);
}

QString providerLabel(Provider provider)
{
    return tr(factsOf(provider).label);
}

std::optional<Provider> parseProvider(const QString& name)
{
    const auto* found = std::ranges::find(allProviders, name, providerName);
    return found == allProviders.end() ? std::nullopt : std::optional(*found);
}

QString usualAddress(Provider provider)
{
    const QString address = addressInEnvironment(provider);
    if (provider == Provider::Ollama && !address.isEmpty() && !address.contains("://"_L1)) {
        // OLLAMA_HOST is usually a bare host, with or without a port.
        QUrl url("http://"_L1 + address);
        url.setPort(url.port(ollamaPort));
        return url.toString();
    }
    return address.isEmpty() ? QLatin1String(factsOf(provider).address) : address;
}

bool isAddressSet(Provider provider)
{
    return !addressInEnvironment(provider).isEmpty();
}

QString keyVariable(Provider provider)
{
    return QLatin1String(factsOf(provider).keyVariable);
}

QString environmentKey(Provider provider)
{
    return qEnvironmentVariable(factsOf(provider).keyVariable).trimmed();
}

} // namespace core
