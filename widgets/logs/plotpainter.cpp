#include "widgets/logs/plotpainter.h"

#include "core/base/text.h"
#include "widgets/logs/verdictmodel.h"

#include <QPainter>

namespace widgets {
namespace {

using namespace core::logs;

/// At the least.
int heightOf(const Lane& lane, const PlotFrame& frame)
{
    return (lane.kind == Lane::Kind::Number ? 2 : 1) * frame.em + 11;
}

/// The samples whose values are in force within one column of pixels.
struct Slice {
    size_t begin = 0;
    size_t end = 0;
};

class PlotPainter {
    Q_DECLARE_TR_FUNCTIONS(PlotPainter)

public:
    PlotPainter(QPainter& painter, const Picture& picture, const PlotFrame& frame, const Theme& theme)
        : m_painter(painter)
        , m_picture(picture)
        , m_frame(frame)
        , m_theme(theme)
        , m_area(frame.area())
        , m_tone(toneOf(picture.verdict, theme))
    {
        const auto countAt
            = [&](int x) { return picture.times->countUpTo(picture.origin + Ticks(std::floor(frame.timeAt(x)))); };
        // The last value is drawn a little past the end, or it would have no width.
        const double last = xOf(picture.end) + 10;
        for (int x = m_area.left(); x <= m_area.right(); ++x) {
            m_slices.push_back(x > last ? Slice() : Slice{std::max<size_t>(countAt(x), 1) - 1, countAt(x + 1)});
        }
    }

    void paint()
    {
        m_painter.fillRect(m_frame.bounds, m_theme.paper);
        m_painter.setFont(scaled(m_painter.font(), 0.92));
        paintMarks();
        paintAxis();
        const double scale
            = std::min(4.5, double(m_area.height()) / (leastHeightOf(m_picture, m_frame) - 2 * m_frame.strip()));
        double top = m_area.top();
        for (const Lane& lane : m_picture.lanes) {
            const QRect box(m_area.left(), int(top), m_area.width(), int(heightOf(lane, m_frame) * scale));
            m_painter.fillRect(0, box.top(), m_frame.bounds.width(), 1, m_theme.line);
            paintName(lane, QRect(8, box.top(), m_frame.gutter() - 16, box.height()));
            paintLane(lane, box.adjusted(0, 6, 0, -5));
            top += heightOf(lane, m_frame) * scale;
        }
        if (const double x = xOf((*m_picture.times)[m_frame.cursor]); x >= m_area.left() && x <= m_area.right()) {
            m_painter.setPen(QPen(m_theme.text, 1, Qt::DotLine));
            m_painter.drawLine(int(x), m_area.top(), int(x), m_area.bottom());
        }
        m_painter.setPen(m_theme.muted);
        m_painter.drawText(QRect(8, 0, m_frame.gutter() - 16, m_frame.strip()), Qt::AlignVCenter | Qt::AlignRight,
                           tr("at %1").arg(timeText(m_picture, (*m_picture.times)[m_frame.cursor])));
    }

private:
    /// Within reach of an int, however far the view is zoomed in.
    double xOf(Ticks time) const { return std::clamp(m_frame.xOf(double(time - m_picture.origin)), -1e5, 1e5); }

    void paintMarks()
    {
        m_painter.setClipRect(m_area.adjusted(0, -m_frame.strip(), 0, 0));
        std::vector<bool> washed(m_slices.size());
        for (const Mark& mark : m_picture.marks) {
            const auto column
                = [&](double x) { return washed.begin() + std::clamp(int(x) - m_area.left(), 0, m_area.width()); };
            std::fill(column(xOf(mark.trigger)), column(xOf(mark.deadline) + 2), true);
        }
        for (auto from = std::ranges::find(washed, true); from != washed.end();) {
            const auto to = std::find(from, washed.end(), false);
            m_painter.fillRect(m_area.left() + int(from - washed.begin()), m_area.top() - 4, int(to - from),
                               m_area.height() + 4, m_tone.wash);
            from = std::find(to, washed.end(), true);
        }
        size_t failing = 0;
        for (int column = 0; const Slice& slice : m_slices) {
            failing = column == 0 || failing < slice.begin ? m_picture.failing.next(true, slice.begin) : failing;
            if (failing < slice.end) {
                m_painter.fillRect(m_area.left() + column, m_area.top() - 4, 2, 4, m_tone.ink);
            }
            ++column;
        }
        if (m_frame.mark < m_picture.marks.size()) {
            paintLabels(m_picture.marks[m_frame.mark]);
        }
        m_painter.setClipping(false);
    }

