#pragma once

#include "core/llm/endpoint.h"
#include "core/llm/http.h"

#include <QStringList>

namespace core {

/// What a server's response to a chat or to a request for its models says, with no secret in it.
struct Answer {
    QString text;
    QString problem; ///< Why the text is missing or incomplete: the model refused, or was cut off.
    int inputTokens = 0;
    int outputTokens = 0;
    QStringList models;
};

struct RequestFailure {
    enum class Reach {
        Passing, ///< The same request may succeed later.
        ThisRequest,
        EveryRequest,
    };

    Reach reach = Reach::ThisRequest;
    QString message; ///< What happened and what to do, with no secret in it.
};

enum class Question { Chat, Models };

Result<Answer, RequestFailure> readAnswer(const http::Response& response, Question question, const Endpoint& endpoint);

} // namespace core
