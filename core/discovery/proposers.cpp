#include "core/discovery/proposers.h"

#include "core/base/text.h"
#include "core/language/language.h"
#include "core/llm/client.h"
#include "core/llm/couriers.h"
#include "core/reasoning/deadline.h"

#include <QRegularExpression>

#include <condition_variable>
#include <thread>

namespace core::discovery {
namespace {

constexpr auto replyForm
    = "Think as you need to, then end your reply with exactly one candidate between two lines of three backticks. "
      "A verifier will check it, and I will tell you what it gets wrong. If you are sure that no answer exists, end "
      "instead with a line that starts with NO ANSWER: and gives your reason."_L1;

constexpr int longestClaim = 600;
constexpr int charactersInAToken = 4;

/// The last fenced block or claim, whichever is later. With neither, all of the reply.
Offer offerIn(const QString& reply)
{
    static const QRegularExpression fence(u"```(?:[a-z]*[ \\t]*\\n)?(.*?)```"_s,
                                          QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression claim(u"^[ \\t*`#>]*NO ANSWER\\b[*:.\\s]*(.*)"_s,
                                          QRegularExpression::MultilineOption);
    const QString text = QString(reply.section("</think>"_L1, -1)).remove(u'\r').trimmed();
    QRegularExpressionMatch block;
    for (const QRegularExpressionMatch& match : fence.globalMatch(text)) {
        block = match;
    }
    QRegularExpressionMatch claimed;
    if (text.lastIndexOf(claim, &claimed) > block.capturedStart()) {
        return {Offer::Kind::Claim, claimed.captured(1).left(longestClaim)};
    }
    return {.text = block.hasMatch() ? block.captured(1) : QString(text).remove(u'`')};
}

class ModelProposer final : public Proposer {
public:
    ModelProposer(const Task& task, const Endpoint& endpoint)
        : m_task(task)
        , m_endpoint(endpoint)
        , m_conversation(endpoint, tr("Discover: %1").arg(kindLabel(task.kind())))
    {
    }

    QString name() const override { return proposerName(m_endpoint); }

    Result<Offer> propose(const std::vector<Round>& rounds, const Budget& budget) override
    {
        const reasoning::Deadline deadline(budget);
        const QString turn = m_characters == 0 ? firstTurn() : turnAfter(rounds.back(), budget);
        const auto answer = sayInTime(turn, deadline.rest());
        if (!answer) {
            return answer.error();
        }
        if (!*answer) {
            return Offer{Offer::Kind::Waiting,
                         tr("A prompt waits for its reply in %1. Start again once that is there.")
                             .arg(m_endpoint.courier->destination())};
        }
        const Answer& said = **answer;
        m_wasWhole = said.problem.isEmpty();
        m_characters += turn.size() + said.text.size();
        Offer offer = offerIn(said.text);
        offer.reply = said.text;
        offer.tokens = qint64(said.inputTokens) + said.outputTokens;
        if (offer.tokens == 0) {
            // A server that counts none must not escape the limit. Each request holds all that was said.
            offer.tokens = m_characters / charactersInAToken;
        }
        return offer;
    }

private:
    QString firstTurn() const
    {
        const Untranslated english;
        return m_task.prompt() + "\n\n"_L1 + replyForm;
    }

    QString turnAfter(const Round& last, const Budget& budget) const
    {
        QStringList lines{last.repeated ? u"You have offered this before."_s : QString(),
                          m_wasWhole ? QString() : u"Your reply was cut off or empty."_s, englishFeedback(last, budget),
                          u"Offer another candidate, in the same form."_s};
        lines.removeAll(QString());
        return lines.join(u'\n');
    }

    /// A round's feedback is in the user's language, and what a model is told must not depend on that.
    QString englishFeedback(const Round& round, const Budget& budget) const
    {
        if (round.candidate.isEmpty()) {
            return u"The reply holds no candidate."_s;
        }
        if (round.check.isUndecided()) {
            return u"The verifier could not decide this candidate within its limits. A simpler one may do."_s;
        }
        const QString translated = proposerName({.provider = Provider::Rules});
        const Untranslated english;
        if (translated == proposerName({.provider = Provider::Rules})) {
            return round.check.feedback;
        }
        const auto check = m_task.verify(round.candidate, budget);
        return check ? check->feedback : round.check.feedback;
    }

    /// Cancelled once the budget is spent.
    Result<std::optional<Answer>> sayInTime(const QString& turn, const Budget& budget)
    {
        std::stop_source stop;
        const std::stop_callback forward(budget.stop, [&stop] { stop.request_stop(); });
        const std::jthread alarm([&stop, time = budget.time](const std::stop_token& answered) {
            std::mutex mutex;
            std::unique_lock lock(mutex);
            std::condition_variable_any().wait_for(lock, answered, time, [] { return false; });
            stop.request_stop();
        });
        return m_conversation.say(turn, stop.get_token());
    }

    const Task& m_task;
    Endpoint m_endpoint;
    Conversation m_conversation;
    bool m_wasWhole = true; ///< The last reply.
    qint64 m_characters = 0; ///< Of the conversation so far.
};

class TypingProposer final : public Proposer {
public:
    explicit TypingProposer(std::function<std::optional<QString>()> next)
        : m_next(std::move(next))
    {
    }

    QString name() const override { return tr("a person"); }

    Result<Offer> propose(const std::vector<Round>& /*rounds*/, const Budget& /*budget*/) override
    {
        const auto candidate = m_next();
        return candidate ? Offer{.text = *candidate} : Offer{Offer::Kind::Waiting, tr("Try another candidate.")};
    }

private:
    std::function<std::optional<QString>()> m_next;
};

} // namespace

QString Proposer::name() const
{
    return proposerName({.provider = Provider::Rules});
}

QString proposerName(const Endpoint& endpoint)
{
    if (isServer(endpoint.provider)) {
        return destinationOf(endpoint);
    }
    return endpoint.provider == Provider::Rules ? tr("the built-in search") : tr("a model in a chat window");
}

std::unique_ptr<Proposer> modelProposer(const Task& task, const Endpoint& endpoint)
{
    return endpoint.provider == Provider::Rules ? task.search() : std::make_unique<ModelProposer>(task, endpoint);
}

std::unique_ptr<Proposer> typingProposer(std::function<std::optional<QString>()> next)
{
    return std::make_unique<TypingProposer>(std::move(next));
}

std::unique_ptr<Proposer> typingProposer(QStringList candidates)
{
    return typingProposer([left = std::move(candidates)]() mutable {
        return left.isEmpty() ? std::nullopt : std::optional(left.takeFirst());
    });
}

LoopLimits usualLimits(Provider provider)
{
    using namespace std::chrono_literals;
    // A search may need many rounds to learn what the verifier knows, and they cost nothing.
    return provider == Provider::Rules ? LoopLimits{.rounds = 1000, .time = 10s}
                                       : LoopLimits{.rounds = 10, .repeats = 2, .time = 10min, .tokens = 200'000};
}

} // namespace core::discovery
