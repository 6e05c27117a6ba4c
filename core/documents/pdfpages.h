#pragma once

#include "core/documents/pdflines.h"

namespace core::pdf {

constexpr size_t maxWords = 4'000'000;

struct ReadPages {
    File file; ///< Still open.
    std::vector<Page> pages;
    std::vector<int> damaged; ///< Sorted, as are the textless.
    std::vector<int> textless;
};

/// The rows of every page. Nearly all the time is Poppler's, so each processor gets a File of its own, with these
/// limits, and takes the pages in turn.
Result<ReadPages> readPages(const QByteArray& bytes, const Limits& limits, const std::stop_token& stop,
                            size_t mostWords = maxWords);

} // namespace core::pdf
