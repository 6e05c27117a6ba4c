#pragma once

#include "core/evaluation/figuretable.h"

namespace core::evaluation {

enum class ReportFormat { Text, Csv, Markdown, Latex, Svg };

/// "text", "csv", "markdown", "latex" and "svg", in the order of ReportFormat.
QStringList reportFormatNames();
/// The ending of a file in this format, without the dot.
QString endingOf(ReportFormat format);
/// The format that a file's ending names. An error lists the endings.
Result<ReportFormat> reportFormatOf(const QString& path);

enum class ReportPart { Everything, Sentences, Formulas, Documents };

/// The tables with their notes, or for SVG the chart. CSV holds one table and no notes: for Everything, the one by
/// document.
QByteArray writeReport(const Scorecard& scores, ReportFormat format, ReportPart part);

/// All figures, as fractions. docs/command-line.md lists the fields.
Json toJson(const Scorecard& scores);

/// An error that says what to do if there is nothing to score.
Result<> checkScorable(const Comparison& comparison);

} // namespace core::evaluation
