#pragma once

#include "app/context.h"

#include <QTimer>

class QLabel;

namespace core::logs {
enum class Verdict;
struct Survey;
} // namespace core::logs

namespace app {

/// A line for the review card, such as "Violated in 3 of 12 logs", that leads to the plot. In a project with no logs it
/// is hidden and does no work.
class LogBadge : public QWidget {
    Q_OBJECT

public:
    explicit LogBadge(const Context& context);

    /// Checks what is on the current card, on a worker. Call it whenever that changes.
    void check(const core::Specification& specification);
    bool isChecking() const { return m_job.isRunning(); }

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    void showSurvey(std::shared_ptr<const core::logs::Survey> survey);
    void openPlot();

    const Context& m_context;
    QLabel* m_text;
    QAction* m_open;
    core::Id m_document;
    core::Specification m_specification;
    QList<const core::Event*> m_basis; ///< The logs and bindings that were last checked with.
    bool m_isStale = false;
    std::shared_ptr<const core::logs::Survey> m_survey; ///< Null while a slow check is under way.
    core::logs::Verdict m_verdict{};
    QTimer m_patience;
    Job m_job;
};

} // namespace app
