#pragma once

#include <QtGlobal>

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

namespace core::logs {

/// A number as most logs write it, such as -12.50: `digits` over ten to the power `places`.
struct Decimal {
    static constexpr size_t mostDigits = 18;
    static constexpr auto powers = [] {
        std::array<qint64, mostDigits + 1> all{1};
        for (size_t power = 1; power < all.size(); ++power) {
            all[power] = all[power - 1] * 10;
        }
        return all;
    }();

    qint64 digits = 0;
    size_t places = 0;

    /// Nothing for any other form, or for more than 18 characters.
    static std::optional<Decimal> read(std::string_view text)
    {
        const bool negative = text.starts_with('-');
        text.remove_prefix(negative ? 1 : 0);
        if (text.empty() || text.size() > mostDigits || text == ".") {
            return std::nullopt;
        }
        Decimal found;
        bool hasPoint = false;
        for (size_t at = 0; at < text.size(); ++at) {
            if (const auto digit = quint8(text[at] - '0'); digit < 10) {
                found.digits = found.digits * 10 + digit;
            } else if (text[at] == '.' && !hasPoint) {
                hasPoint = true;
                found.places = text.size() - at - 1;
            } else {
                return std::nullopt;
            }
        }
        found.digits = negative ? -found.digits : found.digits;
        return found;
    }
};

/// Whether the text is this lower-case ASCII word, in any case.
inline bool spells(std::string_view text, std::string_view word)
{
    return std::ranges::equal(text, word, {}, [](char c) { return c >= 'A' && c <= 'Z' ? char(c - 'A' + 'a') : c; });
}

inline std::string_view trimmed(std::string_view text)
{
    while (!text.empty() && quint8(text.front()) <= ' ') {
        text.remove_prefix(1);
    }
    while (!text.empty() && quint8(text.back()) <= ' ') {
        text.remove_suffix(1);
    }
    return text;
}

} // namespace core::logs
