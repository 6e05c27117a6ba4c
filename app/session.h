#pragma once

#include "app/job.h"
#include "core/project/history.h"
#include "core/project/parcel.h"
#include "core/review/queue.h"

#include <QSet>

#include <future>

namespace app {

/// Typing is stored when it has rested this long.
constexpr std::chrono::milliseconds typingPause(700);

/// An open project in the window: one reviewer's view of it, what is derived from that, and their undo stack.
class Session : public QObject {
    Q_OBJECT

public:
    enum class OnFailure { Interrupt, OnlyReturn };

    /// What one undo takes back.
    struct Edit {
        QString title;
        core::Id document;
        int sentence = -1;
        bool continues = false; ///< It is undone together with the edit before.
        OnFailure onFailure = OnFailure::Interrupt;
    };

    explicit Session(core::Workspace workspace);

    /// Waits while a worker is storing.
    core::Workspace& workspace();
    const core::View& view() const { return m_storing.valid() ? m_viewBefore : m_workspace.view(); }
    const core::Glossary& glossary() const { return m_glossary; }
    const core::Queue& queue(int document) const { return m_queues[size_t(document)]; }
    /// The latest that were worked out, while isSettling().
    QList<std::shared_ptr<const core::Dispute>> disputes(int document) const
    {
        return m_disputes.value(view().documents()[document].event().id);
    }
    const core::History& history() { return m_histories[view().viewer()]; }
    bool isWritable() const { return m_workspace.project().isWritable(); }
    /// Whether agreed and disputed cards are still being worked out, or a worker is storing what may change them.
    bool isSettling() const { return m_agreementJob.isRunning() || m_storing.valid(); }

    void setReviewer(const QString& name);
    /// Puts the reviewer's name into the project, so that the others know whom they wait for.
    void join();

    /// Stores a change, then shows it. A failure to store it is also signalled; a refusal is only returned.
    core::Result<> apply(const Edit& edit, core::Result<core::Change> change);
    /// The same for what is not the reviewer's to undo, such as a model's reply.
    core::Result<> record(core::Change change);
    void travel(core::History::Direction direction);

    // These store on a worker, while the window goes on showing what it did. Any other change waits for them. `done` is
    // called once the result is shown, if `receiver` is still there.
    using Answer = std::function<void(const core::Result<>&)>;

    /// As apply(), for a change that is large.
    void applyAside(const Edit& edit, core::Change change, QObject* receiver, Answer done);
    /// Backs the project up, and takes in another copy's events. They may replace any card, so keep the reviewer in a
    /// dialog meanwhile.
    void merge(std::shared_ptr<const core::Parcel> parcel, QObject* receiver, Answer done);
    /// Waits for them, so that the next change is worked out from their result.
    void finishStoring();

signals:
    /// The last chance to store typing, before an undo or a change that may replace the card under it.
    void aboutToChangeAll();
    void changed(const core::Changes& changes);
    /// While the reviews of several documents are compared.
    void settling(int done, int total);
    void agreementChanged();
    /// A change, as of a name or the time step, has opened this many more of the reviewer's accepted cards.
    void reopened(int cards);
    void travelledTo(const core::Id& document, int sentence);
    void storageFailed(const QString& message);

private:
    /// What is left to do on the window's thread.
    using Showing = std::function<core::Result<>()>;

    void storeAside(std::function<Showing()> store, QObject* receiver, Answer done);
    core::Result<> conclude(const Edit& edit, const core::Result<core::Committed>& committed);
    core::Result<> show(const core::Result<core::Committed>& committed);
    void announce(const core::Changes& changes);
    void derive(const core::Changes& changes);
    void deriveAll();
    QSet<core::Id> reopenedApprovals() const;
    void settle();

    core::Workspace m_workspace;
    core::Glossary m_glossary;
    std::vector<core::Queue> m_queues;
    QHash<QString, core::History> m_histories;
    QSet<core::Id> m_reopened; ///< Approvals, as of the last deriveAll().
    QSet<int> m_unsettled; ///< Documents whose agreement is out of date.
    std::shared_ptr<core::CrossCheck> m_crossCheck;
    QHash<core::Id, QList<std::shared_ptr<const core::Dispute>>> m_disputes; ///< By the id of a version's event.
    Job m_agreementJob;
    core::View m_viewBefore;
    std::future<std::function<void()>> m_storing; ///< While it is valid, the workspace is the worker's.
};

} // namespace app
