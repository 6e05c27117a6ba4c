#pragma once

#include "core/logs/clock.h"

#include <optional>
#include <string_view>

namespace core::logs {

/// A written date or time of day, as nanoseconds since 1970 in UTC. With no zone, it is taken to be in UTC.
struct Moment {
    /// They differ only for a date such as 01/02/2024, and one is missing for 13/02/2024.
    std::optional<Ticks> dayFirst;
    std::optional<Ticks> monthFirst;
    bool hasDate = true;
};

/// Reads ISO 8601, and what spreadsheets write: 2.1.2024 9:05, 1/2/24 9:05:00 AM, 2 Jan 2024, 09:05:00.250.
std::optional<Moment> readMoment(std::string_view text);

} // namespace core::logs
