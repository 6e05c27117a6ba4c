#pragma once

#include "core/documents/pdflines.h"

namespace core::pdf {

/// Takes out running heads and feet, page numbers and lists of contents. `bodySize` is that of most of the text.
void dropFurniture(std::vector<Page>& pages, float bodySize);

} // namespace core::pdf
