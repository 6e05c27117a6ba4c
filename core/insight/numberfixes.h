#pragma once

// Fixes that put the sentence's numbers into a formula. Each is offered only where one place fits.

#include "core/insight/inspection.h"
#include "core/insight/mentions.h"

namespace core::insight {

/// For the number at `span`, which the document lacks. `unused` are the sentence's numbers that the card lacks.
std::optional<logic::Fix> fixForInvented(const Inspection& inspection, Span span, const logic::Quantity& invented,
                                         const std::vector<Mention>& unused);

/// For a limit in `statement` that the card lacks.
std::optional<logic::Fix> fixForLost(const Inspection& inspection, const Mention& lost, const QString& statement);

} // namespace core::insight
