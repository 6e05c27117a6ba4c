#pragma once

#include "app/activity.h"
#include "core/interchange/adding.h"

namespace core {
struct Backup;
}

namespace app {

/// Gets from what the user picked or dropped to a project and its reviewer, or to documents, without blocking.
class Opener : public QObject {
    Q_OBJECT

public:
    using ProjectHandler = std::function<void(core::Workspace)>;
    using DocumentsHandler = std::function<void(core::LoadedDocuments)>;

    Opener(QWidget* window, Activity& activity);

    /// Spares the question of who is reviewing, once.
    void presetReviewer(const QString& name) { m_preset = name; }
    /// If somebody is `leaving` the desk, it suggests the project's next reviewer.
    void askReviewer(const core::Project& project, const std::function<void(const QString&)>& then,
                     const QString& leaving = {});

    /// Offers to open it for reading if it cannot be changed, and a backup if it is damaged or gone.
    void openProject(const QString& path, core::Access access, const ProjectHandler& then);
    void openExample(const ProjectHandler& then);
    /// Lists the backups of a project that is open for writing. To restore one it calls `close`, which must let go of
    /// the project, and then opens it again.
    void showBackups(const core::Workspace& workspace, const std::function<void()>& close, const ProjectHandler& then);
    void loadDocuments(const QStringList& paths, const DocumentsHandler& then);

    /// A path that no file has, in the user's folder of projects.
    static QString newProjectPath(const QString& name);

private:
    /// Works out what the reviewer may see, which takes several frames in a large project.
    void enter(const std::shared_ptr<core::Project>& project, const QString& reviewer, const ProjectHandler& then);
    void refuse(const core::Error& error, const QString& path, const ProjectHandler& then);
    void restore(const QString& path, const core::Backup& backup, const QString& reviewer, const ProjectHandler& then);
    /// `path` is given if the reviewer asked to change a project that exists.
    void open(const std::function<core::Result<core::Project>()>& work, const QString& path,
              const ProjectHandler& then);

    QWidget* m_window;
    Activity& m_activity;
    QString m_preset;
};

} // namespace app
