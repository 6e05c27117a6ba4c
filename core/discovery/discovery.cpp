#include "core/discovery/discovery.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/language/language.h"
#include "core/reasoning/deadline.h"

namespace core::discovery {
namespace {

using namespace std::chrono_literals;

/// A candidate that arrives as the time ends is still verified.
constexpr std::chrono::milliseconds leastVerifyingTime = 5s;
/// A person has no time limit, but the verifier of what they type does.
constexpr std::chrono::milliseconds mostVerifyingTime = 10min;

struct End {
    Ending ending;
    QString explanation;
    std::optional<Error> error;
};

End endOf(const Error& error)
{
    return error.code == ErrorCode::Cancelled ? End{Ending::Stopped, tr("It was stopped.")}
                                              : End{Ending::Failed, error.message, error};
}

End endOf(const Offer& offer, const QString& proposer)
{
    switch (offer.kind) {
    case Offer::Kind::Claim:
        return {Ending::Claimed,
                tr("Unproved: %1 claims that there is no answer. %2").arg(proposer, offer.text).trimmed()};
    case Offer::Kind::Proof: return {Ending::Impossible, offer.text};
    case Offer::Kind::Spent: return {Ending::Spent, offer.text};
    case Offer::Kind::Waiting:
    case Offer::Kind::Candidate: break;
    }
    return {Ending::Waiting, offer.text};
}

End endOf(Loop::State state, const LoopLimits& limits)
{
    switch (state) {
    case Loop::State::Verified: return {Ending::Found, tr("The verifier confirmed it.")};
    case Loop::State::Repeating: return {Ending::Repeating, tr("The proposer kept repeating earlier candidates.")};
    case Loop::State::OutOfRounds:
        return {Ending::OutOfRounds,
                counted(limits.rounds, tr("The limit of %1 round was reached."),
                        tr("The limit of %1 rounds was reached."))};
    case Loop::State::OutOfTokens:
        return {Ending::OutOfTokens, tr("The limit of %L1 tokens was reached.").arg(limits.tokens)};
    case Loop::State::OutOfTime:
    case Loop::State::Open: break;
    }
    return {Ending::OutOfTime,
            tr("The limit of %1 s was reached.").arg(std::chrono::duration<double>(limits.time).count())};
}

QString storedNameOf(const Proposer& proposer)
{
    const Untranslated english;
    return proposer.name();
}

class Run {
public:
    Run(const Task& task, const LoopLimits& limits, const Progress& progress, const std::vector<Round>& earlier)
        : m_task(task)
        , m_limits(limits)
        , m_progress(progress)
        , m_loop(limits)
        , m_deadline({limits.time, progress.stop})
        , m_report{.rounds = earlier}
    {
        for (const Round& round : earlier) {
            m_loop.take(round.candidate, [&] { return Assessment{round.check.faults}; }, round.tokens);
            m_report.tokens += round.tokens;
        }
    }

    Report finish(Proposer& proposer)
    {
        std::optional<End> end;
        if (const QString why = m_task.contradiction(); !why.isEmpty()) {
            end = {Ending::Impossible, why};
        }
        while (!end) {
            end = m_loop.isOpen() ? turn(proposer) : endOf(m_loop.state(), m_limits);
        }
        m_report.ending = end->ending;
        m_report.explanation = end->explanation;
        m_report.error = end->error;
        return std::move(m_report);
    }

private:
    std::optional<End> turn(Proposer& proposer)
    {
        const auto offer = proposer.propose(m_report.rounds, m_deadline.rest());
        if (m_progress.stop.stop_requested()) {
            return endOf(Error{ErrorCode::Cancelled});
        }
        if (!offer) {
            return offer.error().code == ErrorCode::Cancelled ? endOf(Loop::State::OutOfTime, m_limits)
                                                              : endOf(offer.error());
        }
        m_report.tokens += offer->tokens;
        if (offer->kind != Offer::Kind::Candidate) {
            return endOf(*offer, proposer.name());
        }
        Round round{m_task.tidied(offer->text.trimmed()),
                    {},
                    proposer.name(),
                    false,
                    offer->tokens,
                    offer->reply,
                    storedNameOf(proposer)};
        const auto same = std::ranges::find(m_report.rounds, round.candidate, &Round::candidate);
        const auto check = same == m_report.rounds.end() ? verify(round.candidate) : same->check;
        if (!check || m_progress.stop.stop_requested()) {
            return endOf(check ? Error{ErrorCode::Cancelled} : check.error());
        }
        round.check = *check;
        m_loop.take(round.candidate, [&] { return Assessment{check->faults}; }, round.tokens);
        round.repeated = m_loop.rounds().back().repeated;
        m_report.rounds.push_back(round);
        if (m_progress.onRound) {
            m_progress.onRound(round);
        }
        return check->faults == 0 ? std::optional(endOf(Loop::State::Verified, m_limits)) : std::nullopt;
    }

    Result<Check> verify(const QString& candidate) const
    {
        if (candidate.isEmpty()) {
            return Check::malformed(tr("The reply holds no candidate."));
        }
        return m_task.verify(
            candidate, {std::clamp(m_deadline.rest().time, leastVerifyingTime, mostVerifyingTime), m_progress.stop});
    }

    const Task& m_task;
    const LoopLimits& m_limits;
    const Progress& m_progress;
    Loop m_loop;
    reasoning::Deadline m_deadline;
    Report m_report;
};

} // namespace

QString endingName(Ending ending)
{
    constexpr std::array names = {"found",       "impossible",    "claimed", "spent",   "repeating", "out-of-rounds",
                                  "out-of-time", "out-of-tokens", "stopped", "waiting", "failed"};
    return QString::fromLatin1(names.at(size_t(ending)));
}

const Round* Report::best() const
{
    const auto best = std::ranges::min_element(rounds, {}, [](const Round& round) { return round.check.faults; });
    return best != rounds.end() && best->check.isJudged() ? &*best : nullptr;
}

Report discover(const Task& task, Proposer& proposer, const LoopLimits& limits, const Progress& progress,
                const std::vector<Round>& earlier)
{
    return Run(task, limits, progress, earlier).finish(proposer);
}

QString outcomeOf(const Round& round)
{
    const int faults = round.check.faults;
    QString outcome = faults == 0 ? tr("verified") : tr("%L1 wrong").arg(faults);
    if (!round.check.isJudged()) {
        outcome = round.check.isUndecided() ? tr("not decided") : tr("cannot be read");
    }
    return round.repeated ? tr("%1, a repeat").arg(outcome) : outcome;
}

QString verdictOf(const Report& report)
{
    switch (report.ending) {
    case Ending::Found: return tr("Found. %1").arg(report.explanation);
    case Ending::Impossible: return tr("There is no answer. %1").arg(report.explanation);
    default: return tr("Not found. %1").arg(report.explanation);
    }
}

Json toJson(const Report& report)
{
    Json rounds = Json::array();
    for (const Round& round : report.rounds) {
        rounds.push_back({{"candidate", round.candidate},
                          {"proposer", round.proposer},
                          {"faults", round.check.isJudged() ? Json(round.check.faults) : Json()},
                          {"feedback", round.check.feedback},
                          {"repeated", round.repeated},
                          {"tokens", round.tokens},
                          {"reply", round.reply}});
    }
    const Round* best = report.best();
    return {{"found", report.isFound()},
            {"ending", endingName(report.ending)},
            {"explanation", report.explanation},
            {"best", best ? Json(best->candidate) : Json()},
            {"wrong", best ? best->check.wrong : QStringList()},
            {"tokens", report.tokens},
            {"rounds", rounds}};
}

} // namespace core::discovery
