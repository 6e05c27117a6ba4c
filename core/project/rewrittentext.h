#pragma once

#include "core/project/succession.h"

#include <QStringList>

/// The text of a Rewrite is the sentence's words. If it is or was part of a list or table, or introduces one, then a
/// passage follows: the sentence among the lines that it was read with. A line feed is before each and after the last.
namespace core {

inline QString formerWords(const Succession::Rewrite& rewrite)
{
    return rewrite.text.section(u'\n', 0, 0);
}

/// The passage, with a line feed after each line, or else the words.
inline QString formerPassage(const Succession::Rewrite& rewrite)
{
    return rewrite.text.sliced(rewrite.text.indexOf(u'\n') + 1);
}

inline bool isPassage(const QString& text)
{
    return text.contains(u'\n');
}

inline QStringList linesOfPassage(const QString& passage)
{
    return passage.split(u'\n', Qt::SkipEmptyParts);
}

inline QString passageFrom(const QStringList& lines)
{
    return lines.join(u'\n') + u'\n';
}

} // namespace core
