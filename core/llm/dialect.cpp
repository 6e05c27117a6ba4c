#include "core/llm/dialect.h"

#include "core/base/json.h"
#include "core/base/text.h"

#include <QRegularExpression>
#include <QUrl>
#include <QUrlQuery>

namespace core {
namespace {

/// Below the limit at which Anthropic asks for streaming. Halved twice, it fits that provider's smallest models.
constexpr int anthropicReplyTokens = 16'384;
constexpr int mostHalvings = 2;

/// The address of `path` below the provider's root. People also paste the whole address of a chat.
QUrl urlOf(const Endpoint& endpoint, const QString& path)
{
    QUrl url(endpoint.baseUrl.trimmed(), QUrl::StrictMode);
    QString root = url.path(QUrl::FullyEncoded);
    const auto drop
        = [&root](const char* ending) { root.remove(QRegularExpression(u"(?:%1)?/*$"_s.arg(QLatin1String(ending)))); };
    switch (endpoint.provider) {
    case Provider::Anthropic: drop("/v1(?:/messages)?"); break;
    case Provider::Ollama: drop("/v1|/api(?:/chat)?"); break;
    default: drop("/chat/completions");
    }
    if (endpoint.provider == Provider::Azure && (root.isEmpty() || root == "/openai"_L1)) {
        root = u"/openai/v1"_s;
    } else if (endpoint.provider == Provider::Gemini && (root.isEmpty() || root == "/v1beta"_L1)) {
        root = u"/v1beta/openai"_s;
    }
    url.setPath(root + path, QUrl::StrictMode);
    return url;
}

http::Request requestTo(const Endpoint& endpoint, const QUrl& url, const Json& body = {})
{
    http::Request request{.url = url.toEncoded(QUrl::RemoveFragment),
                          .json = body.is_null() ? QByteArray() : dumpJson(body),
                          .timeout = endpoint.timeout};
    QByteArray keyHeader = "Authorization: Bearer ";
    if (endpoint.provider == Provider::Anthropic) {
        request.headers << "anthropic-version: 2023-06-01";
        keyHeader = "x-api-key: ";
    } else if (endpoint.provider == Provider::Azure) {
        keyHeader = "api-key: ";
    }
    if (const QByteArray key = endpoint.key.trimmed().toLatin1(); !key.isEmpty()) {
        request.headers << keyHeader + key;
    }
    return request;
}

const char* limitName(const Endpoint& endpoint, const Quirks& quirks)
{
    const bool newer = endpoint.provider == Provider::Azure || hostOf(endpoint) == "api.openai.com"_L1;
    return newer != quirks.otherLimitName ? "max_completion_tokens" : "max_tokens";
}

} // namespace

http::Request chatRequest(const Endpoint& endpoint, const Chat& chat, const Quirks& quirks)
{
    // No temperature or system message: some models reject each of them.
    Json body{{"model", endpoint.model.trimmed()}};
    for (qsizetype turn = 0; turn < chat.turns.size(); ++turn) {
        body["messages"].push_back({{"role", turn % 2 == 0 ? "user" : "assistant"}, {"content", chat.turns[turn]}});
    }
    const Json schema = chat.schema.isEmpty() || quirks.noSchema ? Json() : *parseJson(chat.schema);

    if (endpoint.provider == Provider::Anthropic) {
        body["max_tokens"]
            = endpoint.replyTokens > 0 ? endpoint.replyTokens : anthropicReplyTokens >> quirks.limitHalvings;
        if (!schema.is_null()) {
            body["output_config"]["format"] = {{"type", "json_schema"}, {"schema", schema}};
        }
        return requestTo(endpoint, urlOf(endpoint, u"/v1/messages"_s), body);
    }
    if (endpoint.provider == Provider::Ollama) {
        // Left to itself, it cuts a prompt that is too long and does not say so.
        body.update({{"stream", false}, {"truncate", false}, {"shift", false}});
        body["options"]["num_ctx"] = endpoint.contextTokens > 0 ? endpoint.contextTokens : ollamaContextTokens;
        if (endpoint.replyTokens > 0) {
            body["options"]["num_predict"] = endpoint.replyTokens;
        }
        if (!schema.is_null()) {
            body["format"] = schema;
        }
        return requestTo(endpoint, urlOf(endpoint, u"/api/chat"_s), body);
    }
    if (endpoint.replyTokens > 0) {
        body[limitName(endpoint, quirks)] = endpoint.replyTokens;
    }
    if (!schema.is_null()) {
        body["response_format"]
            = {{"type", "json_schema"}, {"json_schema", {{"name", "reply"}, {"strict", true}, {"schema", schema}}}};
    }
    return requestTo(endpoint, urlOf(endpoint, u"/chat/completions"_s), body);
}

http::Request modelsRequest(const Endpoint& endpoint, const QString& after)
{
    if (endpoint.provider != Provider::Anthropic) {
        return requestTo(endpoint,
                         urlOf(endpoint, endpoint.provider == Provider::Ollama ? u"/api/tags"_s : u"/models"_s));
    }
    QUrl url = urlOf(endpoint, u"/v1/models"_s);
    QUrlQuery query(url);
    query.addQueryItem(u"limit"_s, u"1000"_s);
    if (!after.isEmpty()) {
        query.addQueryItem(u"after_id"_s, QString::fromLatin1(QUrl::toPercentEncoding(after)));
    }
    url.setQuery(query);
    return requestTo(endpoint, url);
}

std::optional<Quirks> adaptedTo(const http::Response& response, const Endpoint& endpoint, const Chat& chat, Quirks used)
{
    static const QRegularExpression schemaWords(uR"(format\b|schema|output_config|structured.output|grammar)"_s,
                                                QRegularExpression::CaseInsensitiveOption);
    if (response.status != 400 && response.status != 422) {
        return std::nullopt;
    }
    const QString error = QString::fromUtf8(response.body);
    if (!used.noSchema && !chat.schema.isEmpty() && error.contains(schemaWords)) {
        used.noSchema = true;
        return used;
    }
    if (endpoint.provider == Provider::Anthropic) {
        const bool helps = endpoint.replyTokens == 0 && error.contains("max_tokens"_L1);
        return helps && ++used.limitHalvings <= mostHalvings ? std::optional(used) : std::nullopt;
    }
    if (!used.otherLimitName && endpoint.replyTokens > 0 && error.contains("unsupported"_L1, Qt::CaseInsensitive)
        && error.contains(QLatin1String(limitName(endpoint, used)))) {
        used.otherLimitName = true;
        return used;
    }
    return std::nullopt;
}

} // namespace core
