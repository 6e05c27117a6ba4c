#include "widgets/logs/plotview.h"

#include "core/base/listing.h"
#include "core/base/text.h"
#include "widgets/pages/parts.h"
#include "widgets/speech.h"

#include <QAction>
#include <QMouseEvent>
#include <QPainter>

namespace widgets {

using namespace core::logs;

PlotView::PlotView(QWidget* parent)
    : QWidget(parent)
    , m_commands(addCommands())
{
    setAccessibleName(tr("Plot of the formula's signals"));
    setAccessibleRole(this, QAccessible::Chart);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    followFont(this, [this] { fitHeight(); });
    setPicture(nullptr);
}

PlotView::Commands PlotView::addCommands()
{
    const auto add = [this](const QString& text, const QList<QKeySequence>& keys, const std::function<void()>& call) {
        QAction* action = addAction(text, this, call);
        action->setShortcuts(keys);
        action->setShortcutContext(Qt::WidgetShortcut);
        return action;
    };
    add(tr("Pan the plot to the left"), {Qt::Key_Left}, [this] { pan(-0.1); });
    add(tr("Pan the plot to the right"), {Qt::Key_Right}, [this] { pan(0.1); });
    add(tr("Read out the previous sample"), {Qt::SHIFT | Qt::Key_Left}, [this] { stepCursor(-1); });
    add(tr("Read out the next sample"), {Qt::SHIFT | Qt::Key_Right}, [this] { stepCursor(1); });
    return {add(tr("Next violation"), {Qt::Key_N}, [this] { stepMark(1); }),
            add(tr("Previous violation"), {Qt::Key_P}, [this] { stepMark(-1); }),
            add(tr("Zoom into the plot"), {Qt::Key_Plus, Qt::Key_Equal}, [this] { zoom(0.5); }),
            add(tr("Zoom out of the plot"), {Qt::Key_Minus}, [this] { zoom(2); }),
            add(tr("Plot the whole log"), {Qt::Key_0}, [this] { showAll(); })};
}

void PlotView::fitHeight()
{
    m_frame.em = ems(this, 1);
    setMinimumHeight(m_picture ? leastHeightOf(*m_picture, m_frame) : 0);
}

void PlotView::setPicture(std::shared_ptr<const Picture> picture)
{
    m_picture = picture && picture->times ? std::move(picture) : nullptr;
    m_frame = {rect()};
    fitHeight();
    setAccessibleDescription({});
    // A command works only on a picture.
    for (QAction* action : actions()) {
        const bool needsMarks = action == m_commands.nextMark || action == m_commands.previousMark;
        action->setEnabled(m_picture && (!needsMarks || !m_picture->marks.empty()));
    }
    if (m_picture) {
        moveCursor(0);
        m_picture->marks.empty() ? showAll() : showMark(0);
    }
    emit markChanged();
    update();
}

QString PlotView::markText() const
{
    if (!m_picture || m_picture->marks.empty()) {
        return m_picture ? tr("No violation") : tr("Drawing…");
    }
    const QString form = m_picture->verdict == Verdict::Violated ? tr("Violation %1 of %2")
        : m_picture->verdict == Verdict::Pending                 ? tr("Open obligation %1 of %2")
                                                                 : tr("Undecided stretch %1 of %2");
    return form.arg(m_frame.mark + 1).arg(m_picture->markCount);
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
    showRange(0, std::numeric_limits<double>::max());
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
    const auto count = std::ssize(m_picture->marks);
    showMark(size_t((qsizetype(m_frame.mark) + direction + count) % count));
    emit markChanged();
}

void PlotView::stepCursor(int direction)
{
    moveCursor(size_t(std::max<qsizetype>(0, qsizetype(m_frame.cursor) + direction)));
    if (const double time = since((*m_picture->times)[m_frame.cursor]); time < m_frame.from || time > m_frame.to) {
        showRange(time - (m_frame.to - m_frame.from) / 2, m_frame.to - m_frame.from);
    }
}

void PlotView::moveCursor(size_t sample)
{
    m_frame.cursor = std::min(sample, m_picture->times->size() - 1);
    QStringList values = {timeText(*m_picture, (*m_picture->times)[m_frame.cursor])};
    for (const Lane& lane : m_picture->lanes) {
        values << lane.label + ": "_L1 + lane.textAt(m_frame.cursor);
    }
    setAccessibleDescription(spokenText({markText(), core::commaList(values)}));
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
    const double cursor = since((*m_picture->times)[m_frame.cursor]);
    const bool inSight = m_frame.cursor > 0 && cursor >= m_frame.from && cursor <= m_frame.to;
    zoomAbout(inSight ? cursor : (m_frame.from + m_frame.to) / 2, factor);
}

void PlotView::pan(double part)
{
    const double span = m_frame.to - m_frame.from;
    showRange(m_frame.from + part * span, span);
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

void PlotView::wheelEvent(QWheelEvent* event)
{
    // Over the names, the wheel scrolls the lanes.
    event->setAccepted(m_picture && event->position().x() >= m_frame.gutter());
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
