#pragma once

#include <QStringView>

#include <algorithm>
#include <span>

namespace core::rst {

struct Line {
    QStringView text; ///< Trimmed.
    qsizetype indent = 0;
    int number = 0;

    static Line from(QStringView source, int number)
    {
        const QStringView text = source.trimmed();
        return {text, text.isEmpty() ? 0 : text.data() - source.data(), number};
    }

    bool isBlank() const { return text.isEmpty(); }

    /// Moves the start of the line past a marker of `length` characters.
    void skip(qsizetype length)
    {
        const Line rest = from(text.sliced(length), number);
        *this = {rest.text, indent + length + rest.indent, number};
    }
};

/// Nested blocks are views of one list of lines, so nesting copies nothing.
using Lines = std::span<Line>;

/// Removes the first `count` lines, and gives them.
inline Lines take(Lines& lines, size_t count)
{
    const Lines taken = lines.first(count);
    lines = lines.subspan(count);
    return taken;
}

template <typename Predicate>
Lines takeWhile(Lines& lines, Predicate predicate)
{
    return take(lines, size_t(std::ranges::find_if_not(lines, predicate) - lines.begin()));
}

/// Takes the first line and all that is indented below it.
inline Lines takeItem(Lines& lines)
{
    const Line* first = lines.data();
    return takeWhile(
        lines, [first](const Line& line) { return &line == first || line.isBlank() || line.indent > first->indent; });
}

/// The least indentation of the lines, or `otherwise` if that is less or all are blank.
inline qsizetype marginOf(Lines lines, qsizetype otherwise = std::numeric_limits<qsizetype>::max())
{
    for (const Line& line : lines) {
        otherwise = line.isBlank() ? otherwise : std::min(otherwise, line.indent);
    }
    return otherwise;
}

} // namespace core::rst
