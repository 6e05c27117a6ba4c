#pragma once

#include "core/project/documentrecord.h"
#include "core/project/eventlog.h"

#include <QMultiHash>

namespace core {

class Project;

/// What differs in a View after a change.
struct Changes {
    bool everything = false; ///< Documents, the glossary, settings or what may be seen: derive it all again.
    std::vector<std::pair<int, int>> sentences; ///< Document and sentence indexes, when not `everything`.
};

/// A project as one person may see it: the events that pass mayRead() and that no such event supersedes.
/// Every read goes through here. A copy is cheap, never changes, and can go to a worker.
class View {
public:
    View() = default;
    View(const Project& project, QString viewer);
    View(const EventLog& log, QString viewer);

    /// Takes in what was appended since.
    Changes catchUp(const EventLog& log);

    const QString& viewer() const { return m_viewer; }
    const QStringList& reviewers() const { return m_reviewers; }

    /// In the order in which they were first added.
    const QList<DocumentRecord>& documents() const { return m_documents; }
    /// An index into documents(), or -1.
    int indexOf(const Id& document) const { return m_documentIndexes.value(document, -1); }

    /// The standing events about a subject, withdrawals too. More than one is a conflict.
    QList<const Event*> heads(const Id& subject) const { return m_heads.values(subject); }
    /// Two copies of the project changed it differently. It stays so until someone changes it again.
    bool isContested(const Id& subject) const { return m_contested.contains(subject); }
    const QSet<Id>& contested() const { return m_contested; }
    /// The standing event about a subject, or null if there is none or it was withdrawn.
    const Event* standing(const Id& subject) const;
    /// Oldest first. Not for proposals, decisions and the like, which are found by their sentences.
    QList<const Event*> standing(Kind kind) const { return m_byKind.at(size_t(kind)); }

    bool mayRead(const Event& event, const EventLog& log) const;

private:
    void findDocuments(const EventLog& log);
    void addHead(const Event& event, Changes& changes);
    enum class Presence { Comes, Goes };
    void list(const Event& event, Presence presence, Changes& changes);

    QString m_viewer;
    QStringList m_reviewers;
    QList<EventLog::Batch> m_batches; ///< Keeps the events alive.
    qsizetype m_seen = 0;
    QList<DocumentRecord> m_documents;
    QHash<Id, int> m_documentIndexes;
    QMultiHash<Id, const Event*> m_heads;
    QSet<Id> m_contested;
    std::array<QList<const Event*>, size_t(Kind::Withdraw) + 1> m_byKind;
};

} // namespace core
