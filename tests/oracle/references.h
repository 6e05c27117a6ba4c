#pragma once

#include "core/logic/formula.h"

#include <QStringList>

namespace oracle {

/// A question from other people's data, with the answer that they give.
struct Reference {
    QString label;
    std::vector<core::logic::Formula> formulas; ///< One, or the two of a pair.
    QString expected;
};

// Each is empty if the data is absent. A formula that does not parse ends the program.

/// The study's formulas that have a verdict.
std::vector<Reference> studyFormulas();
std::vector<Reference> studyPairs();
/// `expected` is SAT or UNSAT.
std::vector<Reference> satisfiabilityBenchmarks();

/// A formula that is known to parse.
core::logic::Formula parsed(const QString& text);

} // namespace oracle
