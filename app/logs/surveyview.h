#pragma once

#include "app/context.h"
#include "core/logs/survey.h"

class QTreeWidget;

namespace app {

/// The logs that have been read for this session's project. The Logs page and the card share them.
std::shared_ptr<core::logs::Library> libraryOf(Session& session);

/// One of the views of the Logs page.
class SurveyView : public QWidget {
    Q_OBJECT

public:
    explicit SurveyView(const Context& context)
        : m_context(context)
    {
    }

    /// It is laid out when the view is next in sight.
    void setSurvey(std::shared_ptr<const core::logs::Survey> survey);

protected:
    const Context& context() const { return m_context; }
    const std::shared_ptr<const core::logs::Survey>& survey() const { return m_survey; }
    virtual void showSurvey() = 0;
    void showEvent(QShowEvent* event) override;

    /// An action that changes the project.
    QAction* addEdit(const QString& text, const QKeySequence& key, const std::function<void()>& handler);

    /// A list that takes the view's focus. Each heading comes with its width.
    QTreeWidget* makeList(const QString& name, const std::vector<std::pair<QString, int>>& headings);
    /// Replaces the rows, and stays at the same place. Each cell has its text as its tool tip.
    static void fill(QTreeWidget* list, const std::vector<QStringList>& rows);
    /// -1 in an empty list.
    static int rowIn(const QTreeWidget* list);

private:
    const Context& m_context;
    std::shared_ptr<const core::logs::Survey> m_survey;
    bool m_isStale = false;
};

} // namespace app
