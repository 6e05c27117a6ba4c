#pragma once

#include "app/activity.h"
#include "core/interchange/adding.h"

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
    void askReviewer(const core::Project& project, const std::function<void(const QString&)>& then);

    /// Offers to open it for reading if it cannot be changed.
    void openProject(const QString& path, core::Access access, const ProjectHandler& then);
    void openExample(const ProjectHandler& then);
    void loadDocuments(const QStringList& paths, const DocumentsHandler& then);

    /// A path that no file has, in the user's folder of projects.
    static QString newProjectPath(const QString& name);

private:
    void open(const std::function<core::Result<core::Project>()>& work, const QString& readablePath,
              const ProjectHandler& then);

    QWidget* m_window;
    Activity& m_activity;
    QString m_preset;
};

} // namespace app
