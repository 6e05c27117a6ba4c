#pragma once

#include "core/logs/picture.h"
#include "widgets/theme.h"

namespace widgets {

/// The part of a picture that is in sight. Times count ticks from the picture's origin.
struct PlotFrame {
    QRect bounds;
    int em = 16; ///< The height of a line of text, which all margins follow.
    double from = 0;
    double to = 1;
    size_t cursor = 0; ///< The sample whose values are written out.
    size_t mark = 0; ///< The one that is labelled.

    /// The width of the lanes' names.
    int gutter() const { return 11 * em; }
    /// The height of the marks' labels above the lanes, and of the axis below.
    int strip() const { return em + 6; }
    /// Where the lanes are.
    QRect area() const { return bounds.adjusted(gutter(), strip(), -10, -strip()); }
    double xOf(double time) const { return area().left() + (time - from) / (to - from) * area().width(); }
    double timeAt(double x) const { return from + (x - area().left()) / area().width() * (to - from); }
};

/// The height below which its lanes cannot be read.
int leastHeightOf(const core::logs::Picture& picture, const PlotFrame& frame);

/// Such as "12.5 s" or "row 40".
QString timeText(const core::logs::Picture& picture, core::logs::Ticks time);

/// The work follows the width in pixels, and hardly the number of samples.
void paintPlot(QPainter& painter, const core::logs::Picture& picture, const PlotFrame& frame, const Theme& theme);

} // namespace widgets
