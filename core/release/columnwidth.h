#pragma once

#include <QString>

#include <algorithm>

namespace core {

/// How many cells of a terminal the text takes. Chinese, Japanese and Korean characters take two.
inline qsizetype cellsOf(QStringView text)
{
    return text.size() + std::ranges::count_if(text, [](QChar letter) {
               const char16_t code = letter.unicode();
               return (code >= 0x2E80 && code <= 0xA4CF) || (code >= 0xAC00 && code <= 0xD7A3)
                   || (code >= 0xFF01 && code <= 0xFF60);
           });
}

/// The spaces that fill a column of this many cells beside the text.
inline QString paddingFor(QStringView text, qsizetype cells)
{
    return {std::max<qsizetype>(0, cells - cellsOf(text)), u' '};
}

} // namespace core
