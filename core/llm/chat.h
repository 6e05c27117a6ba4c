#pragma once

#include <QStringList>

namespace core {

/// What a model is asked.
struct Chat {
    QStringList turns; ///< Ours and the model's by turns. The first and the last are ours.
    QByteArray schema; ///< A JSON schema for the reply, used where the provider offers that. May be empty.
    // For a person who carries it by hand:
    QString key; ///< Letters and digits that are the same when the same thing is asked again.
    QString title; ///< What it is about, in a line.
};

/// What a server's response to a chat or to a request for its models says, with no secret in it.
struct Answer {
    QString text;
    QString problem; ///< Why the text is missing or incomplete: the model refused, or was cut off.
    int inputTokens = 0;
    int outputTokens = 0;
    QString prompt; ///< What a person was handed, perhaps on an earlier day. Empty from a server.
    QString file; ///< Where they put the reply, if in a file.
    QStringList models;
    QString moreModelsAfter; ///< Set while the list has further pages.
};

} // namespace core
