#pragma once

#include "core/review/analysis.h"

namespace widgets {

/// "number".
QString kindLabel(core::logic::NameKind kind);

/// What an entry declares, such as "number in m".
QString describe(const core::logic::Entry& entry);

/// How "this formula" relates to `other`, such as "proposal 2".
QString describe(const core::Contrast& contrast, const QString& other);

/// The title of a timeline with this verdict.
QString verdictTitle(core::reasoning::Truth truth);

} // namespace widgets
