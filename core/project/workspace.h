#pragma once

#include "core/project/project.h"
#include "core/project/view.h"

namespace core {

/// What a committed change did.
struct Committed {
    std::vector<Id> events; ///< For undoing it.
    Changes changes;
};

/// A project in one person's hands: what they see, and the only way to change it.
class Workspace {
public:
    /// `reviewer` may be empty, for work that is nobody's, such as adding a document. In a copy that was sent to
    /// someone, it then stands for them.
    static Result<Workspace> open(const QString& path, Access access, const QString& reviewer = {});
    Workspace(Project project, const QString& reviewer);

    /// All of it as it is now, for a worker to read while this one goes on changing. It copies no event.
    std::shared_ptr<const Workspace> snapshot() const;

    const Project& project() const { return m_project; }
    const View& view() const { return m_view; }
    const QString& reviewer() const { return m_view.viewer(); }

    /// A name that differs from a known one only in case or spacing is that reviewer. Nothing is stored until they
    /// change something or join().
    void setReviewer(const QString& name);
    /// The known reviewer that a typed name stands for, or else that name tidied.
    QString reviewerNamed(const QString& name) const;
    /// Puts the reviewer's name into the project.
    Result<Committed> join();

    /// Signs the events, makes each supersede what this person sees of its subject, and stores them. The view shows
    /// them only once they are on disk; on failure nothing has changed.
    Result<Committed> commit(Change change);
    /// Passes on the error of an operation that could not make its change.
    Result<Committed> commit(Result<Change> change) { return change ? commit(std::move(*change)) : change.error(); }

    /// The change that puts back what these events replaced.
    Change inverse(const std::vector<Id>& events) const;
    /// Refuses to undo what other reviewers now rely on.
    Result<> mayUndo(const std::vector<Id>& events) const;

    /// The change that adds a document, or a new version if the name exists. Empty if it is the current version.
    /// New or changed sentences open another round.
    Change addition(const QString& name, const Document& document, const QString& source = {}) const;

    /// Every event that this person may read, superseded ones too, by id. They live as long as a copy of the view.
    QHash<Id, const Event*> past() const { return past(m_view); }
    /// The same for another view of this project.
    QHash<Id, const Event*> past(const View& view) const;
    /// A document as it last was with this text, for finding the sentences of events. No event is laid over it.
    Result<DocumentRecord> documentAsOf(const Id& document, const Id& text) const;

    /// Stored content that an event of the view names.
    Result<QByteArray> content(const Id& hash) const { return m_project.m_store.readContent(hash); }

private:
    friend class Courier;

    Workspace(Project project, View view);

    std::vector<Id> supersededBy(const Event& event) const;

    Project m_project;
    View m_view;
};

/// Opens the next round of a document: all review it again, blind to what the others add.
Event nextRound(const Id& document, const Roster& roster);

/// Refuses a name for a reviewer, run or document that is empty, very long or more than one line.
Result<> checkName(const QString& name);

} // namespace core
