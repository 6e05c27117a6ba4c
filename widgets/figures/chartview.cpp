#include "widgets/figures/chartview.h"

#include "core/base/listing.h"
#include "core/base/text.h"
#include "core/evaluation/chart.h"
#include "core/evaluation/figuretable.h"
#include "widgets/pages/parts.h"
#include "widgets/speech.h"
#include "widgets/theme.h"

#include <QPainter>
#include <QSvgRenderer>

namespace widgets {

ChartView::ChartView()
{
    setAccessibleName(tr("Chart of accuracy and false positives"));
    setAccessibleRole(this, QAccessible::Chart);
    setFocusPolicy(Qt::TabFocus);
    followFont(this, [this] { fitHeight(); });
}

void ChartView::setScores(std::shared_ptr<const core::evaluation::Scorecard> scores)
{
    m_scores = std::move(scores);
    const auto table = formulaTable(*m_scores);
    QStringList lines;
    for (const auto& row : table.rows) {
        QStringList figures;
        for (size_t column = 1; column < row.size(); ++column) {
            figures << table.columns[column].name + u' ' + row[column].text;
        }
        lines << row.front().text + ": "_L1 + core::commaList(figures);
    }
    setAccessibleDescription(spokenText(lines));
    fitHeight();
    update();
}

qreal ChartView::zoom() const
{
    constexpr qreal lineInExports = 16;
    return fontMetrics().height() / lineInExports;
}

void ChartView::fitHeight()
{
    if (m_scores) {
        setFixedHeight(qRound(QSvgRenderer(picture()).defaultSize().height() * zoom()));
    }
}

QByteArray ChartView::picture() const
{
    const Theme& theme = Theme::of(this);
    return chartOf(*m_scores,
                   {qRound(width() / zoom()), font().family(), theme.paper.name(), theme.text.name(), theme.line.name(),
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
