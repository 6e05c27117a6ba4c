#pragma once

#include "app/actions.h"

#include <QWidget>

class QLabel;

namespace widgets {
class RowList;
}

namespace app {

class RecentProjects;

/// What the window shows while no project is open.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    WelcomePage(const Actions& actions, RecentProjects& recent);

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showRecent(int current);

    RecentProjects& m_recent;
    QAction* m_example;
    widgets::RowList* m_list;
    QLabel* m_heading;
    QStringList m_paths;
    int m_current = 0;
};

} // namespace app
