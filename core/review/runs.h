#pragma once

#include "core/extraction/extraction.h"
#include "core/project/workspace.h"
#include "core/review/proposal.h"

#include <QSet>

namespace core {

/// The names of all runs, oldest first.
QStringList runNames(const View& view);

/// A stored reply. Its texts are read with Workspace::content().
struct StoredReply {
    QString run;
    Id document;
    Stage stage = Stage::Annotation;
    QString key;
    Id prompt; ///< Null for a recorded reply.
    Id text;
    QStringList unmatched;
    QString problem;
};

/// Annotations first, each kind oldest first.
std::vector<StoredReply> repliesOf(const View& view, const QString& run);

struct RunCounts {
    int replies = 0;
    int marked = 0; ///< Sentences that were marked or have a formula, each once.
    int formulas = 0;
    int unknownIds = 0;
    int inputTokens = 0;
    int outputTokens = 0;
    QStringList unmatched; ///< Unknown ids too.

    QString summary() const;
};

/// Turns what a run brings into changes, leaving out what the run already holds.
class RunWriter {
public:
    /// `passes` is the number of annotation runs, or 0 where each recorded annotation is one.
    RunWriter(QString run, const QString& method, const Endpoint& endpoint = {}, int passes = 0);

    Change reply(const View& view, const DocumentRecord& document, const Reply& reply);
    Change proposal(const View& view, const DocumentRecord& document, Specification specification,
                    const QString& label = {});

    /// Of all that was given, new or not.
    const RunCounts& counts() const { return m_counts; }

private:
    bool isNew(const View& view, const Id& subject);
    void addRunEvent(const View& view, Change& change);
    void countMark(const DocumentRecord& document, int sentence);

    QString m_run;
    QByteArray m_runBody;
    int m_passes;
    QSet<Id> m_written;
    QSet<std::pair<Id, int>> m_marked;
    RunCounts m_counts;
};

/// An extraction into a project. Give plan() to extract(), on any thread, and its replies to record().
class Extraction {
public:
    /// Checks the input, and gathers the replies that the run already has so that none is asked for again.
    static Result<Extraction> prepare(Workspace& workspace, const QString& run, const Endpoint& endpoint, int passes,
                                      const std::vector<int>& documents);

    const ExtractionPlan& plan() const { return m_plan; }
    Change record(const View& view, int planIndex, const Reply& reply);
    const RunCounts& counts() const { return m_writer.counts(); }

private:
    Extraction(ExtractionPlan plan, RunWriter writer, std::vector<DocumentRecord> documents);

    ExtractionPlan m_plan;
    RunWriter m_writer;
    std::vector<DocumentRecord> m_documents; ///< As they were at the start, since replies index those versions.
};

} // namespace core
