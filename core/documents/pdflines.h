#pragma once

#include "core/documents/pdffile.h"

namespace core::pdf {

/// Words side by side within one column or cell.
struct Line {
    std::vector<Word> words;
    QString text;
    float left = 0;
    float right = 0;
    float y = 0;
    float size = 0;
    int page = 0;

    bool isBold() const;
    float overlap(const Line& other) const { return std::min(right, other.right) - std::max(left, other.left); }
};

/// All that stands at one height of a page, from left to right.
struct Row {
    std::vector<Line> lines;
    QString text;
    float y = 0;
    float size = 0;
};

struct Page {
    std::vector<Row> rows; ///< From the top.
    float height = 0;
};

Page arrange(PageWords words, int number);

/// Adds the words of `more`, which stands to its right.
void extend(Line& line, const Line& more);

} // namespace core::pdf
