#include "app/shell/recentprojects.h"

#include "core/base/text.h"
#include "widgets/controls.h"

#include <QDir>
#include <QSettings>

namespace app {
namespace {

constexpr int mostRecent = 7;
constexpr auto recentKey = "recentProjects"_L1;

} // namespace

QString homelyPath(const QString& path)
{
    const QString home = QDir::homePath() + u'/';
    return QDir::toNativeSeparators(path.startsWith(home) ? "~/"_L1 + path.mid(home.size()) : path);
}

RecentProjects::RecentProjects(QWidget* parent)
    : QMenu(tr("Open a recen&t project"), parent)
{
    fill();
}

QStringList RecentProjects::paths()
{
    return QSettings().value(recentKey).toStringList();
}

void RecentProjects::add(const QString& path)
{
    QStringList all = QStringList(path) + paths();
    all.removeDuplicates();
    store(all.mid(0, mostRecent));
}

void RecentProjects::forget(const QString& path)
{
    QStringList all = paths();
    all.removeAll(path);
    store(all);
}

void RecentProjects::store(const QStringList& paths)
{
    QSettings().setValue(recentKey, paths);
    fill();
    emit listChanged();
}

void RecentProjects::fill()
{
    // One of them may be what was triggered.
    for (QAction* action : actions()) {
        removeAction(action);
        action->deleteLater();
    }
    for (const QString& path : paths()) {
        addAction(widgets::withoutMnemonics(homelyPath(path)), this, [this, path] { emit wanted(path); });
    }
    menuAction()->setEnabled(!isEmpty());
    if (!isEmpty()) {
        addSeparator();
        addAction(tr("&Clear the list of recent projects"), this, [this] { store({}); });
    }
}

} // namespace app
