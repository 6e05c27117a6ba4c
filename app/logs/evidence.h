#pragma once

#include "app/job.h"
#include "core/logs/survey.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QStackedWidget;

namespace widgets {
class PlotView;
}

namespace app {

/// One formula in one log: its sentence and verdict, beside the plot. Its keys work while it is in sight.
class Evidence : public QWidget {
    Q_OBJECT

public:
    /// `buttons` stand below the sentence.
    explicit Evidence(const QList<QWidget*>& buttons = {});

    void showCell(const core::logs::CardRule& rule, const core::logs::SurveyedLog& log,
                  const core::logs::Outcome& outcome);

private:
    QWidget* makeControls();
    void listCases(const core::logs::Outcome& outcome);
    void draw();

    QLabel* m_place;
    QLabel* m_sentence;
    QLabel* m_formula;
    QLabel* m_verdict;
    QLabel* m_explanation;
    QLabel* m_notes;
    QLabel* m_markCount;
    QLabel* m_advice;
    QComboBox* m_cases;
    widgets::PlotView* m_plot;
    QStackedWidget* m_stack;
    core::logs::Rule m_rule;
    core::logs::SurveyedLog m_log;
    Job m_job;
};

} // namespace app
