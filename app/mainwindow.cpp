#include "app/mainwindow.h"

#include "app/dialogs/helpdialogs.h"
#include "app/documents/pastedialog.h"
#include "app/shell/keymap.h"
#include "app/shell/keysdialog.h"
#include "app/shell/palette.h"
#include "app/shell/recentprojects.h"
#include "app/shell/taborder.h"
#include "app/shell/viewmenu.h"
#include "app/welcomepage.h"
#include "core/base/text.h"
#include "core/documents/reader.h"
#include "widgets/controls.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>

namespace app {
namespace {

using namespace core;

QStringList localFiles(const QMimeData* data)
{
    QStringList paths;
    std::ranges::transform(data->urls(), std::back_inserter(paths), &QUrl::toLocalFile);
    paths.removeAll(QString());
    return paths;
}

} // namespace

MainWindow::MainWindow(Appearance& appearance)
    : m_actions(this)
    , m_activity(new Activity)
    , m_opener(this, *m_activity)
    , m_stack(new QStackedWidget)
    , m_recent(new RecentProjects(this))
    , m_welcome(new WelcomePage(m_actions, *m_recent))
{
    m_actions.menuOf(Command::NewProject)->insertMenu(m_actions[Command::NewProject], m_recent);
    connectViewMenu(this, m_actions, appearance);
    m_stack->addWidget(m_welcome);
    setCentralWidget(widgets::boxed(widgets::column({m_stack, m_activity}, 0)));
    setWindowIcon(QIcon(u":/icons/countersign.svg"_s));
    setAcceptDrops(true);
    setMinimumSize(900, 560); // Zoomed text would otherwise push the window off the screen.
    if (!restoreGeometry(QSettings().value("geometry").toByteArray())) {
        resize(1360, 720);
        // A Wayland compositor does not shrink a window to fit.
        if (const QSize room = screen()->availableSize(); room.width() < 1440 || room.height() < 850) {
            setWindowState(Qt::WindowMaximized);
        }
    }
    connect(m_recent, &RecentProjects::wanted, this, [this](const QString& path) { open({path}); });
    connectCommands();
    connectHelp();
    m_welcome->setFocus();
}

MainWindow::~MainWindow()
{
    m_view.reset();
}

void MainWindow::connectCommands()
{
    const QString projects = tr("Countersign projects (*%1)").arg(projectEnding);
    const auto show = [this](Workspace workspace) { showProject(std::move(workspace)); };
    const auto add = [this](const QStringList& paths) { open(paths); };
    m_actions.on(Command::OpenProject, this,
                 [=, this] { askFiles(this, tr("Open a project"), QFileDialog::ExistingFile, projects, add); });
    m_actions.on(Command::NewProject, this, [=, this] {
        // A project that exists is opened, never replaced.
        askSavePath(
            this, tr("New project"), projects, tr("Project") + projectEnding,
            [=, this](const QString& path) {
                whenFreeToLeave([=, this] { m_opener.openProject(path, Access::Create, show); });
            },
            QFileDialog::DontConfirmOverwrite);
    });
    m_actions.on(Command::OpenExample, this, [=, this] { whenFreeToLeave([=, this] { m_opener.openExample(show); }); });
    m_actions.on(Command::AddDocuments, this, [=, this] {
        askFiles(this, tr("Add documents"), QFileDialog::ExistingFiles,
                 tr("Documents (*.%1);;All files (*)").arg(documentEndings().join(" *."_L1)), add);
    });
    m_actions.on(Command::AddFolder, this,
                 [=, this] { askFiles(this, tr("Add a folder"), QFileDialog::Directory, {}, add); });
    m_actions.on(Command::PasteDocument, this, [this] {
        const QString name = tr("Pasted text");
        askPastedText(this, m_session ? unusedName(m_session->view(), name) : name,
                      std::bind_front(&MainWindow::addLoaded, this, name));
    });
    m_actions.on(Command::Backups, this, [=, this] {
        whenFreeToLeave([=, this] { m_opener.showBackups(m_session->workspace(), [this] { closeProject(); }, show); });
    });
    m_actions.on(Command::CloseProject, this, [this] { whenFreeToLeave([this] { closeProject(); }); });
    m_actions.on(Command::SwitchReviewer, this, [this] {
        whenFreeToLeave([this] {
            const auto sitDown = [this](const QString& name) {
                m_view.reset();
                m_session->setReviewer(name);
                showPages();
            };
            m_opener.askReviewer(m_session->workspace().project(), sitDown, m_session->view().viewer());
        });
    });
    m_actions.on(Command::Quit, this, &QWidget::close);
}

void MainWindow::connectHelp()
{
    auto* keymap = new Keymap(this);
    m_actions.on(Command::Palette, this,
                 [this] { showPalette(this, m_view ? m_view->places() : std::vector<CommandEntry>()); });
    m_actions.on(Command::Shortcuts, this, [this] { showKeys(this, m_actions[Command::ChangeKeys]); });
    m_actions.on(Command::ChangeKeys, this, [this, keymap] { changeKeys(this, *keymap); });
    m_actions.on(Command::About, this, [this] { showAbout(this); });
}

void MainWindow::open(const QStringList& paths)
{
    QStringList documents = paths;
    QStringList reviews;
    std::ranges::copy_if(paths, std::back_inserter(reviews),
                         [](const QString& path) { return path.endsWith(reviewEnding); });
    if (!reviews.isEmpty()) {
        merge(reviews, paths);
        return;
    }
    const auto project = std::ranges::find_if(paths, [](const QString& path) { return isProjectFile(path); });
    if (project != paths.end()) {
        documents.removeAll(*project);
    }
    if (project == paths.end()
        || (m_session && QFileInfo(*project).canonicalFilePath() == m_session->workspace().project().path()
            && m_session->isWritable())) {
        addDocuments(documents);
        return;
    }
    const auto openProject = [this, path = *project, documents] {
        whenFreeToLeave([=, this] {
            m_opener.openProject(path, Access::Write, [this, documents](Workspace workspace) {
                showProject(std::move(workspace));
                addDocuments(documents);
            });
        });
    };
    if (documents.isEmpty() && m_view && m_session->isWritable() && m_view->sharing().isSentToViewer(*project)
        && m_view->storeTyping()) {
        m_view->sharing().offerMerge(*project, openProject);
    } else {
        openProject();
    }
}

void MainWindow::merge(const QStringList& reviews, const QStringList& paths)
{
    const auto openAndMerge = [this, reviews](const QStringList& projects) {
        whenFreeToLeave([this, reviews, path = projects.front()] {
            m_opener.openProject(path, Access::Write, [this, reviews](Workspace workspace) {
                showProject(std::move(workspace));
                m_view->sharing().merge(reviews);
            });
        });
    };
    if (const auto project = std::ranges::find_if(paths, isProjectFile); project != paths.end()) {
        openAndMerge({*project});
    } else if (!m_view) {
        askFiles(this, tr("Open the project to merge this review into"), QFileDialog::ExistingFile,
                 tr("Countersign projects (*%1)").arg(projectEnding), openAndMerge);
    } else if (m_view->storeTyping()) {
        m_view->sharing().merge(reviews);
    }
}

void MainWindow::addDocuments(const QStringList& paths)
{
    if (paths.isEmpty()) {
        return;
    }
    m_opener.loadDocuments(paths,
                           std::bind_front(&MainWindow::addLoaded, this,
                                           QFileInfo(QDir(paths.front()).absolutePath()).completeBaseName()));
}

void MainWindow::addLoaded(const QString& projectName, LoadedDocuments loaded)
{
    if (m_view) {
        m_view->documents().addDocuments(std::move(loaded));
        return;
    }
    m_opener.openProject(Opener::newProjectPath(projectName), Access::Create,
                         [this, loaded = std::move(loaded)](Workspace workspace) {
                             showProject(std::move(workspace));
                             m_view->documents().addDocuments(loaded);
                         });
}

void MainWindow::whenFreeToLeave(const std::function<void()>& then)
{
    if (m_view && !m_view->storeTyping()) {
        delete m_failure;
        confirm(this, tr("What you typed could not be stored"),
                tr("If you go on, it is lost. Everything before it is safe."), tr("Go on"), then, Default::Cancel);
    } else if (m_view && (m_view->isExtracting() || m_view->isExchanging())) {
        confirm(this, tr("Stop the work that is running?"),
                tr("An extraction keeps what has arrived, and can be continued later."), tr("Stop it"), then);
    } else {
        then();
    }
}

void MainWindow::showProject(Workspace workspace)
{
    if (m_view) {
        m_view->storeTyping();
    }
    m_view.reset();
    m_session = std::make_unique<Session>(std::move(workspace));
    connect(m_session.get(), &Session::storageFailed, this, [this](const QString& message) {
        if (!m_failure) {
            m_failure = tell(this, tr("Nothing was changed"), message);
        }
    });
    m_recent->add(m_session->workspace().project().path());
    showPages();
}

void MainWindow::showPages()
{
    m_view = std::make_unique<ProjectView>(*m_session, m_actions, m_keys);
    m_stack->setCurrentIndex(m_stack->addWidget(m_view.get()));
    m_view->setFocus();
    setWindowTitle(homelyPath(m_session->workspace().project().path()));
    if (m_session->isWritable()) {
        m_session->join();
    }
}

void MainWindow::closeProject()
{
    m_view.reset();
    m_session.reset();
    m_actions.setAvailable(Need::Nothing);
    setWindowTitle({});
    m_welcome->setFocus();
}

bool MainWindow::focusNextPrevChild(bool next)
{
    return moveFocus(this, next);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    QSettings().setValue("geometry", saveGeometry());
    if (m_view) {
        whenFreeToLeave([this] {
            closeProject();
            QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
        });
    }
    event->setAccepted(!m_view);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setDropAction(Qt::CopyAction); // A move would have the file manager delete the original.
    event->setAccepted(!localFiles(event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    open(localFiles(event->mimeData()));
}

} // namespace app
