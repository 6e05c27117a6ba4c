#pragma once

#include "core/release/rating.h"

namespace core {

struct Measurement {
    /// What stands behind the scores of one document.
    struct Detail {
        size_t passes = 0; ///< An index into FinishedPasses::documents.
        ByAspect<std::vector<Placing>> placings;
    };

    AgreementFigures figures;
    std::vector<Detail> details; ///< One for each of `figures.documents`.
};

/// The agreement of these reviewers, or with no names of all, on the documents that at least two of them have finished.
/// Incomplete if `stop` is requested.
Measurement measureAgreement(const FinishedPasses& passes, QStringList reviewers = {},
                             const std::stop_token& stop = {});

/// How many specifications are settled now, which the cross-check changes.
struct Standing {
    int agreed = 0;
    int disputed = 0;

    QString summary() const;
};

/// Those that it covers, by their indexes in the view.
std::vector<int> documentsOf(const FinishedPasses& passes, const Measurement& measurement);

/// One for each of these documents.
std::vector<Standing> standingOf(const View& view, const std::vector<int>& documents, const std::stop_token& stop = {});
/// One for each document of the measurement.
std::vector<Standing> standingOf(const FinishedPasses& passes, const Measurement& measurement);
Standing sumOf(const std::vector<Standing>& standings);

/// Why a document has no figures that the viewer may see, in a sentence or two.
QString whyUnmeasured(const View& view, const DocumentRecord& document);

} // namespace core
