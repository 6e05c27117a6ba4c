#include "core/llm/answer.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/language/language.h"

namespace core {
namespace {

/// A reply, whichever provider's form it came in.
struct Said {
    QString text;
    QString ending; ///< The provider's word for why it ends.
    QString refusal;
    int inputTokens = 0;
    int outputTokens = 0;
};

/// A string, or a list of parts. Those that hold thinking have no text.
QString textIn(const Json& content)
{
    QString text = asText(content);
    for (const Json& part : elements(content)) {
        text += textOf(part, "text");
    }
    return text;
}

int countOf(const Json& object, const char* key)
{
    constexpr int most = 100'000'000; // So that sums cannot overflow.
    return std::clamp(asInt(member(object, key)).value_or(0), 0, most);
}

std::optional<Said> saidIn(const Json& body, Provider provider)
{
    const Json& usage = member(body, "usage");
    if (provider == Provider::Anthropic) {
        if (!member(body, "content").is_array()) {
            return std::nullopt;
        }
        return Said{textIn(member(body, "content")), textOf(body, "stop_reason"),
                    textOf(member(body, "stop_details"), "explanation"),
                    countOf(usage, "input_tokens") + countOf(usage, "cache_creation_input_tokens")
                        + countOf(usage, "cache_read_input_tokens"),
                    countOf(usage, "output_tokens")};
    }
    if (provider == Provider::Ollama) {
        if (!member(body, "message").is_object()) {
            return std::nullopt;
        }
        return Said{textOf(member(body, "message"), "content"),
                    textOf(body, "done_reason"),
                    {},
                    countOf(body, "prompt_eval_count"),
                    countOf(body, "eval_count")};
    }
    if (elements(member(body, "choices")).empty()) {
        return std::nullopt;
    }
    const Json& choice = member(body, "choices").front();
    const Json& message = member(choice, "message");
    return Said{textIn(member(message, "content")), textOf(choice, "finish_reason"), textOf(message, "refusal"),
                countOf(usage, "prompt_tokens"), countOf(usage, "completion_tokens")};
}

Answer chatAnswer(const Said& said, const Endpoint& endpoint)
{
    const Untranslated english; // What it says is stored.
    Answer answer{.text = withoutSecrets(said.text, endpoint),
                  .inputTokens = said.inputTokens,
                  .outputTokens = said.outputTokens};
    if (!said.refusal.isEmpty() || said.ending == "refusal"_L1) {
        const QString words = withoutSecrets(said.refusal, endpoint).simplified().left(300);
        answer.problem = words.isEmpty() ? tr("The model refused.") : tr("The model refused: %1").arg(words);
    } else if (said.ending.startsWith("content_filter"_L1)) {
        answer.problem = tr("The provider's content filter stopped the reply.");
    } else if (said.ending == "length"_L1 || said.ending == "max_tokens"_L1
               || said.ending == "model_context_window_exceeded"_L1) {
        answer.problem = tr("The reply was cut off at the limit. Allow the model more tokens.");
    } else if (answer.text.trimmed().isEmpty()) {
        answer.problem = tr("The model's reply was empty.");
    }
    return answer;
}

std::optional<Answer> modelsAnswer(const Json& body, const Endpoint& endpoint)
{
    const bool ollama = endpoint.provider == Provider::Ollama;
    const Json& list = body.is_array() ? body : member(body, ollama ? "models" : "data");
    if (!list.is_array()) {
        return std::nullopt;
    }
    Answer answer;
    for (const Json& model : list) {
        answer.models << withoutSecrets(textOf(model, ollama ? "name" : "id"), endpoint);
    }
    if (endpoint.provider == Provider::Anthropic && member(body, "has_more") == true) {
        answer.moreModelsAfter = textOf(body, "last_id");
    }
    return answer;
}

} // namespace

Result<Answer, RequestFailure> readAnswer(const http::Response& response, Question question, const Endpoint& endpoint)
{
    auto parsed = parseJson(response.body);
    const Json body = parsed ? std::move(*parsed) : Json();
    if (response.outcome == http::Outcome::Answered && response.status == 200 && member(body, "error").is_null()) {
        if (question == Question::Models) {
            if (auto models = modelsAnswer(body, endpoint)) {
                return std::move(*models);
            }
        } else if (const auto said = saidIn(body, endpoint.provider)) {
            return chatAnswer(*said, endpoint);
        }
    }
    return failureOf(response, body, endpoint);
}

} // namespace core
