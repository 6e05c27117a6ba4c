#include "app/documents/sourcepage.h"

#include "widgets/theme.h"

#include <QLabel>
#include <QPainter>
#include <QResizeEvent>
#include <QScrollBar>

namespace app {

SourcePage::SourcePage(QWidget* parent)
    : QScrollArea(parent)
{
    setWidget(new QLabel);
    setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setAccessibleName(tr("The page"));
    verticalScrollBar()->setSingleStep(40);
}

int SourcePage::pageWidth() const
{
    return qRound(std::clamp(viewport()->width(), 200, 1400) * devicePixelRatioF());
}

void SourcePage::setPage(const core::PageExcerpt& excerpt)
{
    const core::pdf::Picture& picture = excerpt.picture;
    QPixmap page = QPixmap::fromImage(QImage(reinterpret_cast<const uchar*>(picture.pixels.constData()),
                                             picture.size.width(), picture.size.height(), QImage::Format_RGB32)
                                          .copy());
    {
        // The page is white in either theme. A bar in the margin says the same as the wash.
        const widgets::Theme& theme = widgets::Theme::light();
        const qreal unit = picture.scale;
        QPainter painter(&page);
        painter.setCompositionMode(QPainter::CompositionMode_Darken);
        for (const QRectF& mark : excerpt.marks) {
            const QRectF box = mark.adjusted(-2 * unit, -1.5 * unit, 2 * unit, 1.5 * unit);
            painter.fillRect(box, QColor(255, 232, 140));
            painter.fillRect(QRectF(10 * unit, box.top() - unit, 3 * unit, box.height() + 2 * unit), theme.accent.ink);
        }
    }
    page.setDevicePixelRatio(devicePixelRatioF());
    static_cast<QLabel*>(widget())->setPixmap(page);
    widget()->resize(page.deviceIndependentSize().toSize());
    verticalScrollBar()->setValue(excerpt.marks.isEmpty() ? 0
                                                          : qRound(excerpt.marks.front().top() / devicePixelRatioF())
                                          - viewport()->height() / 3);
}

void SourcePage::resizeEvent(QResizeEvent* event)
{
    QScrollArea::resizeEvent(event);
    if (event->size().width() != event->oldSize().width()) {
        emit resized();
    }
}

} // namespace app
