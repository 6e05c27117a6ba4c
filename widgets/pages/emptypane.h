#pragma once

#include <QWidget>

class QProgressBar;

namespace widgets {

/// An emptyView() whose reason changes.
class EmptyPane : public QWidget {
    Q_OBJECT

public:
    EmptyPane();

    void say(const QString& title, const QString& text, const QList<QAction*>& actions = {});
    /// In the place of say(), while the view waits for work. A total of 0 stands for an unknown one.
    void showProgress(const QString& title, int done, int total);

private:
    QWidget* m_view = nullptr;
    QProgressBar* m_bar = nullptr; ///< In the view, if that shows progress.
};

} // namespace widgets
