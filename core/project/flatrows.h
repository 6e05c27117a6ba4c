#pragma once

#include "core/base/json.h"
#include "core/project/storeddocument.h"

#include <span>

/// Stored tables whose rows lie end to end in one JSON array, so that reading them allocates nothing for each.
namespace core::flatrows {

inline int number(const Json& value)
{
    return asInt(value).value_or(-1);
}

template <typename Read>
auto readRows(const Json& array, size_t width, const Read& read)
{
    const std::span cells(elements(array));
    std::vector<decltype(read(cells))> rows;
    rows.reserve(cells.size() / width);
    for (size_t at = 0; at + width <= cells.size(); at += width) {
        rows.push_back(read(cells.subspan(at, width)));
    }
    return rows;
}

inline Result<Json> readJsonContent(const QString& hash, const ContentReader& read)
{
    const auto bytes = read(Id::fromString(hash));
    return bytes ? parseJson(*bytes) : bytes.error();
}

} // namespace core::flatrows