    void paintLabels(const Mark& mark)
    {
        const int left = int(xOf(mark.trigger));
        const int right = int(xOf(mark.deadline));
        m_painter.setPen(m_tone.ink);
        m_painter.drawLine(left, m_area.top() - 5, left, m_area.bottom());
        m_painter.drawLine(right, m_area.top() - 5, right, m_area.bottom());
        const auto [opening, closing] = !mark.hasDeadline ? std::pair(tr("from %1"), tr("until %1"))
            : mark.isSeveral                              ? std::pair(tr("first trigger %1"), tr("last deadline %1"))
                                                          : std::pair(tr("trigger %1"), tr("deadline %1"));
        const QString trigger = opening.arg(timeText(m_picture, mark.trigger));
        const QString deadline = closing.arg(timeText(m_picture, mark.deadline));
        const int leftWidth = m_painter.fontMetrics().horizontalAdvance(trigger) + 5;
        const int rightWidth = m_painter.fontMetrics().horizontalAdvance(deadline) + 5;
        // Each label is outside the mark where there is room, and they never overlap.
        int start = std::max(left - leftWidth, std::min(left + 5, m_area.left()));
        const int end = std::min(std::max(right + 5, start + leftWidth + 5),
                                 std::max(right - rightWidth, m_area.right() - rightWidth));
        start = std::min(start, end - leftWidth - 5);
        if (right >= m_area.left() && left <= m_area.right()) {
            m_painter.drawText(start, m_frame.em - 2, trigger);
            m_painter.drawText(end, m_frame.em - 2, deadline);
        }
    }

