#pragma once

#include "core/base/result.h"

#include <optional>
#include <string>

namespace core::logs {

/// Reads the numbers of one column as spreadsheets and people write them: 1,5 and 1 234.5 and −2e3.
class NumberSpelling {
public:
    /// The number with a point and no other marks. Nothing if the text is no number.
    std::optional<std::string> plain(std::string_view text);
    /// For numbers that were read without it.
    void notePoint() { m_hasPoint = true; }
    /// Where semicolons part the cells, a comma is the decimal mark.
    void expectCommas() { m_expectsCommas = true; }

    /// Refuses a column in which 1,234 may be a thousand times what it was read as.
    Result<> check(const QString& column) const;

private:
    bool m_expectsCommas = false;
    bool m_hasPoint = false;
    bool m_hasComma = false;
    std::string m_doubtful;
};

/// "NaN", "null", "N/A" and their like.
bool meansMissing(std::string_view text);

} // namespace core::logs
