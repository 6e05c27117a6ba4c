#pragma once

#include "core/base/result.h"
#include "core/logic/formula.h"
#include "core/logic/glossary.h"
#include "core/reasoning/deadline.h"

namespace core::synthesis {

/// A condition on the propositions that holds exactly where some numbers make their comparisons come out so.
Result<logic::Formula> possibleValues(const std::vector<logic::Formula>& propositions, const logic::Context& context,
                                      const reasoning::Deadline& deadline);

} // namespace core::synthesis
