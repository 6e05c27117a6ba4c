#pragma once

#include "app/logs/surveyview.h"

class QStackedWidget;
class QTableView;

namespace widgets {
class VerdictModel;
}

namespace app {

class Evidence;

/// The table of formulas by logs, above the plot of its current cell.
class VerdictsView : public SurveyView {
    Q_OBJECT

public:
    explicit VerdictsView(const Context& context);

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { fitTable(); }

private:
    void showSurvey() override;
    void fitTable();
    void showCell();
    void bindMissing();

    widgets::VerdictModel* m_model;
    QTableView* m_table;
    QAction* m_open = nullptr;
    QAction* m_bind = nullptr;
    Evidence* m_evidence = nullptr;
    QStackedWidget* m_stack;
};

} // namespace app
