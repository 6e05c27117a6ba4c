#pragma once

#include "core/discovery/concepts/problem.h"

namespace core::concepts {

/// An individual's name, and its label where that says more.
QString nameOf(int individual, const Ontology& ontology);

/// What is known of an individual, on one line: its classes, its values and its links.
QString factsOf(int individual, const Problem& problem);

/// A few words for a standing, such as "not entailed".
QString wordsFor(Standing standing, Separation separation);

/// A sentence on what is wrong with an example, and the facts of it and its neighbours.
QString counterexampleOf(size_t example, Standing standing, const Problem& problem);

/// The classes and properties that a concept may use, a line for each kind. Long lists are cut short.
QString vocabularyOf(const Ontology& ontology);

/// The question for a model, with as much of the ontology as fits: the individuals nearest to the examples first.
QString promptFor(const Problem& problem);

} // namespace core::concepts
