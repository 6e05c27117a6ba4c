#include "app/cli/modeloptions.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/listing.h"
#include "core/base/text.h"
#include "core/llm/client.h"
#include "core/llm/couriers.h"
#include "core/llm/keychain.h"

#include <QEventLoop>

namespace cli {
namespace {

using namespace core;

/// The keychain answers through an event loop, which nothing else on the command line needs.
template <typename T, typename Ask>
Result<T> fromKeychain(const Ask& ask)
{
    QEventLoop loop;
    std::optional<Result<T>> answer;
    ask(&loop, [&](Result<T> given) {
        answer = std::move(given);
        loop.quit();
    });
    if (!answer) {
        loop.exec();
    }
    return *answer;
}

Endpoint keyless(const ModelOptions& options)
{
    const Provider provider = *parseProvider(options.provider);
    return {.baseUrl = options.baseUrl.isEmpty() ? usualAddress(provider) : options.baseUrl,
            .parallel = options.parallel,
            .provider = provider,
            .contextTokens = options.contextTokens,
            .replyTokens = options.replyTokens,
            .timeout = std::chrono::seconds(options.timeout)};
}

Result<Endpoint> serverOf(const ModelOptions& options, const Endpoint* first = nullptr)
{
    Endpoint server = keyless(options);
    if (server.provider == Provider::Files) {
        if (options.folder.isEmpty()) {
            return Error{ErrorCode::BadInput, tr("Name the folder for the prompts and replies with --dir.")};
        }
        server.courier = first && first->courier ? first->courier : std::make_shared<FolderCourier>(options.folder);
    }
    if (!isServer(server.provider)) {
        return server;
    }
    const QString origin = originOf(server.baseUrl);
    const QString owner = first && first->provider == server.provider ? first->baseUrl : server.baseUrl;
    if (origin == originOf(isAddressSet(server.provider) ? usualAddress(server.provider) : owner)) {
        server.key = environmentKey(server.provider);
    }
    if (server.key.isEmpty() && keychain::has(origin)) {
        const auto key = fromKeychain<QString>(
            [&](const QObject* receiver, const auto& then) { keychain::read(origin, receiver, then); });
        if (!key) {
            return key.error();
        }
        server.key = *key;
    }
    return server;
}

Argument addServerOptions(const Command& command, ModelOptions& options)
{
    const Argument provider = command
                                  .text("--provider", options.provider,
                                        tr("openai is also for llama.cpp, vLLM and LM Studio; rules is not a model"))
                                  .oneOf(providerNames());
    command.text("--base-url", options.baseUrl, tr("As in the provider's SDK, such as http://localhost:8080/v1"))
        .notEmpty();
    return provider;
}

Result<> checkIsServer(const Endpoint& endpoint)
{
    return isServer(endpoint.provider)
        ? checkServer(endpoint)
        : Error{ErrorCode::BadInput, tr("The provider %1 has no server.").arg(providerName(endpoint.provider))};
}

struct ServerOptions : Common {
    ModelOptions server;
    bool forget = false;
};

Outcome printModels(const ServerOptions& options)
{
    const auto checked = checkIsServer(keyless(options.server));
    const auto server = checked ? serverOf(options.server) : checked.error();
    const auto models = server ? listModels(*server, {}) : server.error();
    if (!models) {
        return models.error();
    }
    if (options.json) {
        printJson({{"models", *models}});
    } else {
        std::ranges::for_each(*models, print);
    }
    return Exit::Done;
}

Outcome storeKey(const ServerOptions& options)
{
    constexpr int longestKey = 16'384;
    Endpoint server = keyless(options.server);
    const auto typed = options.forget ? QString() : readTextFile(u"-"_s, longestKey);
    if (!typed) {
        return typed.error();
    }
    server.key = typed->trimmed();
    if (server.key.isEmpty() && !options.forget) {
        return Error{ErrorCode::BadInput, tr("Give the key on standard input.")};
    }
    const QString origin = originOf(server.baseUrl);
    auto stored = checkIsServer(server);
    if (stored) {
        stored = fromKeychain<Done>(
            [&](const QObject* receiver, const auto& then) { keychain::write(origin, server.key, receiver, then); });
    }
    if (!stored) {
        return stored.error();
    }
    if (options.json) {
        printJson({{"origin", origin}, {"stored", !options.forget}});
    } else {
        print((options.forget ? tr("The keychain has no key for %1 now.") : tr("The key for %1 is in the keychain."))
                  .arg(origin));
    }
    return Exit::Done;
}

} // namespace

QStringList providerNames()
{
    QStringList names;
    std::ranges::transform(allProviders, std::back_inserter(names), providerName);
    return names;
}

Argument addModelOptions(const Command& command, ModelOptions& options)
{
    constexpr int mostTokens = 10'000'000;
    constexpr int secondsInADay = 86'400;
    const Argument provider = addServerOptions(command, options);
    command.texts("--model", options.models, tr("May be left out if the server has just one")).repeated();
    command.text("--dir", options.folder, tr("For files: where N.prompt.txt is written and N.reply.txt is read"));
    command.number("--parallel", options.parallel, 1, maxParallelRequests, tr("Requests at a time"));
    command.number("--context", options.contextTokens, 0, mostTokens,
                   tr("Tokens that the model can hold; 0 if unknown"));
    command.number("--max-tokens", options.replyTokens, 0, mostTokens,
                   tr("The longest reply; 0 leaves it to the server"));
    command.number("--request-timeout", options.timeout, 1, secondsInADay, tr("Seconds to wait for one reply"));
    command.footer(tr("Keys come from OPENAI_API_KEY, ANTHROPIC_API_KEY, OLLAMA_API_KEY, AZURE_OPENAI_API_KEY or "
                      "GEMINI_API_KEY, or else from the system's keychain (see the command key)."));
    return provider;
}

Result<Endpoint> endpointOf(const ModelOptions& options, const Endpoint* first)
{
    auto endpoint = serverOf(options, first);
    if (!endpoint) {
        return endpoint;
    }
    if (endpoint->provider == Provider::Rules && !options.models.isEmpty()) {
        return Error{ErrorCode::BadInput, tr("The built-in rules are not a model, so leave out --model.")};
    }
    QStringList names = options.models;
    if (names.isEmpty() && isServer(endpoint->provider)) {
        // Only a server of the user's own is likely to have just one.
        const bool own
            = !options.baseUrl.isEmpty() || isAddressSet(endpoint->provider) || endpoint->provider == Provider::Ollama;
        const auto models = own ? listModels(*endpoint, {}) : QStringList();
        if (!models) {
            return models.error();
        }
        if (models->size() != 1) {
            return Error{ErrorCode::BadInput,
                         tr("Name a model with --model. %1").arg(commaList(models->mid(0, 20))).trimmed()};
        }
        names = *models;
    }
    endpoint->model = names.value(0).trimmed();
    return endpoint;
}

QStringList unansweredPrompts(const Endpoint& endpoint)
{
    const auto folder = std::dynamic_pointer_cast<FolderCourier>(endpoint.courier);
    return folder ? folder->unanswered() : QStringList();
}

void addModelCommands(Program& program)
{
    const auto [list, listOptions] = program.add("models", printModels, tr("List a server's models"));
    addServerOptions(list, listOptions.server).required();

    const auto [key, keyOptions]
        = program.add("key", storeKey, tr("Put a server's key, from standard input, into the system's keychain"));
    addServerOptions(key, keyOptions.server).required();
    key.flag("--forget", keyOptions.forget, tr("Take it out again"));
}

} // namespace cli
