#pragma once

// What the readers behind readLog() share.

#include "core/logs/reading/input.h"

namespace core::logs {

constexpr size_t maxColumns = 100'000;
/// Of a name that is made by spreading out nested values, each of which repeats the names above it.
constexpr size_t longestNestedName = 1000;

/// The sentence that says so.
QString tooManyColumns();

/// A request whose layout has been checked.
struct Settings : Request {
    Ticks longestHold = 0; ///< 0 leaves it to the data.
    size_t maxRows = 1'000'000'000;
};

Result<Log> readSeparated(Input& input, const Settings& settings);
Result<Log> readJsonLines(Input& input, const Settings& settings);
Result<Log> readXes(Input& input, const Settings& settings);
Result<Log> readULog(Input& input, const Settings& settings);

constexpr std::string_view uLogMagic = "ULog\x01\x12\x35";

inline QString textFrom(std::string_view bytes)
{
    return QString::fromUtf8(bytes.data(), qsizetype(bytes.size()));
}

} // namespace core::logs
