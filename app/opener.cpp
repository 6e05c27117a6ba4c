#include "app/opener.h"

#include "app/dialogs/formdialog.h"
#include "app/dialogs/settingsdialogs.h"
#include "core/base/text.h"
#include "core/logs/example.h"

#include <QSettings>
#include <QStandardPaths>

namespace app {

using namespace core;

Opener::Opener(QWidget* window, Activity& activity)
    : m_window(window)
    , m_activity(activity)
{
}

void Opener::askReviewer(const Project& project, const std::function<void(const QString&)>& then)
{
    if (!m_preset.isEmpty()) {
        then(std::exchange(m_preset, {}));
        return;
    }
    // It is asked every time, since two people may share a desk as well as a file.
    const QString& recipient = project.identity().recipient;
    app::askReviewer(m_window, project.reviewers(),
                     recipient.isEmpty() ? QSettings().value("reviewer").toString() : recipient,
                     [then](const QString& name) {
                         QSettings().setValue("reviewer", name.simplified());
                         then(name);
                     });
}

void Opener::openProject(const QString& path, Access access, const ProjectHandler& then)
{
    open([path, access] { return Project::open(path, access); }, access == Access::Write ? path : QString(), then);
}

void Opener::openExample(const ProjectHandler& then)
{
    const auto work = [path = newProjectPath(tr("Example"))] {
        const auto made = createExample(path);
        const auto logged = made ? logs::addExampleLogs(path) : made;
        return logged ? Project::open(path, Access::Write) : logged.error();
    };
    open(work, {}, then);
}

void Opener::open(const std::function<Result<Project>()>& work, const QString& readablePath, const ProjectHandler& then)
{
    const auto opened = [this, readablePath, then](Result<Project> result) {
        if (result) {
            const auto project = std::make_shared<Project>(std::move(*result));
            askReviewer(*project, [project, then](const QString& name) { then(Workspace(std::move(*project), name)); });
            return;
        }
        const ErrorCode code = result.error().code;
        if (!readablePath.isEmpty()
            && (code == ErrorCode::InUse || code == ErrorCode::ReadOnly || code == ErrorCode::DiskFull)) {
            confirm(m_window, tr("The project cannot be changed"), result.error().message, tr("Open for reading"),
                    [this, readablePath, then] { openProject(readablePath, Access::Read, then); });
        } else if (code != ErrorCode::Cancelled) {
            tell(m_window, tr("The project cannot be opened"), result.error().message);
        }
    };
    const auto stoppable = [work](const std::stop_token& stop) {
        auto project = work();
        return stop.stop_requested() ? Error{ErrorCode::Cancelled} : std::move(project);
    };
    m_activity.start(tr("Opening"), stoppable, opened);
}

void Opener::loadDocuments(const QStringList& paths, const DocumentsHandler& then)
{
    m_activity.start(
        tr("Reading"), [paths](const auto& stop) { return core::loadDocuments(paths, {.stop = stop}); },
        [this, then](Result<LoadedDocuments> loaded) {
            if (loaded) {
                then(std::move(*loaded));
            } else if (loaded.error().code != ErrorCode::Cancelled) {
                tell(m_window, tr("Nothing was added"), loaded.error().message);
            }
        });
}

QString Opener::newProjectPath(const QString& name)
{
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Countersign"_L1);
    QDir().mkpath(folder.path()); // If this fails, opening the project says so.
    QString path = folder.filePath(name + projectEnding);
    for (int number = 2; QFileInfo::exists(path); ++number) {
        path = folder.filePath(name + u' ' + QString::number(number) + projectEnding);
    }
    return path;
}

} // namespace app
