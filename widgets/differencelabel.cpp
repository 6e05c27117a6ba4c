#include "widgets/differencelabel.h"

#include "widgets/controls.h"
#include "widgets/theme.h"
#include "widgets/wording.h"

#include <QEvent>

namespace widgets {

DifferenceLabel::DifferenceLabel()
{
    setTextFormat(Qt::RichText);
    setWordWrap(true);
}

void DifferenceLabel::compare(const QString& before, const QString& after)
{
    m_before = before;
    m_after = after;
    showText(this, before.isEmpty() ? QString() : markedDifference(before, after, Theme::of(this)));
}

void DifferenceLabel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange && !m_before.isEmpty()) {
        setText(markedDifference(m_before, m_after, Theme::of(this)));
    }
    QLabel::changeEvent(event);
}

} // namespace widgets
