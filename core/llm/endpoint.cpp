#include "core/llm/endpoint.h"

#include "core/base/text.h"
#include "core/llm/couriers.h"

#include <QRegularExpression>
#include <QUrl>
#include <QUrlQuery>

namespace core {
namespace {

QUrl baseOf(const Endpoint& endpoint)
{
    return {endpoint.baseUrl.trimmed(), QUrl::StrictMode};
}

} // namespace

Result<> checkServer(const Endpoint& endpoint)
{
    const QUrl base = baseOf(endpoint);
    if (endpoint.provider == Provider::Azure && base.isEmpty()) {
        return Error{ErrorCode::BadInput, tr("Give your resource's address, like https://NAME.openai.azure.com.")};
    }
    if (!base.isValid() || base.host().isEmpty() || (base.scheme() != "http"_L1 && base.scheme() != "https"_L1)) {
        return Error{ErrorCode::BadInput,
                     tr("The server's address must start with http:// or https://, like https://api.openai.com/v1.")};
    }
    // This also keeps a key from adding headers of its own.
    if (std::ranges::any_of(endpoint.key.trimmed(), [](QChar c) { return c <= u' ' || c > u'~'; })) {
        return Error{ErrorCode::BadInput,
                     tr("The key holds a space, a line break or another character that no key has. Copy it again.")};
    }
    return Done{};
}

Result<> checkEndpoint(const Endpoint& endpoint)
{
    if (!isServer(endpoint.provider)) {
        return Done{};
    }
    if (auto server = checkServer(endpoint); !server) {
        return server;
    }
    if (endpoint.model.trimmed().isEmpty()) {
        return Error{ErrorCode::BadInput,
                     endpoint.provider == Provider::Azure ? tr("Name the deployment to use.")
                                                          : tr("Name the model to use.")};
    }
    if (endpoint.parallel < 1 || endpoint.parallel > maxParallelRequests) {
        return Error{ErrorCode::BadInput,
                     tr("The number of requests at once must be from 1 to %1.").arg(maxParallelRequests)};
    }
    return Done{};
}

QString hostOf(const Endpoint& endpoint)
{
    return baseOf(endpoint).adjusted(QUrl::RemoveUserInfo).authority();
}

QString originOf(const QString& address)
{
    return QUrl(address.trimmed())
        .toString(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment);
}

QString destinationOf(const Endpoint& endpoint)
{
    if (!isServer(endpoint.provider)) {
        return endpoint.courier ? endpoint.courier->destination()
                                : tr("the rules on this machine, which are not a model");
    }
    const QString host = hostOf(endpoint).isEmpty() ? tr("this server") : hostOf(endpoint);
    return endpoint.model.isEmpty() ? host : tr("%1 at %2").arg(endpoint.model, host);
}

QString withoutSecrets(QString text, const Endpoint& endpoint)
{
    static const QRegularExpression secretName(u"key|token|secret|sig|pass|code"_s,
                                               QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype shortest = 6;
    const QUrl base = baseOf(endpoint);
    QStringList secrets{endpoint.key.trimmed(), base.password()};
    for (const auto& [name, value] : QUrlQuery(base).queryItems(QUrl::FullyDecoded)) {
        if (name.contains(secretName)) {
            secrets << value;
        }
    }
    for (const QString& secret : secrets) {
        if (secret.size() >= shortest) {
            const QString inJson = QString(secret).replace(u'/', "\\/"_L1);
            for (const QString& spelling : {secret, inJson, QString::fromLatin1(QUrl::toPercentEncoding(secret))}) {
                text.replace(spelling, "***"_L1);
            }
        }
    }
    return text;
}

} // namespace core
