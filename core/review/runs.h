#pragma once

#include "core/extraction/reply.h"
#include "core/project/workspace.h"
#include "core/review/proposal.h"

#include <QMap>
#include <QSet>

namespace core {

/// The names of all runs, oldest first.
QStringList runNames(const View& view);

/// How a run was made. What does not apply is empty.
struct RunInfo {
    QString method; ///< "two-stage", "end-to-end" or "import".
    QString provider;
    QString model;
    QString host;
    QString converter; ///< What wrote the formulas, if that model did not.
    bool plain = false;
    int repairs = 0;
    QMap<QString, QString> prompts; ///< The templates, by name. Not read back by runInfo().
};

/// As the run began. Empty if there is no such run.
RunInfo runInfo(const View& view, const QString& run);

/// The documents that a run was asked about, even if it found nothing in them.
QSet<Id> documentsOf(const View& view, const QString& run);

/// A stored reply. Its texts are read with Workspace::content().
struct StoredReply {
    const Event* event = nullptr;
    Stage stage = Stage::Annotation;
    int pass = 0;
    Id prompt; ///< Null for a recorded reply.
    Id text; ///< Null for another reviewer's private reply, as the prompt is.
    QStringList unmatched;
    QString problem;
    std::vector<int> covered; ///< Of the current version, as are those of `unsettled`.
    std::vector<Attempts> unsettled;
};

/// Marks first, then formulas, each oldest first.
std::vector<StoredReply> repliesOf(const View& view, const DocumentRecord& document, const QString& run);

struct RunCounts {
    int replies = 0;
    int marked = 0; ///< Sentences that were marked or have a formula, each once.
    int formulas = 0;
    int unknownIds = 0;
    int unsupported = 0; ///< Of the formulas, those with no sentence.
    int repaired = 0; ///< Sentences whose formulas were replaced, each once.
    qint64 inputTokens = 0;
    qint64 outputTokens = 0;
    QStringList unmatched; ///< Unknown ids too.

    QString summary() const;
};

/// Turns what a run brings into changes, leaving out what the run already holds.
class RunWriter {
public:
    /// `passes` is the number of annotation runs, or 0 where each recorded annotation is one.
    RunWriter(QString run, const QString& method, const RunInfo& info = {}, int passes = 0);

    /// What comes for this document rests on the viewer's own work. Its marks and formulas are theirs until its blind
    /// pass is over. The prompts and raw replies may quote other documents, and so stay theirs for good.
    void keepPrivate(const Id& document) { m_private << document; }

    Change reply(const View& view, const DocumentRecord& document, const Reply& reply);
    Change proposal(const View& view, const DocumentRecord& document, Specification specification,
                    const QString& label = {});
    Change proposal(const View& view, const DocumentRecord& document, const Proposal& proposal)
    {
        return offer(view, document, proposal, false);
    }

    /// Of all that was given, new or not.
    const RunCounts& counts() const { return m_counts; }

private:
    Change offer(const View& view, const DocumentRecord& document, const Proposal& proposal, bool replaces);
    void withdrawOthers(const DocumentRecord& document, const Event& kept, Change& change);
    Event signedFor(const View& view, const DocumentRecord& document, Event event) const;
    bool isNew(const View& view, const Id& subject);
    void addRunEvent(const View& view, const DocumentRecord& document, Change& change);
    void countMark(const DocumentRecord& document, int sentence);

    QString m_run;
    Change m_description; ///< The run's event, with its prompts.
    int m_passes;
    QSet<Id> m_private;
    QHash<Id, int> m_formulas; ///< How many each proposal that was given has.
    QSet<std::pair<Id, int>> m_repaired;
    QSet<Id> m_written;
    QSet<std::pair<Id, int>> m_marked;
    RunCounts m_counts;
};

} // namespace core
