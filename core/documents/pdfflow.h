#pragma once

#include "core/documents/pdfparagraphs.h"

namespace core::pdf {

/// Paragraphs one below another.
using Cell = std::vector<Paragraph>;
/// Cells side by side: a row of a table, or one paragraph.
using Band = std::vector<Cell>;

/// The pages' text in reading order. A paragraph that goes on in the next column or page is whole.
std::vector<Band> flowOf(std::vector<Page> pages, const Body& body);

} // namespace core::pdf
