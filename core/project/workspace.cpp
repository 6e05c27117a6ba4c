#include "core/project/workspace.h"

#include "core/base/text.h"
#include "core/project/backups.h"

#include <QDateTime>
#include <QSet>

namespace core {
namespace {

constexpr int maxNameLength = 200;

/// What stood when `event` was committed, oldest first.
std::vector<const Event*> headsBefore(const Event& event, const EventLog& log)
{
    std::vector<const Event*> heads;
    QSet<Id> replaced;
    for (const Id& id : event.supersedes) {
        if (const Event* earlier = log.find(id)) {
            heads.push_back(earlier);
            replaced.unite({earlier->supersedes.begin(), earlier->supersedes.end()});
        }
    }
    std::erase_if(heads, [&](const Event* earlier) { return replaced.contains(earlier->id); });
    std::ranges::sort(heads, comesBefore);
    return heads;
}

Error withOfferOfBackup(Error error, const QString& path)
{
    if (const auto backup = backupAgainst(error, path)) {
        error.message = tr("%1 There is a backup from %2. To go back to it, run: countersign-cli restore \"%3\" %4")
                            .arg(error.message, timeText(*backup), path, QString::number(backup->number));
    }
    return error;
}

} // namespace

Result<> checkName(const QString& name)
{
    const auto isControl = [](QChar c) { return c.category() == QChar::Other_Control; };
    if (name.trimmed().isEmpty() || name.size() > maxNameLength || std::ranges::any_of(name, isControl)) {
        return Error{ErrorCode::BadInput, tr("A name must be one line of 1 to %1 characters.").arg(maxNameLength)};
    }
    return Done{};
}

Result<Workspace> Workspace::open(const QString& path, Access access, const QString& reviewer)
{
    auto project = Project::open(path, access);
    if (!project) {
        return withOfferOfBackup(project.error(), path);
    }
    const QString name = reviewer.isEmpty() ? project->identity().recipient : reviewer;
    return Workspace(std::move(*project), name);
}

Workspace::Workspace(Project project, const QString& reviewer)
    : m_project(std::move(project))
{
    setReviewer(reviewer);
}

Workspace::Workspace(Project project, View view)
    : m_project(std::move(project))
    , m_view(std::move(view))
{
}

std::shared_ptr<const Workspace> Workspace::snapshot() const
{
    return std::make_shared<Workspace>(Workspace(Project(m_project.m_store.reader(), m_project.m_log), m_view));
}

void Workspace::setReviewer(const QString& name)
{
    m_view = View(m_project, reviewerNamed(name));
}

QString Workspace::reviewerNamed(const QString& name) const
{
    const QString typed = name.simplified().normalized(QString::NormalizationForm_C);
    const QStringList known = m_project.reviewers() << m_project.identity().recipient;
    const auto same = std::ranges::find(known, typed.toCaseFolded(), [](const QString& n) { return n.toCaseFolded(); });
    return same == known.end() ? typed : *same;
}

Result<Committed> Workspace::join()
{
    if (reviewer().isEmpty() || m_view.reviewers().contains(reviewer())) {
        return Committed{};
    }
    if (const auto named = checkName(reviewer()); !named) {
        return named.error();
    }
    return commit(Change{.events = {{.kind = Kind::Reviewer, .subject = Id::named({u"reviewer"_s, reviewer()})}}});
}

Result<Committed> Workspace::commit(Change change)
{
    if (change.events.empty()) {
        return Committed{};
    }
    for (const Event& event : change.events) {
        if (isOffer(event.kind) && m_project.m_log.rosters().of(event.document).hidesProposalsFrom(reviewer())
            && std::ranges::count(change.events, Kind::Discovery, &Event::kind) == 0) {
            return Error{ErrorCode::BadInput,
                         tr("You are reviewing this document in independent mode. Finish your pass before you add "
                            "proposals to it.")};
        }
    }
    if (change.events.front().kind != Kind::Reviewer) {
        if (auto joined = join(); !joined) {
            return joined;
        }
    }
    Committed committed;
    const qint64 now = QDateTime::currentSecsSinceEpoch();
    qint64 sequence = m_project.m_log.nextSequence();
    for (Event& event : change.events) {
        Q_ASSERT(!event.subject.isNull() && (event.audience == Audience::Everyone || !reviewer().isEmpty()));
        event.id = committed.events.emplace_back(event.id.isNull() ? Id::random() : event.id);
        event.author = reviewer();
        event.time = now;
        event.sequence = sequence++;
        if (const int index = m_view.indexOf(event.document); event.round == 0) {
            event.round = index >= 0 ? m_view.documents()[index].roster().round : 1;
        }
        event.supersedes = supersededBy(event);
    }
    if (const auto stored = m_project.append(std::move(change)); !stored) {
        return stored.error();
    }
    committed.changes = m_view.catchUp(m_project.m_log);
    return committed;
}

std::vector<Id> Workspace::supersededBy(const Event& event) const
{
    std::vector<Id> ids;
    for (const Event* head : m_view.heads(event.subject)) {
        ids.push_back(head->id);
    }
    // A reader of this event may not be shown a private one before it, and must still learn what that replaced.
    const auto privacy = [](const Event& e) { return std::tie(e.audience, e.author, e.document, e.round); };
    for (size_t at = 0; at < ids.size(); ++at) {
        const Event* earlier = m_project.m_log.find(ids[at]);
        if (earlier && earlier->audience == Audience::Author && privacy(*earlier) != privacy(event)) {
            std::ranges::copy_if(earlier->supersedes, std::back_inserter(ids),
                                 [&](const Id& id) { return std::ranges::count(ids, id) == 0; });
        }
    }
    return ids;
}

Change Workspace::inverse(const std::vector<Id>& events) const
{
    const EventLog& log = m_project.m_log;
    Change change;
    QSet<Id> subjects;
    for (const Id& undone : events) {
        const Event& event = *log.find(undone);
        if (subjects.contains(event.subject)) {
            continue;
        }
        subjects << event.subject;
        if (event.supersedes.empty()) {
            change.events.push_back(withdrawalOf(event));
        }
        for (const Event* earlier : headsBefore(event, log)) {
            if (event.kind == Kind::Version && earlier->kind == Kind::Version) {
                // Going back is a new version too, so that work done since is carried over.
                const auto old = log.versionOf(*earlier);
                if (old->content) {
                    change.append(
                        versionChange(old->name, old->source, *old->content, log.versionOf(event)->content.get()));
                }
                continue;
            }
            Event& copy = change.events.emplace_back(*earlier);
            copy.id = {};
            // Taking back a private change is private too.
            copy.audience = event.audience;
            copy.document = event.document;
            copy.round = std::max(copy.round, event.round);
        }
    }
    return change;
}

Result<> Workspace::mayUndo(const std::vector<Id>& events) const
{
    const EventLog& log = m_project.m_log;
    for (const Id& id : events) {
        const Event& event = *log.find(id);
        if (event.kind == Kind::Finish && log.rosters().of(event.document).openRounds >= event.round) {
            return Error{ErrorCode::BadInput,
                         tr("Finishing cannot be undone now that the reviews are open to each other. You can still "
                            "change any decision.")};
        }
        const bool begins = event.kind == Kind::Round || (event.kind == Kind::Version && event.supersedes.empty());
        QStringList others = begins ? log.rosters().activeSince(event.document, event.round) : QStringList();
        others.removeAll(reviewer());
        if (!others.isEmpty()) {
            return Error{
                ErrorCode::BadInput,
                tr("This cannot be undone, since %1 has worked on the document since.").arg(listOfNames(others))};
        }
    }
    return Done{};
}

QHash<Id, const Event*> Workspace::past(const View& view) const
{
    const EventLog& log = m_project.m_log;
    QHash<Id, const Event*> events;
    events.reserve(log.events().size());
    for (const Event* event : log.events()) {
        if (view.mayRead(*event, log)) {
            events.insert(event->id, event);
        }
    }
    return events;
}

Result<DocumentRecord> Workspace::documentAsOf(const Id& document, const Id& text) const
{
    const EventLog& log = m_project.m_log;
    DocumentRecord::History history = log.historyOf(document);
    while (!history.empty() && history.back().first->version != text) {
        history.pop_back();
    }
    if (history.empty()) {
        return Error{ErrorCode::NotFound, tr("This copy of the project lacks that version of the document.")};
    }
    if (auto& [event, version] = history.back(); !version->content) {
        const auto content = readVersionContent(*event, m_project.readerOf({}));
        if (!content) {
            return content.error();
        }
        auto whole = std::make_shared<Version>(*version);
        whole->content = *content;
        version = std::move(whole);
    }
    return DocumentRecord(history, log.rosters().of(document));
}

Change Workspace::addition(const QString& name, const Document& document, const QString& source) const
{
    const EventLog& log = m_project.m_log;
    const Id id = documentId(name);
    const DocumentRecord::History history = log.historyOf(id);
    const Document* previous = history.empty() ? nullptr : history.back().second->content.get();
    if (m_view.indexOf(id) >= 0 && *previous == document) {
        return {};
    }
    Change change = versionChange(name, source, document, previous);
    const Roster roster = log.rosters().of(id);
    // Someone may have finished the old text in another copy.
    if (bringsNewSentences(change.events.front())) {
        change.events.push_back(nextRound(id, roster));
    }
    return change;
}

Event nextRound(const Id& document, const Roster& roster)
{
    const int round = roster.round + 1;
    return {.kind = Kind::Round,
            .subject = Id::named({u"round"_s, document.toString(), QString::number(round)}),
            .document = document,
            .round = round};
}

} // namespace core
