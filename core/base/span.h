#pragma once

#include <QStringView>

#include <compare>

namespace core {

/// A half-open range of a text, in UTF-16 units.
struct Span {
    int begin = 0;
    int end = 0;

    int length() const { return end - begin; }
    bool contains(int offset) const { return begin <= offset && offset < end; }
    QStringView in(QStringView text) const { return text.sliced(begin, length()); }

    auto operator<=>(const Span&) const = default;
};

} // namespace core
