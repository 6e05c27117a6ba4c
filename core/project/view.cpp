#include "core/project/view.h"

#include "core/project/project.h"

namespace core {

View::View(const Project& project, QString viewer)
    : View(project.m_log, std::move(viewer))
{
}

View::View(const EventLog& log, QString viewer)
    : m_viewer(std::move(viewer))
    , m_reviewers(log.reviewers())
    , m_batches(log.batches())
    , m_seen(log.events().size())
{
    findDocuments(log);
    QSet<Id> replaced;
    for (const Event* event : log.events()) {
        if (!event->supersedes.empty() && mayRead(*event, log)) {
            std::ranges::for_each(event->supersedes, [&](const Id& id) { replaced << id; });
        }
    }
    m_heads.reserve(m_seen - replaced.size());
    Changes changes{.everything = true};
    for (const Event* event : log.events()) {
        if (!replaced.contains(event->id) && mayRead(*event, log)) {
            addHead(*event, changes);
        }
    }
}

void View::findDocuments(const EventLog& log)
{
    for (const Id& id : log.documents()) {
        const DocumentRecord::History history = log.historyOf(id);
        if (!log.isSuperseded(*history.back().first)) {
            m_documentIndexes.insert(id, int(m_documents.size()));
            m_documents.emplace_back(history, log.rosters().of(id));
        }
    }
}

Changes View::catchUp(const EventLog& log)
{
    const auto sight = [this](const Roster& roster) {
        return std::tuple(roster.round, roster.openRounds, roster.hidesProposalsFrom(m_viewer),
                          roster.openRounds > 0 ? roster.members() : QStringList());
    };
    Changes changes;
    QSet<Id> documents;
    for (; m_seen < log.events().size(); ++m_seen) {
        const Event& event = *log.events()[m_seen];
        // A version, a document's removal, or a change of mode or roster.
        bool startOver = event.subject == event.document || event.kind == Kind::Protocol;
        for (const Event* head : heads(event.subject)) {
            startOver |= head->kind == Kind::Protocol;
        }
        if (const int index = indexOf(event.document); index >= 0 && !documents.contains(event.document)) {
            documents << event.document;
            const Roster before = std::exchange(m_documents[index].m_roster, log.rosters().of(event.document));
            startOver |= sight(before) != sight(m_documents[index].m_roster);
        }
        if (startOver) {
            *this = View(log, m_viewer);
            return {.everything = true};
        }
        for (const Id& id : event.supersedes) {
            if (const Event* earlier = log.find(id); earlier && m_heads.remove(earlier->subject, earlier) > 0) {
                list(*earlier, Presence::Goes, changes);
            }
        }
        m_contested.remove(event.subject);
        addHead(event, changes);
    }
    m_reviewers = log.reviewers();
    m_batches = log.batches();
    return changes;
}

const Event* View::standing(const Id& subject) const
{
    const Event* head = m_heads.value(subject);
    return head && head->kind != Kind::Withdraw ? head : nullptr;
}

bool View::mayRead(const Event& event, const EventLog& log) const
{
    if (log.rosters().hideTruth(event, m_viewer, Rosters::Viewer::AsTheyAre)) {
        return false;
    }
    const int index = indexOf(event.document);
    return index >= 0 ? core::mayRead(event, m_viewer, m_documents.at(index).roster())
                      : core::mayRead(event, m_viewer, log.rosters().of(event.document));
}

void View::addHead(const Event& event, Changes& changes)
{
    // Two copies that made the same change have no conflict, and it is listed once.
    const auto [begin, end] = std::as_const(m_heads).equal_range(event.subject);
    if (std::none_of(begin, end, [&](const Event* head) { return head->saysTheSameAs(event); })) {
        if (begin != end) {
            m_contested << event.subject;
        }
        list(event, Presence::Comes, changes);
    }
    m_heads.insert(event.subject, &event);
}

void View::list(const Event& event, Presence presence, Changes& changes)
{
    const bool comes = presence == Presence::Comes;
    changes.everything |= event.kind == Kind::Entry || event.kind == Kind::Setting || event.kind == Kind::Match;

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
