#pragma once

#include "app/gate.h"
#include "app/session.h"
#include "core/review/consistency.h"

#include <QTimer>
#include <QWidget>

#include <span>

class QLabel;
class QProgressBar;
class QStackedWidget;
class QTreeWidgetItem;

namespace widgets {
class EmptyPane;
class FormulaEditor;
class ItemList;
} // namespace widgets

namespace app {

/// Checks the reviewer's accepted rules against each other, in the background, whenever it is in sight and they have
/// changed. Findings are listed as they come. Out of sight, the check waits.
class ConflictsPage : public QWidget {
    Q_OBJECT

public:
    explicit ConflictsPage(Session& session);

    bool isChecking() const { return m_job.isRunning() && isVisible(); }
    /// Stores the assumptions as typed, or says why not.
    void storeAssumptions(Session::OnFailure onFailure = Session::OnFailure::Interrupt);

signals:
    void cardWanted(const core::Id& document, int sentence);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeAssumptions();
    void check();
    QTreeWidgetItem* itemOf(const core::Inconsistency& found) const;
    void append(std::span<const core::Inconsistency> found);
    void showProgress(const core::ConsistencyReport& news);
    void showReport(const core::ConsistencyReport& report);
    void openCurrent();

    Session& m_session;
    widgets::FormulaEditor* m_assumptions;
    QLabel* m_problem;
    QLabel* m_status;
    QProgressBar* m_progress;
    QAction* m_stop;
    QAction* m_open;
    widgets::ItemList* m_list;
    widgets::EmptyPane* m_empty;
    QStackedWidget* m_stack;
    size_t m_listed = 0; ///< How many headings the latest check has added to the list.
    bool m_isStale = true;
    bool m_typed = false;
    QTimer m_pause;
    Gate m_gate; ///< Closed while the page is out of sight.
    Job m_job;
};

} // namespace app
