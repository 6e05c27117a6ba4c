#pragma once

#include "core/discovery/concepts/problem.h"

namespace core::concepts {

// What the search asks the reasoner before it starts, and what it builds its concepts from.

/// Whether any axiom can make a negation follow. Without one, `not` and `max` are entailed for nobody.
bool canDeny(const Ontology& ontology);

/// The `r some C` that the axioms say some things have, for gatherFacts().
std::vector<Expression> witnessesOf(const Ontology& ontology);

/// The concepts whose instances the facts alone may not show, so that they are worth a question.
std::vector<Expression> probesOf(const Problem& problem);

/// The concepts that the search does not take apart: classes and their negations, values, thresholds, and the axioms'
/// own restrictions.
std::vector<Expression> atomsOf(const Problem& problem);

} // namespace core::concepts
