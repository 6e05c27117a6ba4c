#include "widgets/timelineview.h"

#include "core/base/text.h"
#include "widgets/controls.h"
#include "widgets/speech.h"
#include "widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace widgets {
namespace {

using core::reasoning::Trace;
using core::reasoning::Truth;

constexpr int panelGap = 14;
constexpr int maxColumnsShown = 120;
constexpr int titleLines = 9; ///< The room for a title, in line heights.

/// "3", "4–59", and for a single repeating column "60…".
QString stepsOf(const Trace& trace, int column)
{
    const qint64 first = trace.firstStep(column);
    const qint64 last = first + trace.columns[size_t(column)].length - 1;
    if (trace.loopStart == column && column + 1 == std::ssize(trace.columns)) {
        return QString::number(first) + u'…';
    }
    return first == last ? QString::number(first) : u"%1–%2"_s.arg(first).arg(last);
}

int columnsShown(const Trace& trace)
{
    return std::min(int(trace.columns.size()), maxColumnsShown);
}

QFont smallFont(const QWidget* widget)
{
    return scaled(widget->font(), 0.85);
}

} // namespace

TimelineView::TimelineView(const QString& accessibleName, QWidget* parent)
    : QWidget(parent)
{
    setAccessibleRole(this, QAccessible::Chart);
    setAccessibleName(accessibleName);
    setFocusPolicy(Qt::TabFocus);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    hide();
}

void TimelineView::setPanels(std::vector<Panel> panels)
{
    if (panels == m_panels) {
        return;
    }
    const bool sameShape = std::ranges::equal(panels, m_panels, [](const Panel& a, const Panel& b) {
        return a.trace.rows.size() == b.trace.rows.size() && a.trace.columns.size() == b.trace.columns.size();
    });
    m_cursor = sameShape ? m_cursor : Cell();
    m_panels = std::move(panels);
    measure();
    describe();
    setVisible(!m_panels.empty());
    updateGeometry();
    update();
}

void TimelineView::setTime(const core::logic::TimeSettings& time)
{
    const QString axis = time.step == core::logic::TimeSettings().step ? tr("step") : tr("steps of %1").arg(time.step);
    if (std::exchange(m_axis, axis) != axis) {
        measure();
        describe();
        updateGeometry();
        update();
    }
}

void TimelineView::describe()
{
    QStringList spoken;
    for (const Panel& panel : m_panels) {
        spoken << panel.title + ": "_L1 + toText(panel.trace);
    }
    if (m_axis != tr("step")) {
        spoken << m_axis;
    }
    if (m_stepping && !m_panels.empty() && !m_panels.front().trace.rows.empty()) {
        const Panel& panel = m_panels[size_t(m_cursor.panel)];
        const bool on = panel.trace.columns[size_t(m_cursor.column)].cells[size_t(m_cursor.row)];
        spoken = {(on ? tr("%1 is true at step %2") : tr("%1 is false at step %2"))
                      .arg(panel.trace.rows[size_t(m_cursor.row)].label, stepsOf(panel.trace, m_cursor.column)),
                  panel.title};
    }
    setAccessibleDescription(spoken.join(u'\n'));
}

int TimelineView::lineHeight() const
{
    return fontMetrics().height() + 3;
}

int TimelineView::bandHeight() const
{
    return (int(m_panels.front().trace.rows.size()) + 2) * lineHeight() + 4;
}

void TimelineView::measure()
{
    const QFontMetrics names(scaled(formulaFont(), 0.9));
    const QFontMetrics steps(smallFont(this));
    m_widestLabel = names.horizontalAdvance(m_axis);
    m_cellWidths.clear();
    for (const Panel& panel : m_panels) {
        for (const auto& row : panel.trace.rows) {
            m_widestLabel = std::max(m_widestLabel, names.horizontalAdvance(row.label));
        }
        int& cell = m_cellWidths.emplace_back(lineHeight() + 5);
        for (int column = 0; column < columnsShown(panel.trace); ++column) {
            cell = std::max(cell, steps.horizontalAdvance(stepsOf(panel.trace, column)) + 5);
        }
    }
}

int TimelineView::labelWidth(int width) const
{
    return std::min(m_widestLabel + 10, width * 45 / 100);
}

std::vector<TimelineView::Strip> TimelineView::strips(int width) const
{
    std::vector<Strip> all;
    const int left = labelWidth(width);
    QPoint at(left, 0);
    for (int index = 0; index < std::ssize(m_panels); ++index) {
        const int columns = columnsShown(m_panels[size_t(index)].trace);
        const int cell = m_cellWidths[size_t(index)];
        // Room for a longer title, so that a changed verdict does not move the cells under the pointer.
        const int wanted = std::max(columns * cell, std::min((width - left - panelGap) / 2, titleLines * lineHeight()));
        for (int first = 0; first < columns;) {
            if (at.x() > left && at.x() + wanted > width) {
                at = {left, at.y() + bandHeight()};
            }
            const int end = std::min(columns, first + std::max((width - at.x()) / cell, 1));
            all.push_back({index, std::exchange(first, end), end, at, cell,
                           index + 1 == std::ssize(m_panels) ? width - at.x() : wanted});
            at.rx() += wanted + panelGap;
        }
    }
    return all;
}

int TimelineView::heightForWidth(int width) const
{
    return m_panels.empty() ? 0 : strips(width).back().origin.y() + bandHeight() - 4;
}

QRect TimelineView::cellRect(const Strip& strip, int row, int column) const
{
    return {strip.origin + QPoint((column - strip.firstColumn) * strip.cellWidth, (row + 1) * lineHeight()),
            QSize(strip.cellWidth, lineHeight())};
}

