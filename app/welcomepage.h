#pragma once

#include "app/actions.h"

#include <QWidget>

namespace widgets {
class RowList;
}

namespace app {

/// What the window shows with no project: how to begin, and the recent projects.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    explicit WelcomePage(const Actions& actions);

    static void addRecent(const QString& path);

signals:
    void projectWanted(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    widgets::RowList* m_list;
    QWidget* m_heading;
    QStringList m_recent;
};

} // namespace app
