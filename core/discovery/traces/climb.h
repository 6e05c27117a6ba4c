#pragma once

#include "core/discovery/traces/table.h"

namespace core::traces {

/// The table's formulas that come nearest to separating its tape, the nearest first. There is at least one.
std::vector<Tree> nearest(const Table& table, size_t count);

/// Grows the nearest formulas by one edit at a time, always going on from the most promising, until one separates the
/// tape. This finds deep formulas such as F(a ∧ F(b ∧ F(c ∧ F d))), which no Boolean combination gives.
std::optional<Tree> climb(const Table& table, int bound, int visits, const reasoning::Deadline& deadline);

/// Puts smaller parts in the place of larger ones for as long as it still separates the tape, and until it has worked
/// out `effort` words.
Tree shrunk(const Table& table, Tree tree, size_t effort, const reasoning::Deadline& deadline);

} // namespace core::traces
