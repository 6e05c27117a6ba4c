#pragma once

#include "core/extraction/plan.h"
#include "core/review/runs.h"

namespace core {

/// An extraction into a project. Give plan() to extract(), on any thread, and its replies to record(). Preparing one
/// reads only the view, and so can be done on a worker too.
class Extraction {
public:
    /// Checks the input, and gathers what the run already holds so that nothing is asked for twice.
    static Result<Extraction> prepare(const View& view, const QString& run, const ExtractionOptions& options,
                                      const std::vector<int>& documents);

    /// A run for each of these models of the options' server. If there are several, each is named "RUN/MODEL".
    static Result<std::vector<Extraction>> prepareEach(const View& view, const QString& run, ExtractionOptions options,
                                                       QStringList models, const std::vector<int>& documents);

    /// Asks for one sentence's formulas again, with the viewer's hint about those that `card` shows. The answer takes
    /// the place of the one to their last hint on that sentence.
    static Result<Extraction> askAgain(const View& view, const Endpoint& model, int document, const Specification& card,
                                       const QString& hint);

    const QString& run() const { return m_run; }
    const ExtractionPlan& plan() const { return m_plan; }
    /// Whether the viewer's own work goes into some prompts, which keeps the results from other reviewers for now.
    bool isPrivate() const { return m_private; }

    Change record(const View& view, int source, const Reply& reply);
    const RunCounts& counts() const { return m_writer.counts(); }

private:
    Extraction(const View& view, const QString& run, const ExtractionOptions& options);
    void add(const DocumentRecord& document, Earlier earlier, bool isPrivate);

    View m_view; ///< Keeps the events of `m_documents` alive.
    QString m_run;
    ExtractionPlan m_plan;
    RunWriter m_writer;
    std::vector<DocumentRecord> m_documents; ///< As they were at the start, since replies index those versions.
    bool m_private = false;
};

/// The name that a run of the built-in rules has unless the user gives another.
QString rulesRunName();
/// Whether it holds the answers to one reviewer's hints on single cards, and so is no fair run to score.
bool isHintRun(const QString& run);
/// Nobody extracts or asks where they would not see the answer.
Result<> checkSight(const View& view, const DocumentRecord& document);

} // namespace core
