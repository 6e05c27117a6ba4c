#include "app/opener.h"

#include "app/backups/backupsdialog.h"
#include "app/dialogs/settingsdialogs.h"
#include "core/base/text.h"
#include "core/logs/example.h"
#include "core/project/restoring.h"

#include <QSettings>
#include <QStandardPaths>

namespace app {

using namespace core;

Opener::Opener(QWidget* window, Activity& activity)
    : m_window(window)
    , m_activity(activity)
{
}

void Opener::askReviewer(const Project& project, const std::function<void(const QString&)>& then,
                         const QString& leaving)
{
    if (!m_preset.isEmpty()) {
        then(std::exchange(m_preset, {}));
        return;
    }
    // It is asked every time, since two people may share a desk as well as a file.
    const QString& recipient = project.identity().recipient;
    const QStringList known = project.reviewers();
    QString suggestion = recipient.isEmpty() ? QSettings().value("reviewer").toString() : recipient;
    if (const qsizetype place = known.indexOf(leaving); place >= 0) {
        suggestion = known.at((place + 1) % known.size());
    }
    app::askReviewer(m_window, known, suggestion, [then](const QString& name) {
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

void Opener::open(const std::function<Result<Project>()>& work, const QString& path, const ProjectHandler& then)
{
    const auto opened = [this, path, then](Result<Project> result) {
        if (result) {
            const auto project = std::make_shared<Project>(std::move(*result));
            askReviewer(*project, [=, this](const QString& name) { enter(project, name, then); });
        } else if (result.error().code != ErrorCode::Cancelled) {
            refuse(result.error(), path, then);
        } else {
            m_preset.clear(); // The next project may be for someone else.
        }
    };
    const auto stoppable = [work](const std::stop_token& stop) {
        auto project = work();
        return stop.stop_requested() ? Error{ErrorCode::Cancelled} : std::move(project);
    };
    m_activity.start(tr("Opening"), stoppable, opened);
}

void Opener::enter(const std::shared_ptr<Project>& project, const QString& reviewer, const ProjectHandler& then)
{
    m_activity.start(
        tr("Opening"), [project, reviewer](const std::stop_token&) { return Workspace(std::move(*project), reviewer); },
        then);
}

void Opener::refuse(const Error& error, const QString& path, const ProjectHandler& then)
{
    const ErrorCode code = error.code;
    if (!path.isEmpty() && (code == ErrorCode::InUse || code == ErrorCode::ReadOnly || code == ErrorCode::DiskFull)) {
        confirm(m_window, tr("The project cannot be changed"), error.message, tr("Open for reading"),
                [this, path, then] { openProject(path, Access::Read, then); });
    } else if (const auto backup = path.isEmpty() ? std::nullopt : backupAgainst(error, path)) {
        auto* dialog = new BackupsDialog(m_window, path, error, *backup);
        connect(dialog, &QDialog::accepted, this, [=, this] { restore(path, dialog->chosen(), m_preset, then); });
        dialog->ask();
    } else {
        m_preset.clear();
        tell(m_window, tr("The project cannot be opened"), error.message);
    }
}

void Opener::showBackups(const Workspace& workspace, const std::function<void()>& close, const ProjectHandler& then)
{
    const QString path = workspace.project().path();
    auto* dialog = new BackupsDialog(m_window, path);
    connect(dialog, &QDialog::accepted, this, [this, dialog, path, reviewer = workspace.reviewer(), close, then] {
        close();
        restore(path, dialog->chosen(), reviewer, then);
    });
    dialog->ask();
}

void Opener::restore(const QString& path, const Backup& backup, const QString& reviewer, const ProjectHandler& then)
{
    const auto work
        = [path, backup, reviewer](const std::stop_token&) { return core::restore(path, backup, reviewer); };
    const auto reopen = [this, path, backup, reviewer, then](const Result<std::optional<Backup>>& replaced) {
        presetReviewer(reviewer);
        if (replaced) {
            openProject(path, Access::Write,
                        [this, then, summary = restoreSummary(backup, *replaced)](Workspace workspace) {
                            then(std::move(workspace));
                            tell(m_window, tr("The backup is restored"), summary);
                        });
        } else {
            connect(tell(m_window, tr("Nothing was restored"), replaced.error().message), &QDialog::finished, this,
                    [this, path, then] { openProject(path, Access::Write, then); });
        }
    };
    m_activity.start(tr("Restoring"), work, reopen);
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
