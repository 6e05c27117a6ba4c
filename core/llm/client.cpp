#include "core/llm/client.h"

#include "core/base/text.h"

#include <QCryptographicHash>

namespace core {
namespace {

// Someone is waiting, so there is no second attempt. A local server may need a while to load its model.
constexpr RequestLimits once{.attempts = 1};
constexpr std::chrono::milliseconds patience = std::chrono::minutes(2);

} // namespace

Conversation::Conversation(Endpoint endpoint, QString title, RequestLimits limits)
    : m_endpoint(std::move(endpoint))
    , m_title(std::move(title))
    , m_limits(limits)
{
}

Result<std::optional<Answer>> Conversation::say(const QString& text, std::stop_token stop, const QByteArray& schema)
{
    if (m_endpoint.provider == Provider::Rules) {
        return Error{ErrorCode::BadInput,
                     tr("The built-in rules are not a model, and cannot be asked. Choose another provider.")};
    }
    if (const auto checked = checkEndpoint(m_endpoint); !checked) {
        return checked.error();
    }
    const QStringList turns = m_turns + QStringList(text);
    RequestQueue queue({m_endpoint}, m_limits);
    std::optional<Answer> reply;
    queue.addChat({turns, schema, keyFor(turns), m_title}, [&reply](Result<Answer> answer) -> Result<> {
        if (!answer) {
            return answer.error();
        }
        reply = std::move(*answer);
        return Done{};
    });
    if (const auto ran = queue.run(stop); !ran) {
        return ran.error();
    }
    if (reply) {
        // Anthropic rejects a turn with no text.
        m_turns << text << (reply->text.trimmed().isEmpty() ? u"(no answer)"_s : reply->text);
    }
    return reply;
}

Result<QStringList> listModels(Endpoint endpoint, std::stop_token stop)
{
    constexpr int mostPages = 20;
    if (endpoint.provider == Provider::Azure) {
        return Error{ErrorCode::BadInput, tr("Name the deployment to use. Azure's portal lists them.")};
    }
    endpoint.timeout = std::min(endpoint.timeout, patience);
    RequestQueue queue({endpoint}, once);
    QStringList models;
    int pages = 0;
    const RequestQueue::Handler keep = [&](const Result<Answer>& page) -> Result<> {
        if (!page) {
            return page.error();
        }
        models << page->models;
        if (!page->moreModelsAfter.isEmpty() && ++pages < mostPages) {
            queue.addModelList(page->moreModelsAfter, keep);
        }
        return Done{};
    };
    queue.addModelList({}, keep);
    if (const auto ran = queue.run(stop); !ran) {
        return ran.error();
    }
    models.removeAll(QString());
    models.removeDuplicates();
    models.sort(Qt::CaseInsensitive);
    return models;
}

Result<QString> testConnection(Endpoint endpoint, std::stop_token stop)
{
    endpoint.timeout = std::min(endpoint.timeout, patience);
    const auto answer = Conversation(endpoint, {}, once).say(u"Reply with the one word OK."_s, stop);
    if (!answer) {
        return answer.error();
    }
    if (const QString& problem = (*answer)->problem; !problem.isEmpty()) {
        return Error{ErrorCode::Service,
                     tr("Connected to %1, but got no usable reply. %2").arg(hostOf(endpoint), problem)};
    }
    return tr("Connected: %1 answered.").arg(destinationOf(endpoint));
}

QString keyFor(const QStringList& fields)
{
    const QByteArray hash = QCryptographicHash::hash(fields.join(QChar(0)).toUtf8(), QCryptographicHash::Sha256);
    return QString::fromLatin1(hash.first(16).toHex());
}

} // namespace core
