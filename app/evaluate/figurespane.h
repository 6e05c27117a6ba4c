#pragma once

#include "app/context.h"
#include "core/evaluation/subset.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QListWidget;
class QProgressBar;
class QStackedWidget;

namespace widgets {
class ChartView;
class EmptyPane;
class FigureTableView;
class ViewTabs;
} // namespace widgets

namespace app {

/// What to score, beside the tables and the chart.
class FiguresPane : public QWidget {
    Q_OBJECT

public:
    explicit FiguresPane(const Context& context);

    /// Lists the project's present runs and releases, keeping what was chosen.
    void listChoices();
    /// An error says what to do if there is none.
    core::Result<QStringList> runs() const;
    core::evaluation::Standard standard() const;
    core::evaluation::Panel panel() const;

    /// A `total` of 0 is not known yet.
    void showProgress(int done, int total);
    void showScores(std::shared_ptr<const core::evaluation::Scorecard> scores);
    /// Says why there are no figures, and offers the way on.
    void showProblem(const core::Error& problem);

signals:
    void subjectChanged();
    void panelChanged();
    void stopWanted();
    void opened(const core::evaluation::Subset& subset);

private:
    QWidget* makeChoices();
    QWidget* makeResults();
    void focusOn(QWidget* widget);
    void askExport();

    const Context& m_context;
    QComboBox* m_standard;
    QListWidget* m_runs;
    QCheckBox* m_alone;
    QLabel* m_status;
    QProgressBar* m_progress;
    QAction* m_stop;
    QAction* m_judge;
    QAction* m_export;
    QAction* m_again;
    QAction* m_ownWork;
    QStackedWidget* m_results;
    widgets::EmptyPane* m_empty;
    widgets::ViewTabs* m_tabs;
    widgets::FigureTableView* m_sentences;
    widgets::FigureTableView* m_formulas;
    widgets::FigureTableView* m_documents;
    widgets::ChartView* m_chart;
    QLabel* m_notes;
    std::vector<core::evaluation::Standard> m_standards;
    std::shared_ptr<const core::evaluation::Scorecard> m_scores;
};

} // namespace app
