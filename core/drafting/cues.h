#pragma once

#include "core/base/specification.h"

namespace core::drafting {

/// The indexes of those sentences of one document whose wording states how something behaves or must behave.
std::vector<int> markedAmong(const QStringList& sentences);

/// The likeliest category of a marked sentence. Never None.
Category categoryOf(const QString& sentence);

} // namespace core::drafting
