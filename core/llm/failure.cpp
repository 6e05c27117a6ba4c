#include "core/llm/failure.h"

#include "core/base/json.h"
#include "core/base/text.h"

#include <QRegularExpression>

namespace core {
namespace {

using Reach = RequestFailure::Reach;

bool mentions(const QString& text, const QString& pattern)
{
    return text.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
}

RequestFailure transportFailure(const http::Response& response, const QString& host)
{
    switch (response.outcome) {
    case http::Outcome::Unreachable:
        return {Reach::EveryRequest,
                tr("Cannot connect to %1 (%2). Check the address, and that the server is running.")
                    .arg(host, response.detail)};
    case http::Outcome::ProxyFailed:
        return {Reach::EveryRequest,
                tr("The proxy gives no way to %1 (%2). Check https_proxy, with its user name and password.")
                    .arg(host, response.detail)};
    case http::Outcome::Untrusted:
        return {
            Reach::EveryRequest,
            tr("Cannot make a secure connection to %1 (%2). Check its certificate. A local server may need http://.")
                .arg(host, response.detail)};
    case http::Outcome::TimedOut:
        return {Reach::ThisRequest,
                tr("%1 did not answer in time. Try fewer requests at once, or a faster model.").arg(host)};
    case http::Outcome::TooLarge:
        return {Reach::ThisRequest, tr("%1 sent a reply too large to be a model's. Check the address.").arg(host)};
    default: return {Reach::Passing, tr("The connection to %1 broke (%2). Try again.").arg(host, response.detail)};
    }
}

RequestFailure wrongAddress(const QString& whatHappened, const Endpoint& endpoint)
{
    return {Reach::EveryRequest,
            whatHappened + u' '
                + (endpoint.provider != Provider::OpenAi || endpoint.baseUrl.contains("/v1"_L1)
                       ? tr("Check the address against your provider's documentation.")
                       : tr("Check the address: it usually ends in /v1."))};
}

/// Servers give an object, a string, or either inside a list. Some leave out the "error" around it.
const Json& errorIn(const Json& body)
{
    const Json& top = elements(body).empty() ? body : body.front();
    return member(top, "error").is_null() ? top : member(top, "error");
}

/// `error` is all that the server said, in which its codes are looked for.
RequestFailure diagnose(int status, const QString& error, const Endpoint& endpoint)
{
    const QString host = hostOf(endpoint);
    if (status == 402
        || mentions(error,
                    uR"(insufficient_quota|credit.balance|spend.limit|usage.limit|billing_error|)"
                    uR"("quotaId":"[^"]*(?:PerDay|Daily)|limit: 0\b)"_s)) {
        return {Reach::EveryRequest,
                tr("The account's quota or credit at %1 is spent. Add to it, then run again.").arg(host)};
    }
    if (status == 401 || (status == 400 && mentions(error, u"api.key"_s))) {
        return {Reach::EveryRequest,
                endpoint.key.trimmed().isEmpty()
                    ? tr("%1 needs a key, and none was given.").arg(host)
                    : tr("%1 did not accept the key. Check that it is whole and current.").arg(host)};
    }
    if (mentions(error, u"model_not_found|DeploymentNotFound|(?:invalid|unknown) model|not a valid model"_s)
        || (status == 404 && mentions(error, u"\\bmodel\\b"_s))) {
        return {Reach::EveryRequest,
                tr("%1 has no model \"%2\" for you. Choose one from its list.").arg(host, endpoint.model)};
    }
    if (status == 407) {
        return {Reach::EveryRequest, tr("The proxy wants a user name and password. Put them into http_proxy.")};
    }
    if (status == 403) {
        return {Reach::EveryRequest, tr("%1 denied access. Check that the key may use this model.").arg(host)};
    }
    if (status == 404 || status == 405) {
        return wrongAddress(tr("%1 has nothing at that address.").arg(host), endpoint);
    }
    if (status >= 300 && status < 400) {
        return {Reach::EveryRequest,
                tr("%1 redirects to another address, which is not followed. Enter the final address.").arg(host)};
    }
    if (status == 413
        || mentions(error, u"context.(?:length|size|window|limit)|prompt is too long|maximum number of tokens"_s)) {
        return {Reach::TooLong,
                tr("The text is too long for this model. Give it a larger context, or choose another.")};
    }
    if (status == 429) {
        return {Reach::Passing, tr("%1 is limiting the rate of requests. Wait, or send fewer at once.").arg(host)};
    }
    if (mentions(error, u"content_filter"_s)) {
        return {Reach::ThisRequest, tr("The content filter at %1 refused the text.").arg(host)};
    }
    // A server that fails after it has sent 200 may name no other status.
    if (status == 200 || status == 408 || status == 409 || status >= 500) {
        return {Reach::Passing, tr("%1 is failing or overloaded. Try again later.").arg(host)};
    }
    return {Reach::ThisRequest, tr("%1 rejected the request.").arg(host)};
}

/// Gemini names its wait in the body.
std::optional<std::chrono::milliseconds> waitIn(const QString& error)
{
    static const QRegularExpression delay(uR"((?:"retryDelay":"|retry in )(\d{1,7}(?:\.\d+)?)(m?)s)"_s);
    const auto match = delay.match(error);
    const double milliseconds = match.captured(1).toDouble() * (match.capturedLength(2) > 0 ? 1 : 1000);
    return match.hasMatch() ? std::optional(std::chrono::milliseconds(qint64(milliseconds) + 1)) : std::nullopt;
}

RequestFailure serverFailure(const http::Response& response, const Json& body, const Endpoint& endpoint)
{
    const Json& error = errorIn(body);
    // A gateway that has already sent 200 gives the real status in the body.
    const int status = response.status == 200 ? asInt(member(error, "code")).value_or(200) : response.status;
    const QString said = QString::fromUtf8(dumpJson(error));
    RequestFailure failure = diagnose(status, said, endpoint);
    failure.wait = response.retryAfter ? response.retryAfter : waitIn(said);
    if (response.shouldRetry && (failure.reach == Reach::Passing || failure.reach == Reach::ThisRequest)) {
        failure.reach = *response.shouldRetry ? Reach::Passing : Reach::ThisRequest;
    }

    QString words = error.is_string() ? asText(error) : textOf(error, "message") + textOf(error, "detail");
    if (body.is_null() && !response.body.contains('<')) {
        words = QString::fromUtf8(response.body);
    }
    // Blanked before it is cut, so that no part of a key remains.
    words = withoutSecrets(words, endpoint).simplified().left(300);
    failure.message
        += words.isEmpty() ? u" (HTTP %1)"_s.arg(status) : u" (HTTP %1: %2)"_s.arg(QString::number(status), words);
    return failure;
}

} // namespace

RequestFailure failureOf(const http::Response& response, const Json& body, const Endpoint& endpoint)
{
    if (response.outcome != http::Outcome::Answered) {
        return transportFailure(response, hostOf(endpoint));
    }
    if (response.status != 200 || !member(body, "error").is_null()) {
        return serverFailure(response, body, endpoint);
    }
    return wrongAddress(response.body.trimmed().startsWith('<')
                            ? tr("%1 answered with a web page instead of JSON.").arg(hostOf(endpoint))
                            : tr("%1 did not answer as this provider's servers do.").arg(hostOf(endpoint)),
                        endpoint);
}

} // namespace core
