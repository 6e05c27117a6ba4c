#pragma once

#include "core/discovery/concepts/ontology.h"

#include <span>

namespace core::concepts {

/// The ontology in FaCT++'s own syntax, in which no text of the ontology's occurs. Classes are c0, c1 and so on,
/// individuals i0, and each of `queries` is defined as q0.
QByteArray factSyntax(const Ontology& ontology, std::span<const Expression> queries);

} // namespace core::concepts
