#include "core/review/agreement.h"

#include "core/base/parallel.h"

#include <mutex>

namespace core {
namespace {

using namespace std::chrono_literals;

/// A ground only sorts the queue, so it may give up sooner than agreement does.
constexpr auto groundTime = 200ms;

/// Sentences that the reviewers' specifications tie together, with all that was decided on them.
struct Cluster {
    std::vector<int> sentences;
    std::vector<const Event*> events;
};

struct Outcome {
    std::vector<Decision> agreed;
    std::shared_ptr<const Dispute> dispute;
    std::vector<std::pair<int, bool>> cards;
};

/// A draft from the blind pass was left out by finishing. One from the cross-check keeps its item open.
bool counts(const Event& event, const Roster& roster)
{
    return std::min(event.round, roster.round) <= roster.openRounds && roster.has(event.author)
        && (isDecision(event.kind) || (event.kind == Kind::Draft && event.body.contains(R"("mode":"cross-check")")));
}

std::vector<Cluster> clustersOf(const DocumentRecord& document)
{
    std::vector<Cluster> clusters;
    std::vector<bool> seen(document.content().sentences.size());
    for (int first = 0; first < std::ssize(seen); ++first) {
        if (seen[first] || document.at(first).isEmpty()) {
            continue;
        }
        Cluster cluster{{first}};
        seen[first] = true;
        for (size_t next = 0; next < cluster.sentences.size(); ++next) {
            for (const auto& [event, part] : document.at(cluster.sentences[next])) {
                if (!counts(*event, document.roster()) || std::ranges::count(cluster.events, event) > 0
                    || (event->kind == Kind::Reject && part > 0)) {
                    continue;
                }
                cluster.events.push_back(event);
                for (const int tied : event->kind == Kind::Reject ? std::vector<int>() : document.sentencesOf(*event)) {
                    if (!seen[tied]) {
                        seen[tied] = true;
                        cluster.sentences.push_back(tied);
                    }
                }
            }
        }
        if (std::ranges::any_of(cluster.events, [](const Event* event) { return event->kind != Kind::Reject; })) {
            clusters.push_back(std::move(cluster));
        }
    }
    return clusters;
}

/// Takes one matching approval of each other reviewer out of the sides, and `decision` too. Takes nothing unless all
/// have one.
std::vector<Decision> takeMatches(const Decision& decision, QMap<QString, Dispute::Side>& sides,
                                  const std::stop_token& stop)
{
    std::vector<Decision> matches = {decision};
    for (const auto [reviewer, side] : std::as_const(sides).asKeyValueRange()) {
        if (reviewer == decision.event->author) {
            continue;
        }
        const auto match = std::ranges::find_if(side, [&](const Decision& other) {
            return other.isApproved() && std::ranges::all_of(matches, [&](const Decision& each) {
                       return differenceBetween(each, other, {.stop = stop}) == Difference::None;
                   });
        });
        if (match == side.end()) {
            return {};
        }
        matches.push_back(*match);
    }
    for (const Decision& match : matches) {
        std::erase_if(sides[match.event->author], [&](const Decision& each) { return each.event == match.event; });
    }
    return matches;
}

/// The first, with the meanings that only the others gave.
Decision withMeaningsOf(const std::vector<Decision>& matches)
{
    Decision first = matches.front();
    for (Atom& atom : first.specification.atoms) {
        for (const Decision& match : matches) {
            const Atom* other = findAtom(match.specification.atoms, atom.name);
            atom.meaning = atom.meaning.isEmpty() && other ? other->meaning : atom.meaning;
        }
    }
    return first;
}

enum class Grounds { Skipped, Wanted };

Outcome outcomeOf(const Cluster& cluster, const View& view, const Glossary& glossary, const DocumentRecord& document,
                  Grounds grounds, const std::stop_token& stop)
{
    Dispute dispute{.document = document.id()};
    for (const QString& reviewer : document.roster().members()) {
        dispute.sides.insert(reviewer, {});
    }
    for (const Event* event : cluster.events) {
        dispute.sides[event->author].push_back(readDecision(*event, view, glossary));
    }
    Outcome outcome;
    for (const Decision& decision : Dispute::Side(dispute.sides.first())) {
        const auto matches
            = decision.isApproved() ? takeMatches(decision, dispute.sides, stop) : std::vector<Decision>();
        for (const Decision& match : matches) {
            outcome.cards.emplace_back(match.specification.sentences.front(), true);
        }
        if (!matches.empty()) {
            outcome.agreed.push_back(withMeaningsOf(matches));
        }
    }
    for (const Dispute::Side& side : std::as_const(dispute.sides)) {
        for (const Decision& decision : side) {
            if (decision.verdict != Kind::Reject) {
                outcome.cards.emplace_back(decision.specification.sentences.front(), false);
                std::ranges::copy(decision.specification.sentences, std::back_inserter(dispute.sentences));
            }
        }
    }
    if (!dispute.sentences.empty()) {
        std::ranges::sort(dispute.sentences);
        dispute.sentences.erase(std::ranges::unique(dispute.sentences).begin(), dispute.sentences.end());
        if (grounds == Grounds::Wanted) {
            dispute.ground = groundOf(dispute, glossary, {groundTime, stop});
        }
        outcome.dispute = std::make_shared<Dispute>(std::move(dispute));
    }
    return outcome;
}

template <typename OutcomeOf>
Agreement gather(const View& view, const DocumentRecord& document, const std::stop_token& stop,
                 const OutcomeOf& outcomeOf)
{
    Agreement agreement;
    if (!document.roster().isOpenTo(view.viewer())) {
        return agreement;
    }
    const std::vector<Cluster> clusters = clustersOf(document);
    std::vector<Outcome> outcomes(clusters.size());
    inParallel(clusters.size(), stop, [&](size_t index) { outcomes[index] = outcomeOf(clusters[index]); });
    for (Outcome& outcome : outcomes) {
        std::ranges::move(outcome.agreed, std::back_inserter(agreement.agreed));
        for (const auto& [card, agreed] : outcome.cards) {
            agreement.cards.insert(card, agreed);
        }
        if (outcome.dispute) {
            agreement.disputes << outcome.dispute;
            ++agreement.disputed;
        }
    }
    return agreement;
}

} // namespace

Agreement agreementOn(const View& view, const Glossary& glossary, const DocumentRecord& document,
                      const std::stop_token& stop)
{
    return gather(view, document, stop, [&](const Cluster& cluster) {
        return outcomeOf(cluster, view, glossary, document, Grounds::Skipped, stop);
    });
}

struct CrossCheck::Memory {
    std::mutex mutex;
    std::map<std::vector<const Event*>, Outcome> outcomes;
};

CrossCheck::CrossCheck()
    : m_memory(std::make_unique<Memory>())
{
}

CrossCheck::~CrossCheck() = default;

Agreement CrossCheck::of(const View& view, const Glossary& glossary, const DocumentRecord& document,
                         const std::stop_token& stop)
{
    return gather(view, document, stop, [&](const Cluster& cluster) {
        std::unique_lock lock(m_memory->mutex);
        if (const auto known = m_memory->outcomes.find(cluster.events); known != m_memory->outcomes.end()) {
            return known->second;
        }
        lock.unlock();
        Outcome outcome = outcomeOf(cluster, view, glossary, document, Grounds::Wanted, stop);
        outcome.agreed.clear();
        if (!stop.stop_requested()) {
            lock.lock();
            m_memory->outcomes.emplace(cluster.events, outcome);
        }
        return outcome;
    });
}

} // namespace core
