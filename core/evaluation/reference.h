#pragma once

#include "core/base/specification.h"
#include "core/logic/glossary.h"
#include "core/review/groundtruth.h"

#include <map>
#include <stop_token>

namespace core::evaluation {

/// What to score against.
struct Standard {
    enum class Kind { GroundTruth, Release, OwnWork };
    Kind kind = Kind::GroundTruth;
    QString release; ///< As findRelease() reads it.

    bool operator==(const Standard&) const = default;
};

/// A proposal that a reviewer started from.
struct Source {
    QString run;
    QStringList formulas;

    bool operator==(const Source&) const = default;
};

/// One specification of the ground truth, with at least one formula.
struct TruthEntry {
    Specification specification;
    logic::Context terms;
    std::vector<Source> sources;

    bool operator==(const TruthEntry&) const = default;
};

struct DocumentTruth {
    std::vector<int> sentences; ///< Ascending. Also those of specifications with no formula.
    std::vector<TruthEntry> entries;
};

/// A standard, laid over the project's present documents.
struct Reference {
    QString title;
    QStringList notes; ///< Sentences on what it holds and what it leaves out.
    QStringList englishNotes;
    bool isOwnWork = false;
    std::map<int, DocumentTruth> documents; ///< By index in the viewer's view. Only those whose truth is known.
};

/// For a note: "a, b and c", or "a, b, c, d and 12 more".
QString someNames(const QStringList& names);

/// Of these documents, it leaves out those that the viewer is still reviewing blind.
Result<Reference> referenceOf(const Workspace& workspace, const Standard& standard, const std::vector<int>& documents,
                              const std::stop_token& stop = {}, TruthMemory* memory = nullptr);

} // namespace core::evaluation
