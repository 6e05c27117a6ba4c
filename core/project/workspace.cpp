#include "core/project/workspace.h"

#include "core/base/text.h"

#include <QDateTime>
#include <QSet>

#include <ranges>

namespace core {
namespace {

constexpr int maxNameLength = 200;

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
        return project.error();
    }
    return Workspace(std::move(*project), reviewer);
}

Workspace::Workspace(Project project, const QString& reviewer)
    : m_project(std::move(project))
{
    setReviewer(reviewer);
}

void Workspace::setReviewer(const QString& name)
{
    const QString typed = name.simplified().normalized(QString::NormalizationForm_C);
    const QStringList known = m_project.reviewers();
    const auto same = std::ranges::find(known, typed.toCaseFolded(), [](const QString& n) { return n.toCaseFolded(); });
    m_view = View(m_project, same == known.end() ? typed : *same);
}

Result<Committed> Workspace::join()
{
    if (reviewer().isEmpty() || m_view.reviewers().contains(reviewer())) {
        return Committed{};
    }
    return commit(Change{.events = {{.kind = Kind::Reviewer, .subject = Id::named({u"reviewer"_s, reviewer()})}}});
}

Result<Committed> Workspace::commit(Change change)
{
    if (change.events.empty()) {
        return Committed{};
    }
    if (change.events.front().kind != Kind::Reviewer) {
        if (auto joined = join(); !joined) {
            return joined;
        }
    }
    Committed committed;
    const qint64 now = QDateTime::currentSecsSinceEpoch();
    for (Event& event : change.events) {
        Q_ASSERT(!event.subject.isNull() && (event.audience == Audience::Everyone || !reviewer().isEmpty()));
        event.id = committed.events.emplace_back(event.id.isNull() ? Id::random() : event.id);
        event.author = reviewer();
        event.time = now;
        event.supersedes.clear();
        for (const Event* head : m_view.heads(event.subject)) {
            event.supersedes.push_back(head->id);
        }
    }
    if (const auto stored = m_project.append(std::move(change)); !stored) {
        return stored.error();
    }
    committed.changes = m_view.catchUp(m_project);
    return committed;
}

Change Workspace::inverse(const std::vector<Id>& events) const
{
    Change change;
    QSet<Id> subjects;
    for (const Id& undone : events) {
        const Event& event = *m_project.m_byId[undone].event;
        if (subjects.contains(event.subject)) {
            continue;
        }
        subjects << event.subject;
        if (event.supersedes.empty()) {
            change.events.push_back(withdrawalOf(event));
        }
        for (const Id& id : event.supersedes | std::views::reverse) {
            const Event& earlier = *m_project.m_byId[id].event;
            if (event.kind == Kind::Version && earlier.kind == Kind::Version) {
                // Going back is a new version too, so that work done since is carried over.
                const Version& old = *m_project.m_versions[id];
                change.append(addition(old.name, *old.content, old.source));
                continue;
            }
            Event& copy = change.events.emplace_back(earlier);
            copy.id = {};
            // Taking back a private change is private too.
            copy.audience = event.audience;
            copy.document = event.document;
        }
    }
    return change;
}

Result<> Workspace::mayUndo(const std::vector<Id>& events) const
{
    for (const Id& id : events) {
        const Event& event = *m_project.m_byId[id].event;
        const Roster roster = m_project.m_rosters.of(event.document);
        if (event.kind == Kind::Finish && roster.allFinished()) {
            return Error{ErrorCode::BadInput,
                         tr("Finishing cannot be undone now that the reviews are open to each other. You can still "
                            "change any decision.")};
        }
        QStringList others = roster.finished + roster.working;
        others.removeAll(reviewer());
        if (event.kind == Kind::Version && event.supersedes.empty() && !others.isEmpty()) {
            return Error{
                ErrorCode::BadInput,
                tr("Adding the document cannot be undone, since %1 has worked on it.").arg(listOfNames(others))};
        }
    }
    return Done{};
}

QHash<Id, const Event*> Workspace::past() const
{
    QHash<Id, const Event*> events;
    events.reserve(m_project.m_byId.size());
    for (const Event& event : *m_project.m_events) {
        if (m_view.mayRead(event, m_project)) {
            events.insert(event.id, &event);
        }
    }
    return events;
}

Change Workspace::addition(const QString& name, const Document& document, const QString& source) const
{
    const Id id = documentId(name);
    const Document* previous = nullptr;
    for (const Event* event : m_project.m_versionEvents) {
        if (event->document == id) {
            previous = m_project.m_versions[event->id]->content.get();
        }
    }
    if (m_view.indexOf(id) >= 0 && *previous == document) {
        return {};
    }
    return versionChange(name, source, document, previous);
}

} // namespace core
