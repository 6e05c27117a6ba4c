#pragma once

#include "core/documents/rstlines.h"

#include <vector>

namespace core::rst {

using Cell = std::vector<Line>;

struct Table {
    std::vector<std::vector<Cell>> rows;
    size_t headerRows = 0;
};

/// Takes the grid table or simple table that `lines` start with. If there is none, it has no rows and takes nothing.
Table takeDrawnTable(Lines& lines);

/// The body of a `list-table` directive.
Table listTable(Lines body);

/// The body of a `csv-table` directive.
Table csvTable(Lines body);

} // namespace core::rst
