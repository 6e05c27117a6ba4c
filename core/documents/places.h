#pragma once

#include "core/documents/document.h"

namespace core {

/// Where a sentence stands in its source, for people: "line 7", "page 12", "cell B7" and so on.
QString placeOf(const Document& document, const Sentence& sentence);

} // namespace core
