#include "widgets/statechip.h"

#include "widgets/theme.h"

#include <QPainter>

namespace widgets {

void StateChip::setState(core::CardState state)
{
    m_state = state;
    setAccessibleName(stateLabel(state));
    setFixedSize(sizeHint());
    update();
}

QSize StateChip::sizeHint() const
{
    const QFontMetrics metrics(scaled(font(), 1, QFont::DemiBold));
    return {metrics.horizontalAdvance(stateLabel(m_state)) + 38, metrics.height() + 8};
}

void StateChip::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = Theme::of(this);
    QPainter painter(this);
    drawRounded(painter, rect(), theme.tone(m_state).wash, {}, height() / 2.0);
    drawStateMark(painter, {6, (height() - 14) / 2.0, 14, 14}, m_state, theme);
    painter.setFont(scaled(font(), 1, QFont::DemiBold));
    painter.setPen(theme.tone(m_state).ink);
    painter.drawText(rect().adjusted(26, 0, 0, 0), Qt::AlignVCenter, stateLabel(m_state));
}

} // namespace widgets
