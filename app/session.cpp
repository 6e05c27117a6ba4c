#include "app/session.h"

#include "core/base/parallel.h"
#include "core/project/courier.h"

#include <QPointer>

namespace app {

using namespace core;

Session::Session(Workspace workspace)
    : m_workspace(std::move(workspace))
{
    derive({.everything = true});
}

Workspace& Session::workspace()
{
    if (m_storing.valid()) {
        m_storing.wait();
    }
    return m_workspace;
}

void Session::join()
{
    finishStoring();
    (void)show(m_workspace.join());
}

void Session::setReviewer(const QString& name)
{
    finishStoring();
    m_workspace.setReviewer(name);
    m_disputes.clear();
    derive({.everything = true});
}

Result<> Session::apply(const Edit& edit, Result<Change> change)
{
    if (!change) {
        return change.error();
    }
    if (edit.document.isNull()) {
        emit aboutToChangeAll();
    }
    finishStoring();
    return conclude(edit, m_workspace.commit(std::move(*change)));
}

Result<> Session::conclude(const Edit& edit, const Result<Committed>& committed)
{
    if (!committed && edit.onFailure == OnFailure::OnlyReturn) {
        return committed.error();
    }
    if (committed && !committed->events.empty()) {
        History& history = m_histories[m_workspace.reviewer()];
        if (edit.continues && history.next(History::Direction::Undo)) {
            history.extend(committed->events);
        } else {
            history.push({edit.title, edit.document, edit.sentence, committed->events});
        }
    }
    return show(committed);
}

Result<> Session::record(Change change)
{
    finishStoring();
    return show(m_workspace.commit(std::move(change)));
}

void Session::applyAside(const Edit& edit, Change change, QObject* receiver, Answer done)
{
    auto store = [this, edit, change = std::move(change)]() mutable -> Showing {
        return [this, edit, committed = m_workspace.commit(std::move(change))] { return conclude(edit, committed); };
    };
    storeAside(std::move(store), receiver, std::move(done));
}

void Session::merge(std::shared_ptr<const Parcel> parcel, QObject* receiver, Answer done)
{
    const auto store = [this, parcel = std::move(parcel)]() -> Showing {
        return [this, added = Courier(m_workspace).merge(*parcel)]() -> Result<> {
            if (!added) {
                return added.error();
            }
            // Undoing an earlier step would now also take back what a colleague made of it.
            if (*added > 0) {
                m_histories.clear();
            }
            announce({.everything = true});
            return Done{};
        };
    };
    storeAside(store, receiver, std::move(done));
}

void Session::storeAside(std::function<Showing()> store, QObject* receiver, Answer done)
{
    emit aboutToChangeAll();
    finishStoring();
    m_viewBefore = m_workspace.view();
    auto work = [this, store = std::move(store), receiver = QPointer(receiver), done = std::move(done)] {
        std::function<void()> rest = [showing = store(), receiver, done] {
            if (const Result<> shown = showing(); receiver) {
                done(shown);
            }
        };
        // The old view is let go only from the event loop, where nothing refers to it.
        const auto finish = [this] {
            finishStoring();
            if (!m_storing.valid()) {
                m_viewBefore = {};
            }
        };
        QMetaObject::invokeMethod(this, finish, Qt::QueuedConnection);
        return rest;
    };
    m_storing = std::async(std::launch::async, std::move(work));
}

void Session::finishStoring()
{
    if (m_storing.valid()) {
        m_storing.get()();
    }
}

void Session::travel(History::Direction direction)
{
    emit aboutToChangeAll();
    finishStoring();
    History& history = m_histories[m_workspace.reviewer()];
    if (const History::Step* next = history.next(direction)) {
        const History::Step step{.document = next->document, .sentence = next->sentence};
        if (show(history.travel(direction, m_workspace)) && step.sentence >= 0) {
            emit travelledTo(step.document, step.sentence);
        }
    }
}

Result<> Session::show(const Result<Committed>& committed)
{
    if (!committed) {
        emit storageFailed(committed.error().message);
        return committed.error();
    }
    if (!committed->events.empty()) {
        announce(committed->changes);
    }
    return Done{};
}

void Session::announce(const Changes& changes)
{
    const QSet<Id> before = m_reopened;
    derive(changes);
    const int more = changes.everything ? int((m_reopened - before).size()) : 0;
    emit changed(changes);
    if (more > 0) {
        emit reopened(more);
    }
}

void Session::derive(const Changes& changes)
{
    const auto& documents = view().documents();
    if (changes.everything) {
        deriveAll();
    } else {
        for (const auto& [document, sentence] : changes.sentences) {
            m_queues[size_t(document)].update(view(), m_glossary, documents[document], sentence);
            m_unsettled << document;
        }
    }
    m_unsettled.removeIf([&](int document) { return !documents[document].roster().isOpenTo(view().viewer()); });
    if (!m_unsettled.isEmpty()) {
        settle();
    }
}

void Session::deriveAll()
{
    const auto& documents = view().documents();
    m_agreementJob.cancel();
    m_glossary = Glossary(view());
    // Its outcomes take several frames to free.
    QThreadPool::globalInstance()->start([old = std::exchange(m_crossCheck, std::make_shared<CrossCheck>())] { });
    m_queues.resize(size_t(documents.size()));
    inParallel(m_queues.size(), {},
               [&](size_t index) { m_queues[index] = Queue(view(), m_glossary, documents[qsizetype(index)]); });
    m_reopened = reopenedApprovals();
    m_unsettled.clear();
    for (int index = 0; index < documents.size(); ++index) {
        m_unsettled << index;
        if (!documents[index].roster().isOpenTo(view().viewer())) {
            m_disputes.remove(documents[index].event().id);
        }
    }
}

QSet<Id> Session::reopenedApprovals() const
{
    QSet<Id> approvals;
    for (int index = 0; index < std::ssize(m_queues); ++index) {
        for (int sentence = 0; sentence < queue(index).size(); ++sentence) {
            if (queue(index).at(sentence) != CardState::Open) {
                continue;
            }
            for (const auto& [event, part] : view().documents()[index].at(sentence)) {
                if (part == 0 && isApproval(event->kind) && event->author == view().viewer()) {
                    approvals << event->id;
                }
            }
        }
    }
    return approvals;
}

void Session::settle()
{
    const auto work = [this, view = view(), glossary = m_glossary, documents = m_unsettled,
                       crossCheck = m_crossCheck](const std::stop_token& stop) {
        QHash<int, Agreement> agreements;
        for (const int document : documents) {
            agreements[document] = crossCheck->of(view, glossary, view.documents()[document], stop);
            m_agreementJob.post([this, stop, done = int(agreements.size()), total = int(documents.size())] {
                if (done < total && !stop.stop_requested()) {
                    emit settling(done, total);
                }
            });
        }
        return agreements;
    };
    m_agreementJob.start(work, [this](const QHash<int, Agreement>& agreements) {
        for (const auto [document, agreement] : agreements.asKeyValueRange()) {
            m_queues[size_t(document)].showAgreement(view(), m_glossary, view().documents()[document], agreement);
            m_disputes[view().documents()[document].event().id] = agreement.disputes;
        }
        m_unsettled.clear();
        emit agreementChanged();
    });
}

} // namespace app
