#pragma once

#include "core/evaluation/judgement.h"
#include "core/evaluation/metrics.h"

#include <memory>

namespace core::evaluation {

/// Whose judgements settle a pair.
enum class Panel {
    TwoJudges, ///< At least two, and all who judged it agree.
    ViewerAlone,
};

enum class Status { Right, Wrong, Open, Duplicate };

/// "right", "wrong", "open" or "duplicate".
QString statusName(Status status);

/// How a pair stands, as far as the viewer may know.
struct Ruling {
    Status status = Status::Open;
    std::optional<int> entry; ///< The one that a right pair has, or that a duplicate would.
    bool byJudges = false;
    bool judgedByViewer = false;
    QStringList judges; ///< Who has judged it.
    std::vector<Judgement> judgements; ///< What they said. Empty until the viewer has judged it too.
};

struct Tally {
    SentenceCounts sentences;
    FormulaCounts formulas;
};

struct DocumentScore : Tally {
    std::vector<Ruling> rulings; ///< One for each of RunDocument::pairs.
};

struct RunScore : Tally {
    std::map<int, DocumentScore> documents;
};

struct Scorecard {
    std::shared_ptr<const Comparison> comparison;
    Panel panel = Panel::TwoJudges;
    std::vector<RunScore> runs; ///< One for each of Comparison::runs.
    SentenceCounts pooled; ///< What any of the runs marked, in the documents that any was asked about.
};

/// Counts, with the judgements of `view`, which may be later than the comparison's. It calls no solver.
Scorecard score(std::shared_ptr<const Comparison> comparison, const View& view, Panel panel);

/// What any of the runs marked in each document that any was asked about, ascending.
std::map<int, std::vector<int>> pooledMarks(const Comparison& comparison);

} // namespace core::evaluation
