#pragma once

#include "core/review/analysis.h"
#include "core/review/card.h"

namespace widgets {

/// "number".
QString kindLabel(core::logic::NameKind kind);

/// What an entry declares, such as "number in m".
QString describe(const core::logic::Entry& entry);

/// Who offers it, such as "2 runs: fast 3/3, thorough 1/3".
QString backingOf(const core::Option& option, const std::vector<core::Votes>& votes);

/// How "this formula" relates to `other`, such as "proposal 2".
QString describe(const core::Contrast& contrast, const QString& other);

/// The title of a timeline with this verdict.
QString verdictTitle(core::reasoning::Truth truth);

} // namespace widgets
