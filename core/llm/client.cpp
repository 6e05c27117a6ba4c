#include "core/llm/client.h"

#include "core/base/text.h"
#include "core/llm/requestqueue.h"

namespace core {
namespace {

/// Someone is waiting, so there is no second attempt. A local server may need a while to load its model.
Result<Answer> askOnce(const Endpoint& endpoint, Question question, std::stop_token stop)
{
    RequestQueue queue(endpoint, {.timeout = std::chrono::minutes(2), .attempts = 1});
    Result<Answer> answer = Answer();
    const auto keep = [&answer](Result<Answer> given) -> Result<> {
        answer = std::move(given);
        return Done{};
    };
    if (question == Question::Chat) {
        queue.addChat(u"Reply with the one word OK."_s, keep);
    } else {
        queue.addModelList(keep);
    }
    const auto ran = queue.run(stop);
    return ran ? answer : ran.error();
}

} // namespace

Result<QStringList> listModels(const Endpoint& endpoint, std::stop_token stop)
{
    const auto answer = askOnce(endpoint, Question::Models, stop);
    if (!answer) {
        return answer.error();
    }
    return answer->models;
}

Result<QString> testConnection(const Endpoint& endpoint, std::stop_token stop)
{
    if (const auto checked = checkEndpoint(endpoint); !checked) {
        return checked.error();
    }
    const auto answer = askOnce(endpoint, Question::Chat, stop);
    if (!answer) {
        return answer.error();
    }
    if (!answer->problem.isEmpty()) {
        return Error{ErrorCode::Service,
                     tr("Connected to %1, but got no usable reply. %2").arg(hostOf(endpoint), answer->problem)};
    }
    return tr("Connected: %1 at %2 answered.").arg(endpoint.model.trimmed(), hostOf(endpoint));
}

} // namespace core
