#include "widgets/documentdelegate.h"

#include "widgets/theme.h"

#include <QPainter>

namespace widgets {

void DocumentDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const Theme& theme = Theme::of(option.widget);
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    const QRect tile = option.rect.adjusted(6, 1, -6, -1);
    const int line = option.fontMetrics.height() + 2;
    QRect box(tile.left() + 8, tile.top() + 6, tile.width() - 16, line);

    painter->save();
    if (selected) {
        drawRounded(*painter, tile, theme.paper, theme.line);
    }
    painter->setFont(scaled(option.font, 1, selected ? QFont::DemiBold : QFont::Normal));
    painter->setPen(theme.text);
    painter->drawText(box, Qt::AlignVCenter,
                      painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideMiddle, box.width()));
    box.translate(0, line);
    painter->setFont(scaled(option.font, 0.9));
    painter->setPen(theme.muted);
    painter->drawText(
        box, Qt::AlignVCenter,
        painter->fontMetrics().elidedText(index.data(StatusRole).toString(), Qt::ElideRight, box.width()));
    QRectF bar(box.left(), box.bottom() + 3, box.width(), 4);
    drawRounded(*painter, bar, theme.line, {}, 1.5);
    if (const qreal done = index.data(ProgressRole).toReal(); done > 0) {
        bar.setWidth(std::max(bar.width() * done, 4.0));
        drawRounded(*painter, bar, theme.good.ink, {}, 1.5);
    }
    painter->restore();
}

QSize DocumentDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const
{
    return {120, 2 * option.fontMetrics.height() + 26};
}

} // namespace widgets
