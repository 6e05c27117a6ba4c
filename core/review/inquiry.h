#pragma once

#include "core/review/analysis.h"
#include "core/review/dispute.h"

namespace core {

/// All that the solver has to say about a dispute.
struct Inquiry {
    QHash<QString, std::vector<insight::Finding>> findings; ///< By reviewer, without mere hints.
    QString first; ///< The reviewers whose versions are compared. The viewer comes first, if they have one.
    QString second; ///< Empty if there is only one version.
    Difference difference = Difference::None;
    std::optional<Contrast> contrast;
    Strangers strangers;
    reasoning::Examples examples; ///< Of the first version.
    std::vector<Atom> atoms;
};

Inquiry inquire(const Dispute& dispute, const QString& viewer, const Document& document, const Glossary& glossary,
                const reasoning::Budget& budget);

} // namespace core
