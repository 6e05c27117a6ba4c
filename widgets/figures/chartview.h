#pragma once

#include "core/evaluation/scores.h"

#include <QWidget>

namespace widgets {

/// The chart that is exported, in the theme's colours and at the widget's width and zoom.
class ChartView : public QWidget {
    Q_OBJECT

public:
    ChartView();

    void setScores(std::shared_ptr<const core::evaluation::Scorecard> scores);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// How much larger than in an export it is drawn.
    qreal zoom() const;
    QByteArray picture() const;
    void fitHeight();

    std::shared_ptr<const core::evaluation::Scorecard> m_scores;
};

} // namespace widgets
