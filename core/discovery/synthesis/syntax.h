#pragma once

// What the readers of formulas, names, plays and transducers share.

#include "core/base/result.h"
#include "core/discovery/messages.h"
#include "core/logic/formula.h"

#include <QList>

namespace core::synthesis {

/// The most that any one input may hold, in bytes of a file and in characters.
constexpr qsizetype longestText = qsizetype(4) << 20;

using discovery::excerpt;
using discovery::onLine;
using discovery::refusal;

/// The trimmed parts between those of `separators` that stand outside brackets and quotes. None is empty.
QList<QStringView> partsOf(QStringView text, QStringView separators);

struct Line {
    int number = 0; ///< From 1.
    QStringView text;
};

/// The trimmed lines, without blank ones and those that start with #.
std::vector<Line> linesOf(QStringView text);

/// The text of a file that holds one of the inputs. One with no lines is an error.
Result<QString> readInput(const QString& path);

/// As logic::parse(), and also for the long formulas that programs write.
Result<logic::Formula> readFormula(QStringView text);

} // namespace core::synthesis
