#pragma once

#include "core/llm/chat.h"
#include "core/llm/endpoint.h"
#include "core/llm/http.h"

namespace core {

/// The context that Ollama is asked for if the user names none. Its own default is too small for a prompt of ours.
constexpr int ollamaContextTokens = 16'384;

/// What a server has turned out not to take. Models of one provider differ in this, and none says so beforehand.
struct Quirks {
    bool noSchema = false;
    bool otherLimitName = false; ///< Of max_tokens and max_completion_tokens.
    int limitHalvings = 0; ///< Anthropic needs a limit on the reply, and its older models allow less.
};

// Each provider's own form. The endpoint has passed checkServer().
http::Request chatRequest(const Endpoint& endpoint, const Chat& chat, const Quirks& quirks = {});
http::Request modelsRequest(const Endpoint& endpoint, const QString& after = {});

/// The quirks to try again with, if the response rejects something that a request with `used` can do without.
std::optional<Quirks> adaptedTo(const http::Response& response, const Endpoint& endpoint, const Chat& chat,
                                Quirks used);

} // namespace core
