#pragma once

#include "core/documents/pdflines.h"

#include <span>

namespace core::pdf {

/// The size and the distance between lines that most of a document's text has.
struct Body {
    float size = 0;
    float leading = 0; ///< In sizes.
};

Body bodyOf(std::span<const Page> pages);

struct Paragraph {
    std::vector<Line> lines;
    bool endsFull = false; ///< Its last line reaches the right edge of its column.
};

/// Joins each line to the one above if it goes on from there, in whichever column or cell they stand.
std::vector<Paragraph> paragraphsOf(std::vector<Row> rows, const Body& body);

/// Whether it states a requirement.
bool demands(const Paragraph& paragraph);

/// Whether a line starts a list's item, a requirement or a labelled remark, to judge by its first word.
bool startsItem(const Line& line);

/// Whether the last word of `line` or the first of `next` shows that one sentence runs over both.
bool runsOn(const Line& line, const Line& next);

} // namespace core::pdf
