#pragma once

#include "core/base/jsonfwd.h"
#include "core/llm/endpoint.h"
#include "core/llm/http.h"

namespace core {

struct RequestFailure {
    enum class Reach {
        Passing, ///< The same request may succeed later.
        TooLong, ///< A shorter one may succeed.
        ThisRequest,
        EveryRequest,
    };

    Reach reach = Reach::ThisRequest;
    QString message; ///< What happened and what to do, with no secret in it.
    std::optional<std::chrono::milliseconds> wait; ///< What the server asks for before the next attempt.
};

/// Why a response holds no answer. `body` is its JSON, or null.
RequestFailure failureOf(const http::Response& response, const Json& body, const Endpoint& endpoint);

} // namespace core
