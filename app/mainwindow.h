#pragma once

#include "app/opener.h"
#include "app/projectview.h"

#include <QMainWindow>
#include <QPointer>

namespace app {

class Appearance;
class RecentProjects;
class WelcomePage;

/// Shows the welcome page or one project, and connects the commands that change which.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Appearance& appearance);
    ~MainWindow() override;

    /// A project, documents and folders, or both. Documents go into the open project, or else into a new one.
    void open(const QStringList& paths);
    void presetReviewer(const QString& name) { m_opener.presetReviewer(name); }

    bool isOpening() const { return m_activity->isRunning(); }

    /// Both are null while no project is open.
    Session* session() const { return m_session.get(); }
    ProjectView* projectView() const { return m_view.get(); }

protected:
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void connectCommands();
    void connectHelp();
    /// Into the project among `paths`, or else the one that is open.
    void merge(const QStringList& reviews, const QStringList& paths);
    void addDocuments(const QStringList& paths);
    /// With no project open, it makes one of that name.
    void addLoaded(const QString& projectName, core::LoadedDocuments loaded);
    /// Asks first if typing cannot be stored or work would be cut off.
    void whenFreeToLeave(const std::function<void()>& then);
    void showProject(core::Workspace workspace);
    void showPages();
    void closeProject();

    Actions m_actions;
    KeyRing m_keys;
    Activity* m_activity;
    Opener m_opener;
    QStackedWidget* m_stack;
    RecentProjects* m_recent;
    WelcomePage* m_welcome;
    std::unique_ptr<Session> m_session;
    std::unique_ptr<ProjectView> m_view;
    QPointer<QWidget> m_failure;
};

} // namespace app
