#include "core/project/view.h"

#include "core/project/project.h"

namespace core {

View::View(const Project& project, QString viewer)
    : m_viewer(std::move(viewer))
    , m_reviewers(project.reviewers())
    , m_events(project.m_events)
    , m_seen(m_events->size())
{
    findDocuments(project);
    m_heads.reserve(qsizetype(m_seen));
    Changes changes{.everything = true};
    for (const Event& event : *m_events) {
        absorb(event, project, changes);
    }
}

void View::findDocuments(const Project& project)
{
    QHash<Id, DocumentRecord::History> histories;
    std::vector<Id> order;
    for (const Event* event : project.m_versionEvents) {
        if (!histories.contains(event->document)) {
            order.push_back(event->document);
        }
        histories[event->document].emplace_back(event, project.m_versions[event->id]);
    }
    for (const Id& id : order) {
        const auto& history = histories[id];
        if (!project.m_byId[history.back().first->id].superseded) {
            m_documentIndexes.insert(id, int(m_documents.size()));
            m_documents.emplace_back(history, project.m_rosters.of(id));
        }
    }
}

Changes View::catchUp(const Project& project)
{
    Changes changes;
    for (; m_seen < m_events->size(); ++m_seen) {
        const Event& event = (*m_events)[m_seen];
        const int index = indexOf(event.document);
        bool startOver = event.subject == event.document; // A version, or a document's removal.
        if (index >= 0) {
            Roster& known = m_documents[index].m_roster;
            const Roster roster = project.m_rosters.of(event.document);
            startOver |= roster != known && (roster.allFinished() || known.allFinished());
            known = roster;
        }
        if (startOver) {
            *this = View(project, m_viewer);
            return {.everything = true};
        }
        absorb(event, project, changes);
    }
    m_reviewers = project.reviewers();
    return changes;
}

const Event* View::standing(const Id& subject) const
{
    const Event* head = m_heads.value(subject);
    return head && head->kind != Kind::Withdraw ? head : nullptr;
}

bool View::mayRead(const Event& event, const Project& project) const
{
    const int index = indexOf(event.document);
    return index >= 0 ? core::mayRead(event, m_viewer, m_documents.at(index).roster())
                      : core::mayRead(event, m_viewer, project.m_rosters.of(event.document));
}

void View::absorb(const Event& event, const Project& project, Changes& changes)
{
    if (!mayRead(event, project)) {
        return;
    }
    // An event that is hidden from this viewer may lie between this one and those that it replaces.
    std::vector<Id> replaced = event.supersedes;
    while (!replaced.empty()) {
        const Event* earlier = project.m_byId.value(replaced.back()).event;
        replaced.pop_back();
        if (earlier && m_heads.remove(earlier->subject, earlier) > 0) {
            list(*earlier, Presence::Goes, changes);
        } else if (earlier && !mayRead(*earlier, project)) {
            replaced.insert(replaced.end(), earlier->supersedes.begin(), earlier->supersedes.end());
        }
    }
    m_heads.insert(event.subject, &event);
    list(event, Presence::Comes, changes);
}

void View::list(const Event& event, Presence presence, Changes& changes)
{
    const bool comes = presence == Presence::Comes;
    changes.everything |= event.kind == Kind::Entry || event.kind == Kind::Setting;

    if (event.kind != Kind::Withdraw && (event.spans.empty() || event.kind == Kind::Annotation)) {
        auto& events = m_byKind.at(size_t(event.kind));
        comes ? events.append(&event) : void(events.removeOne(&event));
    }
    const int index = indexOf(event.document);
    if (index < 0 || event.spans.empty()) {
        return;
    }
    DocumentRecord& document = m_documents[index];
    for (const auto& place : comes ? document.add(event) : document.remove(event)) {
        if (!changes.everything) {
            changes.sentences.emplace_back(index, place.sentence);
        }
    }
}

} // namespace core
