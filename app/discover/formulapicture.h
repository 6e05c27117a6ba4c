#pragma once

#include "app/job.h"
#include "core/discovery/traces/formulatask.h"

#include <QWidget>

class QLabel;

namespace widgets {
class PlotView;
class TimelineView;
} // namespace widgets

namespace app {

/// A candidate formula in words, above the shortest example that it gets wrong. Of a verified one it shows examples
/// that it tells apart.
class FormulaPicture : public QWidget {
    Q_OBJECT

public:
    FormulaPicture();

    /// Null empties it.
    void showRound(const std::shared_ptr<const core::traces::FormulaTask>& task, const core::discovery::Round* round,
                   const core::logic::TimeSettings& time);

private:
    QLabel* m_reading;
    widgets::TimelineView* m_timelines;
    QLabel* m_caption;
    widgets::PlotView* m_plot;
    Job m_job;
};

} // namespace app
