#pragma once

#include "core/reasoning/rules.h"
#include "core/review/decision.h"

namespace core {

/// The viewer's standing approvals that have a formula, in all documents, with their names linked to the glossary.
std::vector<Decision> approvedRules(const View& view, const Glossary& glossary);

/// One of the viewer's approvals, or an assumption.
struct Suspect {
    Id document; ///< Null for an assumption.
    int sentence = 0;
    QString formulas;
};

/// Something that shows only when rules are taken together.
struct Inconsistency {
    QString message;
    std::vector<Suspect> suspects; ///< The rule that it is about comes first.
};

struct ConsistencyReport {
    int rules = 0;
    int checked = 0; ///< How many of the rules are done.
    int putOff = 0; ///< How many wait for more time.
    std::vector<Inconsistency> found;
    std::vector<Inconsistency> undecided;
    QString interrupted; ///< Why the check ended early, if it did.
};

/// Called on the calling thread, for each rule. What is found is only added to, and nothing is undecided before the
/// end.
using ConsistencyProgress = std::function<void(const ConsistencyReport& soFar)>;

/// Checks the viewer's approvals in all documents against each other, under their assumptions. Two rules share an atom
/// if it links to one glossary entry, or is a descriptive name that has one meaning throughout.
ConsistencyReport checkConsistency(const View& view, const Glossary& glossary, const reasoning::Budget& budget,
                                   const ConsistencyProgress& progress = {});

} // namespace core
