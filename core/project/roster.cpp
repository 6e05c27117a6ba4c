#include "core/project/roster.h"

#include "core/base/json.h"
#include "core/base/listing.h"
#include "core/base/text.h"

namespace core {
namespace {

int latest(const QMap<int, int>& tally)
{
    return tally.isEmpty() ? 0 : tally.lastKey();
}

} // namespace

QStringList Roster::members() const
{
    QStringList names = finished + working;
    names.sort();
    return names;
}

QStringList Roster::awaited(const QStringList& reviewers) const
{
    QStringList names = finished.size() + working.size() < minimumSize ? reviewers : working;
    names.removeIf([this](const QString& name) { return finished.contains(name) || excused.contains(name); });
    return absent + (finished.size() + names.size() < minimumSize ? names << tr("a second reviewer") : names);
}

QString Roster::summary(const QStringList& reviewers) const
{
    QStringList parts = round > 1 && openRounds > 0 ? QStringList(tr("Round %1.").arg(round)) : QStringList();
    if (finished.isEmpty()) {
        parts << (working.isEmpty() ? tr("Not begun.") : tr("Under review by %1.").arg(listOfNames(working)));
        return parts.join(u' ');
    }
    parts << tr("Finished by %1.").arg(listOfNames(finished));
    if (const QStringList others = awaited(reviewers).sliced(absent.size()); !others.isEmpty()) {
        parts << tr("Waiting for %1.").arg(listOfNames(others));
    } else if (!absent.isEmpty()) {
        parts << tr("The review of %1 is not in this copy yet.").arg(listOfNames(absent));
    }
    return parts.join(u' ');
}

QString listOfNames(QStringList names)
{
    const QString last = names.isEmpty() ? QString() : names.takeLast();
    return names.isEmpty() ? last : tr("%1 and %2").arg(commaList(names), last);
}

bool mayRead(const Event& event, const QString& viewer, const Roster& roster)
{
    if (isOffer(event.kind) && roster.hidesProposalsFrom(viewer)) {
        return false;
    }
    return event.audience == Audience::Everyone || event.author == viewer
        || (roster.isOpenTo(viewer) && std::min(event.round, roster.round) <= roster.openRounds
            && roster.has(event.author));
}

void Rosters::count(const Event& event, Standing standing)
{
    const int step = int(standing);
    const auto tally = [&](Tally& rounds) {
        rounds[event.round] += step;
        if (rounds[event.round] == 0) {
            rounds.remove(event.round);
        }
    };
    const auto work = [&](const QString& reviewer) -> Work& { return m_protocols[event.document].work[reviewer]; };

    if (isDecision(event.kind)) {
        tally(work(event.author).decisions);
    } else if (event.kind == Kind::Finish) {
        tally(work(event.author).finishes);
    } else if (event.kind == Kind::Pass) {
        tally(work(event.author).passes);
    } else if (event.kind == Kind::Round) {
        tally(m_protocols[event.document].rounds);
    } else if (event.kind == Kind::Protocol) {
        const Json body = event.fields();
        if (const QString reviewer = textOf(body, "reviewer"); !reviewer.isEmpty()) {
            (member(body, "excused") == true ? work(reviewer).excused : work(reviewer).named) += step;
        } else if (const QString mode = textOf(body, "mode"); !mode.isEmpty()) {
            Protocol& protocol = m_protocols[event.document];
            (mode == "independent"_L1 ? protocol.independent : protocol.assisted) += step;
        }
    }
}

Roster Rosters::of(const Id& document) const
{
    const Protocol protocol = m_protocols.value(document);
    // Where two copies chose differently, the choice that shows less holds.
    const bool hasOwnMode = protocol.assisted + protocol.independent > 0;
    Roster roster{.round = std::max(1, latest(protocol.rounds)),
                  .independent = (hasOwnMode ? protocol : m_protocols.value({})).independent > 0};
    int open = roster.round;
    int finishedRounds = roster.round;
    int firstCommon = 1;
    for (const auto [reviewer, work] : protocol.work.asKeyValueRange()) {
        if (work.excused > 0 && work.named == 0) {
            roster.excused << reviewer;
        } else if (work.named > 0 || !work.decisions.isEmpty() || !work.finishes.isEmpty()) {
            const bool finished = latest(work.finishes) >= roster.round;
            (finished ? roster.finished : roster.working) << reviewer;
            if (finished && latest(work.passes) < roster.round) {
                roster.absent << reviewer;
            }
            finishedRounds = std::min(finishedRounds, latest(work.finishes));
            open = std::min({open, finishedRounds, latest(work.passes)});
            firstCommon = std::max(firstCommon, work.finishes.isEmpty() ? 1 : work.finishes.firstKey());
        }
    }
    // A round that a new version overtook before someone finished it does not open: their work is in the next.
    const bool enough = roster.finished.size() + roster.working.size() >= Roster::minimumSize;
    roster.openRounds = enough && open >= firstCommon ? open : 0;
    roster.finishedRounds = enough && finishedRounds >= firstCommon ? finishedRounds : 0;
    return roster;
}

bool Rosters::hideTruth(const Event& event, const QString& viewer, Viewer taken) const
{
    if ((event.kind != Kind::Release && event.kind != Kind::Waiver) || event.author == viewer) {
        return false;
    }
    const auto hides = [&](const Id& document, const QStringList& makers) {
        Roster roster = of(document);
        if (taken == Viewer::AboutToReview && !roster.has(viewer)) {
            roster.working << viewer;
        }
        return roster.hidesTruthFrom(viewer, makers);
    };
    if (event.kind == Kind::Waiver) {
        const Roster roster = of(event.document);
        return hides(event.document, roster.openRounds > 0 ? roster.members() : roster.finished);
    }
    const Json body = event.fields();
    const Json& reviewers = member(body, "reviewers");
    const auto documents = reviewers.items();
    return std::any_of(documents.begin(), documents.end(), [&](const auto& each) {
        return hides(Id::fromString(QString::fromStdString(each.key())), textsOf(reviewers, each.key().c_str()));
    });
}

QStringList Rosters::named() const
{
    QStringList names;
    for (const Protocol& protocol : m_protocols) {
        for (const auto [reviewer, work] : protocol.work.asKeyValueRange()) {
            if (work.named > 0 && !names.contains(reviewer)) {
                names << reviewer;
            }
        }
    }
    names.sort();
    return names;
}

QStringList Rosters::activeSince(const Id& document, int round) const
{
    QStringList names;
    const Protocol protocol = m_protocols.value(document);
    for (const auto [reviewer, work] : protocol.work.asKeyValueRange()) {
        if (std::max(latest(work.decisions), latest(work.finishes)) >= round) {
            names << reviewer;
        }
    }
    return names;
}

} // namespace core
