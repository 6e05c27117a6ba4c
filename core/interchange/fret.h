#pragma once

#include "core/interchange/statements.h"

namespace core {

/// `{requirements, variables}`, as FRET exports a project. A requirement's text is its sentence in double quotes, which
/// FRET takes without parsing. The rest of the record is in its comments.
Written writeFret(const std::vector<Record>& records);

/// Reads that, or a list of requirements. The formula is FRET's own for infinite traces, and the sentence is the
/// rationale or else the requirement's text.
Result<std::vector<Record>> readFret(const Json& json);

} // namespace core
