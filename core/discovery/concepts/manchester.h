#pragma once

#include "core/discovery/concepts/ontology.h"

namespace core::concepts {

constexpr qsizetype maxConceptLength = 200'000;

/// Reads a class expression in Manchester syntax. Every name must be the ontology's. The error says what was due, and
/// where.
Result<Expression> parseConcept(const QString& text, const Ontology& ontology);

/// In Manchester syntax, with brackets round every restriction within another expression.
QString print(const Expression& expression, const Ontology& ontology);
QString print(const Literal& value);
QString print(Role role, const Ontology& ontology);
QString print(const Axiom& axiom, const Ontology& ontology);
QString print(const Membership& membership, const Ontology& ontology);

} // namespace core::concepts
