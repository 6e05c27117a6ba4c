#include "core/project/courier.h"

#include "core/base/listing.h"
#include "core/base/text.h"
#include "core/project/backups.h"

namespace core {
namespace {

/// The parcel's events that the log lacks.
Result<std::vector<Event>> newsIn(const Parcel& parcel, const Id& project, const EventLog& log)
{
    if (parcel.identity.project != project) {
        return Error{ErrorCode::BadInput,
                     tr("That file belongs to another project. Only copies of one project can be merged: open the "
                        "project that it was sent from, or export its records and import them here.")};
    }
    std::vector<Event> news;
    QSet<Id> seen;
    for (const Event& event : parcel.change.events) {
        const Event* known = log.find(event.id);
        if (known && *known != event) {
            return Error{ErrorCode::Damaged,
                         tr("That file and this project hold two forms of one event, so one of them was altered.")};
        }
        if (!known && !seen.contains(event.id)) {
            seen << event.id;
            news.push_back(event);
        }
    }
    return news;
}

Divergence divergenceOf(const EventLog& log, const QString& reviewer)
{
    const View view(log, reviewer);
    Divergence divergence;
    for (const Id& subject : view.contested()) {
        const auto has = [&](const auto& isKind) {
            return std::ranges::any_of(
                view.heads(subject), [&](const Event* head) { return head->author == reviewer && isKind(head->kind); });
        };
        divergence.cards += has([](Kind kind) { return isDecision(kind) || kind == Kind::Draft; }) ? 1 : 0;
        divergence.passes += has([](Kind kind) { return kind == Kind::Pass; }) ? 1 : 0;
    }
    return divergence;
}

} // namespace

Result<> Courier::addContents(Change& change, const std::vector<const Event*>& events)
{
    auto stored = m_workspace.m_project.m_store.readHashes();
    if (!stored) {
        return stored.error();
    }
    std::vector<Id> wanted;
    for (const Event* event : events) {
        forEachHash(*event, [&](const Id& hash) {
            if (stored->remove(hash)) {
                wanted.push_back(hash);
            }
        });
    }
    for (const Id& hash : wanted) {
        const auto content = m_workspace.content(hash);
        if (!content) {
            return content.error();
        }
        change.contents.insert(hash, *content);
    }
    return Done{};
}

Result<Parcel> Courier::packFor(const QString& reviewer)
{
    if (const auto checked = checkName(reviewer); !checked) {
        return checked.error();
    }
    const Project& project = m_workspace.project();
    const QString recipient = m_workspace.reviewerNamed(reviewer);
    Parcel parcel{{project.identity().project, recipient}};
    // What all have finished goes to the recipient even while this copy lacks their part of it.
    QHash<Id, Roster> rosters;
    for (const Id& document : project.m_log.documents()) {
        Roster& roster = rosters[document] = project.m_log.rosters().of(document);
        roster.openRounds = roster.finishedRounds;
    }
    std::vector<const Event*> events;
    for (const Event* event : project.m_log.events()) {
        if (mayRead(*event, recipient, rosters[event->document])
            && !project.m_log.rosters().hideTruth(*event, recipient, Rosters::Viewer::AboutToReview)) {
            events.push_back(event);
            parcel.change.events.push_back(*event);
        }
    }
    const auto added = addContents(parcel.change, events);
    return added ? Result<Parcel>(std::move(parcel)) : added.error();
}

Result<Parcel> Courier::packOwn()
{
    const Project& project = m_workspace.project();
    const QString& reviewer = m_workspace.reviewer();
    if (!project.reviewers().contains(reviewer)) {
        return Error{ErrorCode::BadInput,
                     tr("Name one of the project's reviewers: %1.").arg(commaList(project.reviewers()))};
    }
    Parcel parcel{{project.identity().project}};
    // Of the others' versions go the text and its split, which is all that is read here, and not the original file.
    const ContentReader pack = [&](const Id& hash) {
        auto content = m_workspace.content(hash);
        if (content) {
            parcel.change.contents.insert(hash, *content);
        }
        return content;
    };
    std::vector<const Event*> own;
    for (const Event* event : project.m_log.events()) {
        const bool forGood = event->audience == Audience::Author && event->document.isNull();
        if (event->author == reviewer && !forGood) {
            own.push_back(event);
        } else if (event->kind == Kind::Version) {
            const auto version = readVersion(*event, pack);
            if (const auto content = version ? readVersionContent(*event, pack) : version.error(); !content) {
                return content.error();
            }
        } else if (event->subject != event->document && event->kind != Kind::Round) {
            continue;
        }
        parcel.change.events.push_back(*event);
    }
    const auto added = addContents(parcel.change, own);
    return added ? Result<Parcel>(std::move(parcel)) : added.error();
}

std::function<Result<Outlook>(const Parcel&)> Courier::foresight() const
{
    const Project& project = m_workspace.project();
    return [log = project.m_log, id = project.identity().project,
            view = m_workspace.view()](const Parcel& parcel) -> Result<Outlook> {
        const auto news = newsIn(parcel, id, log);
        const ContentReader read = [&](const Id& hash) -> Result<QByteArray> {
            if (!parcel.change.contents.contains(hash)) {
                return Error{ErrorCode::Damaged, tr("That file lacks the text of one of its documents.")};
            }
            return parcel.change.contents[hash];
        };
        const auto merged = news ? log.with({news->begin(), news->end()}, read) : news.error();
        if (!merged) {
            return merged.error();
        }
        Outlook outlook{int(news->size()), view, View(*merged, view.viewer())};
        QSet<QString> deciders;
        for (const Event& event : *news) {
            if (event.audience == Audience::Author) {
                deciders << event.author;
                if (!outlook.hidden.contains(event.author) && !outlook.after.mayRead(event, *merged)) {
                    outlook.hidden << event.author;
                }
            }
        }
        for (const QString& reviewer : std::as_const(deciders)) {
            if (const Divergence now = divergenceOf(*merged, reviewer); now.cards + now.passes > 0) {
                const Divergence known = divergenceOf(log, reviewer);
                outlook.diverging.insert(reviewer, {now.cards - known.cards, now.passes - known.passes});
            }
        }
        return outlook;
    };
}

Result<int> Courier::merge(const Parcel& parcel)
{
    Project& project = m_workspace.m_project;
    auto news = newsIn(parcel, project.identity().project, project.m_log);
    const auto stored = news ? project.m_store.readHashes() : news.error();
    if (!stored) {
        return stored.error();
    }
    Change change{std::move(*news), parcel.change.contents};
    change.contents.removeIf([&](const auto& content) { return stored->contains(content.key()); });
    if (change.events.empty() && change.contents.isEmpty()) {
        return 0;
    }
    if (!project.isWritable()) {
        return Error{ErrorCode::ReadOnly, tr("%1 is open for reading only.").arg(project.path())};
    }
    const auto backup = backUp(project.path(), Backup::Cause::Merge);
    if (!backup) {
        return backup.error();
    }
    if (const auto merged = project.merge(change); !merged) {
        removeBackup(*backup); // It says nothing that the project does not, and the disk may be full.
        return merged.error();
    }
    pruneBackups(project.path());
    m_workspace.m_view = View(project, m_workspace.reviewer());
    return int(change.events.size());
}

} // namespace core
