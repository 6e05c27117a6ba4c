#pragma once

#include "core/review/analysis.h"
#include "core/review/card.h"
#include "widgets/theme.h"

namespace widgets {

/// "number".
QString kindLabel(core::logic::NameKind kind);

/// What an entry declares, such as "number in m".
QString describe(const core::logic::Entry& entry);

/// Who offers it, such as "2 runs: fast 3/3, thorough 1/3".
QString backingOf(const core::Option& option, const std::vector<core::Votes>& votes);

/// How `first`, such as "This formula", relates to `other`, such as "proposal 2".
QString describe(const core::Contrast& contrast, const QString& first, const QString& other);

/// Markup for a label: what went is struck through, and what came is underlined. All else in the texts stays text.
QString markedDifference(const QString& before, const QString& after, const Theme& theme);

/// The title of a timeline with this verdict.
QString verdictTitle(core::reasoning::Truth truth);

} // namespace widgets
