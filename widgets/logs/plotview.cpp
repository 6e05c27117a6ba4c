#include "widgets/logs/plotview.h"

#include "core/base/text.h"

#include <QKeyEvent>
#include <QPainter>

namespace widgets {

using namespace core::logs;

PlotView::PlotView(QWidget* parent)
    : QWidget(parent)
{
    setAccessibleName(tr("Plot"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
}

void PlotView::setPicture(std::shared_ptr<const Picture> picture)
{
    m_picture = picture && picture->times ? std::move(picture) : nullptr;
    m_frame = {rect()};
    setMinimumHeight(m_picture ? leastHeightOf(*m_picture) : 0);
    setAccessibleDescription({});
    if (m_picture) {
        moveCursor(0);
        m_picture->marks.empty() ? showAll() : showMark(0);
    }
    emit markChanged();
    update();
}

void PlotView::showRange(double from, double span)
{
    const double first = since((*m_picture->times)[0]);
    const double whole = std::max(since(m_picture->end) - first, m_picture->timed ? 1e6 : 1);
    const double margin = std::min(whole, span) / 50;
    // A double tells no finer times apart.
    span
        = std::min(std::max({span, m_picture->timed ? 1e3 : 4, (std::abs(first) + whole) * 1e-12}), whole + 2 * margin);
    m_frame.from = std::max(first - margin, std::min(from, first + whole + margin - span));
    m_frame.to = m_frame.from + span;
    update();
}

void PlotView::showAll()
{
    if (m_picture) {
        showRange(0, std::numeric_limits<double>::max());
    }
}

void PlotView::showMark(size_t index)
{
    constexpr size_t samplesAround = 12;
    const Mark& mark = m_picture->marks[m_frame.mark = index];
    const Clock& times = *m_picture->times;
    moveCursor(m_picture->failing.next(true, times.countUpTo(mark.trigger - 1)));
    const Ticks around = times[std::min(m_frame.cursor + samplesAround, times.size() - 1)]
        - times[m_frame.cursor - std::min(m_frame.cursor, samplesAround)];
    const auto length = double(mark.deadline - mark.trigger);
    const double span = length + (length > 0 ? std::clamp(double(around), 3 * length, 15 * length) : double(around));
    showRange(since(mark.trigger) + (length - span) / 2, span);
}

void PlotView::stepMark(int direction)
{
    if (m_picture && !m_picture->marks.empty()) {
        const auto count = std::ssize(m_picture->marks);
        showMark(size_t((qsizetype(m_frame.mark) + direction + count) % count));
        emit markChanged();
    }
}

void PlotView::moveCursor(size_t sample)
{
    m_frame.cursor = std::min(sample, m_picture->times->size() - 1);
    QStringList values = {timeText(*m_picture, (*m_picture->times)[m_frame.cursor])};
    for (const Lane& lane : m_picture->lanes) {
        values << lane.label + ": "_L1 + lane.textAt(m_frame.cursor);
    }
    setAccessibleDescription(values.join(", "_L1));
    update();
}

void PlotView::zoomAbout(double time, double factor)
{
    const double part = (time - m_frame.from) / (m_frame.to - m_frame.from);
    showRange(m_frame.from, (m_frame.to - m_frame.from) * factor);
    const double span = m_frame.to - m_frame.from;
    showRange(time - part * span, span);
}

void PlotView::zoom(double factor)
{
    if (m_picture) {
        const double cursor = since((*m_picture->times)[m_frame.cursor]);
        const bool inSight = m_frame.cursor > 0 && cursor >= m_frame.from && cursor <= m_frame.to;
        zoomAbout(inSight ? cursor : (m_frame.from + m_frame.to) / 2, factor);
    }
}

void PlotView::pan(double part)
{
    if (m_picture) {
        const double span = m_frame.to - m_frame.from;
        showRange(m_frame.from + part * span, span);
    }
}

void PlotView::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = Theme::of(this);
    QPainter painter(this);
    m_picture ? paintPlot(painter, *m_picture, m_frame, theme) : painter.fillRect(rect(), theme.paper);
    if (hasFocus()) {
        painter.setPen(QPen(theme.accent.ink, 3));
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    }
}

void PlotView::resizeEvent(QResizeEvent* /*event*/)
{
    m_frame.bounds = rect();
}

void PlotView::keyPressEvent(QKeyEvent* event)
{
    const int direction = event->key() == Qt::Key_Left ? -1 : event->key() == Qt::Key_Right ? 1 : 0;
    if (!m_picture || direction == 0) {
        QWidget::keyPressEvent(event);
    } else if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        moveCursor(size_t(std::max<qsizetype>(0, qsizetype(m_frame.cursor) + direction)));
        if (const double time = since((*m_picture->times)[m_frame.cursor]); time < m_frame.from || time > m_frame.to) {
            showRange(time - (m_frame.to - m_frame.from) / 2, m_frame.to - m_frame.from);
        }
    } else {
        pan(direction * 0.1);
    }
}

void PlotView::wheelEvent(QWheelEvent* event)
{
    // Over the names, the wheel scrolls the lanes.
    event->setAccepted(m_picture && event->position().x() >= PlotFrame::gutter);
    if (event->isAccepted()) {
        zoomAbout(m_frame.timeAt(event->position().x()), std::pow(0.998, event->angleDelta().y()));
        pan(-event->angleDelta().x() / 1200.0);
    }
}

void PlotView::mousePressEvent(QMouseEvent* event)
{
    m_grabbed = m_frame.timeAt(event->position().x());
}

void PlotView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_picture) {
        return;
    }
    const double time = m_frame.timeAt(event->position().x());
    if (event->buttons().testFlag(Qt::LeftButton)) {
        pan((m_grabbed - time) / (m_frame.to - m_frame.from));
    } else if (time >= m_frame.from && time <= m_frame.to) {
        moveCursor(std::max<size_t>(m_picture->times->countUpTo(m_picture->origin + Ticks(time)), 1) - 1);
    }
}

} // namespace widgets
