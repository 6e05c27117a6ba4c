#pragma once

#include "core/llm/requestqueue.h"

#include <stop_token>

namespace core {

// All of these block until there is an answer or `stop` is requested.

/// An exchange with a server or a courier, in which the model sees all that was said before.
class Conversation {
public:
    /// `title` tells a person who carries the prompts what they are for.
    explicit Conversation(Endpoint endpoint, QString title = {}, RequestLimits limits = {});

    /// The reply, which may have a problem. Nothing if the prompt now lies in a folder: saying the same things after
    /// the next start takes the conversation up from there. Only a reply joins the conversation.
    Result<std::optional<Answer>> say(const QString& text, std::stop_token stop, const QByteArray& schema = {});

private:
    Endpoint m_endpoint;
    QString m_title;
    RequestLimits m_limits;
    QStringList m_turns;
};

/// The names of the server's models, sorted. The endpoint needs no model.
Result<QStringList> listModels(Endpoint endpoint, std::stop_token stop);

/// Sends a server's model a tiny request, and gives a sentence to show.
Result<QString> testConnection(Endpoint endpoint, std::stop_token stop);

/// A Chat::key that follows from these fields.
QString keyFor(const QStringList& fields);

} // namespace core
