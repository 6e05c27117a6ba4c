#pragma once

#include <QMenu>

namespace app {

/// A path as its owner would say it, with "~" for the home folder.
QString homelyPath(const QString& path);

/// The projects that were open last, newest first, as a menu.
class RecentProjects : public QMenu {
    Q_OBJECT

public:
    explicit RecentProjects(QWidget* parent);

    static QStringList paths();
    void add(const QString& path);
    void forget(const QString& path);

signals:
    void wanted(const QString& path);
    void listChanged();

private:
    void store(const QStringList& paths);
    void fill();
};

} // namespace app
