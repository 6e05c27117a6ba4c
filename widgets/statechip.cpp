#include "widgets/statechip.h"

#include "widgets/speech.h"
#include "widgets/theme.h"

#include <QPainter>

namespace widgets {

StateChip::StateChip(QWidget* parent)
    : QWidget(parent)
{
    setAccessibleRole(this, QAccessible::StaticText);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void StateChip::setState(core::CardState state)
{
    setAccessibleName(stateLabel(state));
    if (std::exchange(m_state, state) != state) {
        updateGeometry();
        update();
    }
}

QSize StateChip::sizeHint() const
{
    const QFontMetrics metrics(scaled(font(), 1, QFont::DemiBold));
    const int high = metrics.height() * 3 / 2;
    return {metrics.horizontalAdvance(stateLabel(m_state)) + high * 8 / 5, high};
}

void StateChip::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = Theme::of(this);
    const qreal inset = std::round(height() / 5.0);
    const qreal mark = height() - 2 * inset;
    QPainter painter(this);
    drawRounded(painter, rect(), theme.tone(m_state).wash, {}, height() / 2.0);
    drawStateMark(painter, {inset + 1, inset, mark, mark}, m_state, theme);
    painter.setFont(scaled(font(), 1, QFont::DemiBold));
    painter.setPen(theme.tone(m_state).ink);
    painter.drawText(rect().adjusted(height() + 2, 0, 0, 0), Qt::AlignVCenter, stateLabel(m_state));
}

} // namespace widgets
