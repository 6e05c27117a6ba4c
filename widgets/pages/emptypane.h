#pragma once

#include <QWidget>

namespace widgets {

/// An emptyView() whose reason changes.
class EmptyPane : public QWidget {
    Q_OBJECT

public:
    EmptyPane();

    void say(const QString& title, const QString& text, const QList<QAction*>& actions = {});

private:
    QWidget* m_view = nullptr;
};

} // namespace widgets
