#pragma once

#include "core/evaluation/scores.h"

namespace core::evaluation {

/// Colours are as SVG spells them. The defaults suit paper.
struct ChartStyle {
    int width = 860;
    QString font = QStringLiteral("sans-serif");
    QString paper = QStringLiteral("#ffffff");
    QString text = QStringLiteral("#000000");
    QString grid = QStringLiteral("#d0d0d0");
    QString accuracy = QStringLiteral("#1f5fbf");
    QString falsePositives = QStringLiteral("#c2410c");
};

/// An SVG picture with bars for each run's accuracy and false positives. A bar is solid as far as it is certain, and
/// outlined as far as the open pairs may take it.
QByteArray chartOf(const Scorecard& scores, const ChartStyle& style = {});

} // namespace core::evaluation
