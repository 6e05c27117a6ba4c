#pragma once

#include "core/discovery/traces/table.h"

namespace core::traces {

/// Separates the table's tape by a Boolean combination of its formulas that is smaller than `bound`. Once it has one,
/// it goes on looking for smaller ones until it has read `effort` words.
std::optional<Tree> cover(const Table& table, int bound, size_t effort, const reasoning::Deadline& deadline);

} // namespace core::traces
