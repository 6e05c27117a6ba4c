#pragma once

#include "core/reasoning/budget.h"
#include "core/review/decision.h"

#include <QMap>

namespace core {

/// How two approvals compare. Anything but None keeps them out of the ground truth.
enum class Difference {
    None,
    Sentences,
    Category,
    Atoms, ///< The same spelling is not known to mean the same thing.
    Formulas,
    Unproved, ///< The solver could not tell whether the formulas are equivalent.
    Malformed,
    Trivial, ///< A formula is always or never true.
};

/// A sentence that says what is wrong and how to settle it.
QString describe(Difference difference);

Difference differenceBetween(const Decision& left, const Decision& right, const reasoning::Budget& budget = {});

/// Whether two lists of formulas are the same up to order and notation, or are proved equivalent by their spelling.
reasoning::Answer saySame(const QStringList& left, const QStringList& right, const logic::Context& context,
                          const reasoning::Budget& budget);

/// What the reviewers of one document agree on. Empty until the viewer may see all their work.
struct Agreement {
    std::vector<Decision> agreed; ///< One reviewer's wording of each, in the order of the document.
    int disputed = 0;
    /// By the sentence of each card that is concerned: true if agreed, false if disputed.
    QMap<int, bool> cards;
};

/// Incomplete if `stop` is requested.
Agreement agreementOn(const View& view, const Glossary& glossary, const DocumentRecord& document,
                      const std::stop_token& stop = {});

} // namespace core