    void paintAxis()
    {
        const double span = m_frame.to - m_frame.from;
        std::pair<double, QString> unit(1, u"%1"_s);
        for (const auto& [seconds, least, form] :
             {std::tuple(1, 0, tr("%1 s")), {3600, 6, tr("%1 h")}, {86'400, 6, tr("%1 d")}}) {
            const double ticks = double(seconds) * ticksPerSecond;
            unit = m_picture.timed && span >= least * ticks ? std::pair(ticks, form) : unit;
        }
        const double rough = std::max(span * 6 * m_frame.em / m_area.width(), 1.0) / unit.first;
        const double decade = std::pow(10, std::floor(std::log10(rough)));
        const double step = decade * (rough <= decade ? 1 : rough <= 2 * decade ? 2 : rough <= 5 * decade ? 5 : 10);
        const int places = std::max(0, -int(std::floor(std::log10(step) + 0.01)));
        m_painter.setPen(m_theme.muted);
        const double first = std::ceil(m_frame.from / unit.first / step);
        for (int tick = 0; tick < m_area.width() && (first + tick) * step * unit.first <= m_frame.to; ++tick) {
            const double value = (first + tick) * step;
            const int x = int(m_frame.xOf(value * unit.first));
            m_painter.fillRect(x, m_area.bottom(), 1, 4, m_theme.muted);
            m_painter.drawText(QRect(x - 4 * m_frame.em, m_area.bottom() + 4, 8 * m_frame.em, m_frame.strip() - 4),
                               Qt::AlignCenter, unit.second.arg(value, 0, 'f', places));
        }
        m_painter.fillRect(m_area.left(), m_area.bottom(), m_area.width(), 1, m_theme.line);
    }

    void paintName(const Lane& lane, const QRect& box)
    {
        const QFontMetrics metrics = m_painter.fontMetrics();
        const bool stacks = box.height() >= 2 * metrics.height();
        const QString value
            = metrics.elidedText(lane.textAt(m_frame.cursor), Qt::ElideRight, box.width() / (stacks ? 1 : 2));
        const int half = stacks ? metrics.height() : 0;
        m_painter.setPen(m_theme.text);
        m_painter.drawText(box.adjusted(0, 0, 0, -half), Qt::AlignVCenter,
                           metrics.elidedText(lane.label, Qt::ElideMiddle,
                                              box.width() - (stacks ? 0 : metrics.horizontalAdvance(value) + 6)));
        m_painter.setPen(m_theme.muted);
        m_painter.drawText(box.adjusted(0, half, 0, 0), Qt::AlignVCenter | (stacks ? Qt::AlignLeft : Qt::AlignRight),
                           value);
    }

    void paintLane(const Lane& lane, const QRect& box)
    {
        std::vector<Extent> extents;
        Extent range = lane.kind == Lane::Kind::Truth ? Extent{0, 1} : Extent();
        for (const Slice& slice : m_slices) {
            range.include(extents.emplace_back(lane.extent(slice.begin, slice.end)));
        }
        for (const double threshold : lane.thresholds) {
            range.include({threshold, threshold});
        }
        const auto yOf = [&](double value) {
            const double part
                = range.high > range.low ? (value / 2 - range.low / 2) / (range.high / 2 - range.low / 2) : 0.5;
            return box.bottom() - int(std::lround(part * (box.height() - 1)));
        };
        QColor fill = m_theme.accent.ink;
        fill.setAlpha(40);
        // Columns of pixels that look alike are drawn together.
        for (auto from = extents.begin(); from != extents.end();) {
            const auto to = std::find_if(from, extents.end(), [&](const Extent& each) { return each != *from; });
            const QRect run(box.left() + int(from - extents.begin()), box.top(), int(to - from), box.height());
            if (from->hasMissing) {
                m_painter.fillRect(run, QBrush(m_theme.muted, Qt::BDiagPattern));
            }
            if (!from->isEmpty() && lane.kind == Lane::Kind::Words) {
                paintWord(lane, *from, run);
            } else if (!from->isEmpty()) {
                if (lane.kind == Lane::Kind::Truth && from->high > 0) {
                    m_painter.fillRect(run, fill);
                }
                m_painter.fillRect(run.left(), yOf(from->high) - 1, run.width(), yOf(from->low) - yOf(from->high) + 2,
                                   m_theme.accent.ink);
            }
            from = to;
        }
        if (lane.kind == Lane::Kind::Number && !range.isEmpty()) {
            paintLevels(lane, box, range, yOf);
        }
    }

    void paintWord(const Lane& lane, const Extent& extent, const QRect& run)
    {
        if (extent.low != extent.high) {
            m_painter.fillRect(run, m_theme.accent.ink);
        } else if (run.width() > 24) {
            m_painter.setPen(m_theme.text);
            m_painter.drawText(run.adjusted(4, -4, 0, 4), Qt::AlignVCenter,
                               m_painter.fontMetrics().elidedText(lane.words.value(qsizetype(extent.low)),
                                                                  Qt::ElideRight, run.width() - 6));
        }
    }

    /// Writes out the thresholds, and the least and greatest value in sight where they leave room.
    void paintLevels(const Lane& lane, const QRect& box, const Extent& range, const std::function<int(double)>& yOf)
    {
        const QFontMetrics metrics = m_painter.fontMetrics();
        std::vector<double> levels = lane.thresholds;
        levels.insert(levels.end(), {range.high, range.low});
        QRegion taken;
        for (size_t index = 0; index < levels.size(); ++index) {
            const bool isThreshold = index < lane.thresholds.size();
            const int y = yOf(levels[index]);
            if (isThreshold) {
                m_painter.setPen(QPen(m_theme.muted, 1, Qt::DashLine));
                m_painter.drawLine(box.left(), y, box.right(), y);
            }
            const QString text = QString::number(levels[index], 'g', 5);
            QRect place(0, y - metrics.height() / 2, metrics.horizontalAdvance(text) + 6, metrics.height());
            place.moveRight(box.right());
            if (!taken.intersects(place)) {
                taken += place;
                m_painter.fillRect(place, m_theme.paper);
                m_painter.setPen(isThreshold ? m_theme.text : m_theme.muted);
                m_painter.drawText(place, Qt::AlignCenter, text);
            }
        }
    }

    QPainter& m_painter;
    const Picture& m_picture;
    const PlotFrame& m_frame;
    const Theme& m_theme;
    QRect m_area;
    Tone m_tone;
    std::vector<Slice> m_slices;
};

} // namespace

int leastHeightOf(const Picture& picture, const PlotFrame& frame)
{
    int height = 2 * frame.strip() + 1;
    for (const Lane& lane : picture.lanes) {
        height += heightOf(lane, frame);
    }
    return height;
}

QString timeText(const Picture& picture, Ticks time)
{
    return picture.timed ? durationText(time - picture.origin) : PlotPainter::tr("row %1").arg(time - picture.origin);
}

void paintPlot(QPainter& painter, const Picture& picture, const PlotFrame& frame, const Theme& theme)
{
    if (!frame.area().isEmpty()) {
        PlotPainter(painter, picture, frame, theme).paint();
    }
}

} // namespace widgets