QRect TimelineView::cellRect(const Cell& cell) const
{
    for (const Strip& strip : strips(width())) {
        if (strip.panel == cell.panel && strip.firstColumn <= cell.column && cell.column < strip.endColumn) {
            return cellRect(strip, cell.row, cell.column);
        }
    }
    return {};
}

void TimelineView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const int left = labelWidth(width());
    for (const Strip& strip : strips(width())) {
        const Trace& trace = m_panels[size_t(strip.panel)].trace;
        for (int row = 0; strip.origin.x() == left && row <= std::ssize(trace.rows); ++row) {
            const bool isAxis = row == std::ssize(trace.rows);
            painter.setFont(isAxis ? smallFont(this) : scaled(formulaFont(), 0.9));
            painter.setPen(isAxis ? Theme::of(this).muted : Theme::of(this).text);
            const QString name = isAxis ? m_axis : trace.rows[size_t(row)].label;
            painter.drawText(QRect(0, cellRect(strip, row, 0).top(), left, lineHeight()), Qt::AlignVCenter,
                             painter.fontMetrics().elidedText(name, Qt::ElideMiddle, left - 6));
        }
        draw(painter, strip);
    }
    if (hasFocus()) {
        drawRounded(painter, cellRect(m_cursor), {}, Theme::of(this).text, 3);
    }
}

void TimelineView::draw(QPainter& painter, const Strip& strip) const
{
    const Theme& theme = Theme::of(this);
    const Panel& panel = m_panels[size_t(strip.panel)];
    const Trace& trace = panel.trace;
    Tone tone = panel.truth ? theme.neutral : theme.accent;
    if (panel.truth == Truth::Holds || panel.truth == Truth::Fails) {
        tone = panel.truth == Truth::Holds ? theme.good : theme.bad;
    }
    painter.setFont(scaled(font(), 0.92, QFont::DemiBold));
    painter.setPen(tone.ink);
    const bool cut = strip.endColumn == maxColumnsShown && std::ssize(trace.columns) > maxColumnsShown;
    const QString title
        = strip.firstColumn == 0 ? panel.title : (cut ? tr("continued; the rest is not shown") : tr("continued"));
    painter.drawText(QRect(strip.origin, QSize(strip.titleWidth, lineHeight())), Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(title, Qt::ElideRight, strip.titleWidth));

    const int rows = int(trace.rows.size());
    painter.setFont(smallFont(this));
    for (int column = strip.firstColumn; column < strip.endColumn; ++column) {
        for (int row = 0; row < rows; ++row) {
            const bool on = trace.columns[size_t(column)].cells[size_t(row)];
            drawRounded(painter, cellRect(strip, row, column).adjusted(1, 1, -1, -1), on ? tone.ink : theme.paper,
                        on ? tone.ink : theme.line, 3);
        }
        const QRect axis = cellRect(strip, rows, column);
        painter.setPen(theme.muted);
        painter.drawText(axis, Qt::AlignCenter, stepsOf(trace, column));
        if (trace.loopStart && column >= *trace.loopStart) {
            painter.fillRect(QRect(axis.left(), axis.bottom() - 1, axis.width(), 2), theme.muted);
        }
    }
}

bool TimelineView::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip && !m_panels.empty()) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const auto& rows = m_panels.front().trace.rows;
        const size_t row = size_t(help->y() % bandHeight() / lineHeight()) - 1;
        QString tip = tr(
            "A filled cell is true at that step, and the underlined steps repeat for ever. Click a cell to change it.");
        if (help->x() < labelWidth(width()) && row < rows.size()) {
            tip = QString(rows[row].label + u'\n' + m_meanings.value(rows[row].label)).trimmed();
        }
        QToolTip::showText(help->globalPos(), plainToolTip(tip), this);
        return true;
    }
    if (event->type() == QEvent::FontChange) {
        measure();
    } else if (event->type() == QEvent::FocusOut && std::exchange(m_stepping, false)) {
        describe();
    }
    return QWidget::event(event);
}

void TimelineView::mousePressEvent(QMouseEvent* event)
{
    for (const Strip& strip : strips(width())) {
        const QRect first = cellRect(strip, 0, strip.firstColumn);
        const QPoint offset = event->pos() - first.topLeft();
        const Cell cell{strip.panel, offset.y() / first.height(), strip.firstColumn + offset.x() / first.width()};
        if (offset.x() >= 0 && offset.y() >= 0 && cell.column < strip.endColumn
            && cell.row < std::ssize(m_panels.front().trace.rows)) {
            m_cursor = cell;
            emit flipRequested(cell);
            return;
        }
    }
}

void TimelineView::keyPressEvent(QKeyEvent* event)
{
    const auto columns = [this] { return int(m_panels[size_t(m_cursor.panel)].trace.columns.size()); };
    const int rows = m_panels.empty() ? 0 : int(m_panels.front().trace.rows.size());
    const int panels = int(m_panels.size());
    switch (rows > 0 ? event->key() : 0) {
    case Qt::Key_Up: m_cursor.row = (m_cursor.row + rows - 1) % rows; break;
    case Qt::Key_Down: m_cursor.row = (m_cursor.row + 1) % rows; break;
    case Qt::Key_Left:
        if (--m_cursor.column < 0) {
            m_cursor.panel = (m_cursor.panel + panels - 1) % panels;
            m_cursor.column = columns() - 1;
        }
        break;
    case Qt::Key_Right:
        if (++m_cursor.column == columns()) {
            m_cursor = {(m_cursor.panel + 1) % panels, m_cursor.row, 0};
        }
        break;
    case Qt::Key_Space: emit flipRequested(Cell(m_cursor)); break;
    default: QWidget::keyPressEvent(event); return;
    }
    m_stepping = true;
    describe();
    update();
}

} // namespace widgets
