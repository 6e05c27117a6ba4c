#include "widgets/figures/chartview.h"

#include "core/evaluation/chart.h"
#include "widgets/theme.h"

#include <QPainter>
#include <QSvgRenderer>

namespace widgets {

ChartView::ChartView()
{
    setAccessibleName(tr("Chart of accuracy and false positives"));
}

void ChartView::setScores(std::shared_ptr<const core::evaluation::Scorecard> scores)
{
    m_scores = std::move(scores);
    setFixedHeight(QSvgRenderer(picture()).defaultSize().height());
    update();
}

QByteArray ChartView::picture() const
{
    const Theme& theme = Theme::of(this);
    return chartOf(*m_scores,
                   {width(), font().family(), theme.paper.name(), theme.text.name(), theme.line.name(),
                    theme.accent.ink.name(), theme.warning.ink.name()});
}

void ChartView::paintEvent(QPaintEvent* /*event*/)
{
    if (m_scores) {
        QPainter painter(this);
        QSvgRenderer(picture()).render(&painter, rect());
    }
}

} // namespace widgets
