#pragma once

#include "core/insight/findings.h"
#include "core/reasoning/examples.h"
#include "core/reasoning/solver.h"
#include "core/review/glossary.h"

namespace core {

/// What is on a card, with the text that it is checked against.
insight::Subject subjectOf(const Specification& specification, const Document& document);

/// One sentence or more for each formula. Empty for one that does not parse.
QStringList readingsOf(const Specification& specification, const logic::TimeSettings& time);

/// How one specification relates to another.
struct Contrast {
    reasoning::Relation relation = reasoning::Relation::Unknown; ///< What the first is beside the second.
    QString reason; ///< If Unknown.
    /// The second's names as the first's, if that alone makes them equivalent. It is a suggestion for a person.
    QHash<QString, QString> renaming;
    std::optional<reasoning::Trace> timeline; ///< One allows it and the other forbids it.
    bool firstAllows = false;
    bool namesDiffer = false; ///< Some names were taken to be the same because their meanings are.
    std::vector<Atom> atoms; ///< Of both, by their names in the timeline.

    /// Whether the timeline is worth asking a person about.
    bool asks() const { return timeline && !timeline->rows.empty() && renaming.isEmpty(); }
};

/// Nothing unless both have formulas and all of them parse.
std::optional<Contrast> contrastOf(const Specification& first, const Specification& second, const Glossary& glossary,
                                   const reasoning::Budget& budget);

/// All that the solver has to say about a card.
struct Analysis {
    std::vector<insight::Check> checks; ///< One for each formula.
    reasoning::Examples examples;
    std::optional<Contrast> contrast;
};

/// `other` is what to contrast it with.
Analysis analyse(const Specification& specification, const std::optional<Specification>& other,
                 const Document& document, const Glossary& glossary, const reasoning::Budget& budget);

/// `specification` after the text fix of a finding on the formula at `index`.
Specification withFix(Specification specification, int index, const insight::Finding& finding);

/// With descriptive names for the letters that have a meaning. A glossary entry of that meaning lends its name.
Specification withDescriptiveNames(Specification specification, const Glossary& glossary);

} // namespace core
