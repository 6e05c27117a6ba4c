#pragma once

// Each ends with a line break. Names stay text: none becomes markup, a command or a spreadsheet's formula.

#include "core/evaluation/figuretable.h"

namespace core::evaluation {

/// Columns aligned with spaces, under the title.
QString asPlainText(const FigureTable& table);
QString asMarkdown(const FigureTable& table);
/// A `table` environment that needs no package.
QString asLatex(const FigureTable& table);
QByteArray asCsv(const FigureTable& table);

QString escapedForMarkdown(QString text);

} // namespace core::evaluation
