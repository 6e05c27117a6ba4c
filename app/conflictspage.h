#pragma once

#include "app/session.h"
#include "core/review/consistency.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;
class QTreeWidget;

namespace widgets {
class FormulaEditor;
}

namespace app {

/// Checks the reviewer's accepted rules against each other, in the background, whenever it is in sight.
class ConflictsPage : public QWidget {
    Q_OBJECT

public:
    explicit ConflictsPage(Session& session);

    bool isChecking() const { return m_job.isRunning(); }
    /// Stores the assumptions as typed, or says why not.
    void storeAssumptions(Session::OnFailure onFailure = Session::OnFailure::Interrupt);

signals:
    void cardWanted(const core::Id& document, int sentence);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void check();
    void showReport(const core::ConsistencyReport& report);

    Session& m_session;
    widgets::FormulaEditor* m_assumptions;
    QLabel* m_problem;
    QLabel* m_status;
    QProgressBar* m_progress;
    QAction* m_stop;
    QTreeWidget* m_list;
    bool m_typed = false;
    QTimer m_pause;
    Job m_job;
};

} // namespace app
