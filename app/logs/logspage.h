#pragma once

#include "app/context.h"

class QCheckBox;
class QLabel;
class QStackedWidget;

namespace core::logs {
struct StoredLog;
struct Survey;
} // namespace core::logs

namespace widgets {
class Banner;
class ViewTabs;
} // namespace widgets

namespace app {

/// Checks the viewer's formulas against the project's logs, whenever it is in sight and either has changed.
class LogsPage : public QWidget {
    Q_OBJECT

public:
    explicit LogsPage(const Context& context);

    bool isChecking() const { return m_job.isRunning(); }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void build();
    void addViews();
    void refresh();
    void showSurvey(const std::shared_ptr<const core::logs::Survey>& survey);
    /// In the way that `settings` say.
    void addLogs(const QStringList& paths, const core::logs::StoredLog& settings);
    void exportResults();

    const Context& m_context;
    QStackedWidget* m_stack = nullptr;
    widgets::ViewTabs* m_views = nullptr;
    QLabel* m_status = nullptr;
    widgets::Banner* m_missing = nullptr;
    QAction* m_add = nullptr;
    QCheckBox* m_onlyApproved = nullptr;
    std::shared_ptr<const core::logs::Survey> m_survey;
    bool m_isStale = true;
    Job m_job;
};

} // namespace app
