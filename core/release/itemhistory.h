#pragma once

#include "core/release/release.h"
#include "core/review/groundtruth.h"

namespace core {

/// The proposals that an item came from, and then each decision that led to it. Drafts are left out. `past` is that of
/// the view.
std::vector<HistoryStep> historyOf(const GroundTruth::Item& item, const View& view, const Glossary& glossary,
                                   const QHash<Id, const Event*>& past);

} // namespace core
