#include "core/base/json.h"
#include "core/base/text.h"
#include "core/documents/matcher.h"
#include "core/documents/reader.h"
#include "core/extraction/replyreader.h"
#include "core/llm/answer.h"
#include "core/llm/endpoint.h"
#include "tests/fuzz/checks.h"
#include "tests/fuzz/targets.h"

namespace fuzz {
namespace {

using namespace core;

/// Takes the input for the body of a server's response. Its length picks the status of a failure.
bool checkResponse(const QByteArray& body)
{
    constexpr std::array providers = {Provider::OpenAi, Provider::Anthropic, Provider::Ollama};
    constexpr std::array failures = {400, 401, 404, 429, 500};
    bool answered = false;
    for (const Provider provider : providers) {
        const Endpoint endpoint{.baseUrl = u"http://localhost/v1"_s, .key = u"sk-secret"_s, .provider = provider};
        const auto answer = readAnswer({.status = 200, .body = body}, Question::Chat, endpoint);
        answered |= accepted(answer);
        require(!(answer ? answer->text + answer->problem : answer.error().message).contains(endpoint.key),
                "a key is never passed on");
        require(!answer || (answer->inputTokens >= 0 && answer->outputTokens >= 0), "no count is below zero");
        accepted(readAnswer({.status = 200, .body = body}, Question::Models, endpoint));
        const int status = failures.at(size_t(body.size()) % failures.size());
        require(!accepted(readAnswer({.status = status, .body = body}, Question::Chat, endpoint)),
                "a failure is no answer");
    }
    return answered;
}

bool checkReply(const QString& text)
{
    static const Document document
        = *parseDocument(u"# Pump\n\nThe pump starts within 3 seconds of a request. Then the valve opens.\n\n"
                         "# Tank\n\nThe level never exceeds 2 m. An alarm stops the pump. Then the valve opens.\n"_s,
                         DocumentFormat::Markdown);
    static const SentenceMatcher matcher(document);

    const Reply reply = readReply(document, matcher, text);
    require(reply.text == text, "a reply is kept as it came");
    for (const Specification& offer : reply.offers) {
        require(!offer.sentences.empty() || reply.stage == Stage::EndToEnd, "an offer has a sentence");
        for (const int sentence : offer.sentences) {
            require(sentence >= 0 && sentence < document.sentenceCount(), "an offer's sentences exist");
        }
        for (const QString& formula : offer.formulas) {
            require(!formula.isEmpty() && !formula.contains(u'\n'), "a formula is one line", formula);
        }
    }
    return !reply.offers.empty();
}

} // namespace

bool replies(const QByteArray& input)
{
    // Any other text fails in the JSON library, before our code is reached.
    const bool answered = parseJson(input) && checkResponse(input);
    return checkReply(QString::fromUtf8(input)) || answered;
}

} // namespace fuzz
