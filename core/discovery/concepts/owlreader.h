#pragma once

#include "core/discovery/concepts/ontology.h"

#include <stop_token>

namespace core::concepts {

/// Reads the bytes of an OWL file in RDF/XML or Turtle. Imports and external entities are never fetched. `path` is for
/// errors.
Result<Ontology> readOntology(const QByteArray& bytes, const QString& path, const std::stop_token& stop = {});

} // namespace core::concepts
