#pragma once

#include <QStackedWidget>

namespace widgets {

/// The views of a page, one at a time. Each has a key, which its tab shows.
class ViewTabs : public QStackedWidget {
    Q_OBJECT

public:
    ViewTabs();

    /// The tabs, for the caller to place. The keys work while it is in sight.
    QWidget* bar() const { return m_bar; }
    /// `command` names the action among all others, and `title` its tab. Hiding the action hides the tab.
    QAction* addView(QWidget* view, const QString& title, const QString& command, const QKeySequence& key);

private:
    QWidget* m_bar;
};

} // namespace widgets
