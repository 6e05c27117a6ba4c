#pragma once

#include "core/llm/chat.h"
#include "core/llm/failure.h"

namespace core {

enum class Question { Chat, Models };

Result<Answer, RequestFailure> readAnswer(const http::Response& response, Question question, const Endpoint& endpoint);

} // namespace core
