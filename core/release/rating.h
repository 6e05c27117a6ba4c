#pragma once

#include "core/release/figures.h"
#include "core/release/finishedpasses.h"

namespace core {

/// A sentence, and the cell of a matrix that it counts in.
struct Placing {
    int sentence = 0;
    int row = 0;
    int column = 0;
};

/// What some reviewers said about one aspect of a document.
struct Rated {
    Ratings ratings; ///< Its raters are the reviewers, in their order.
    std::vector<Placing> placings; ///< One for each item. Empty unless there are just two reviewers.
};

/// Turns passes into labels, as docs/definitions.md defines them. Incomplete if `stop` is requested.
ByAspect<Rated> rate(const DocumentPasses& passes, const QStringList& reviewers, const std::stop_token& stop);

} // namespace core
