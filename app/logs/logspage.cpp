#include "app/logs/logspage.h"

#include "app/dialogs/formdialog.h"
#include "app/discover/examplesview.h"
#include "app/freedaside.h"
#include "app/logs/bindingsview.h"
#include "app/logs/coverageview.h"
#include "app/logs/filesview.h"
#include "app/logs/logdialogs.h"
#include "app/logs/verdictsview.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/interchange/exporting.h"
#include "core/logs/report.h"
#include "widgets/banner.h"
#include "widgets/controls.h"
#include "widgets/pages/parts.h"
#include "widgets/pages/toolrow.h"
#include "widgets/pages/viewtabs.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QDropEvent>
#include <QMimeData>
#include <QStackedWidget>

namespace app {
namespace {

using namespace core;
using namespace core::logs;
using namespace widgets;

/// For a worker to call. It has `show(percent)` run on the job's thread whenever that changes.
std::function<void(double)> progressOn(Job& job, const std::stop_token& stop, const std::function<void(int)>& show)
{
    return [&job, stop, show, shown = -1](double fraction) mutable {
        if (const int percent = int(fraction * 100); std::exchange(shown, percent) != percent) {
            job.post([stop, show, percent] { stop.stop_requested() ? void() : show(percent); });
        }
    };
}

} // namespace

LogsPage::LogsPage(const Context& context)
    : m_context(context)
{
    setFocusPolicy(Qt::ClickFocus);
    setAcceptDrops(context.session.isWritable());
    connect(&context.session, &Session::changed, this, [this] {
        m_isStale = true;
        if (isVisible()) {
            refresh();
        }
    });
}

void LogsPage::build()
{
    m_add = addAction(tr("Add logs…"), Qt::Key_A, this, [this] {
        askFiles(this, tr("Add logs"), QFileDialog::ExistingFiles,
                 tr("Logs (%1);;All files (*)").arg(logPatterns().join(u' ')),
                 [this](const QStringList& paths) { addLogs(paths, {}); });
    });
    m_add->setEnabled(m_context.session.isWritable());

    m_onlyApproved = new QCheckBox;
    QAction* only = m_onlyApproved->addAction(tr("Check only approved formulas, or all"), Qt::Key_V, m_onlyApproved,
                                              &QCheckBox::toggle);
    followKey(only, this, [this](const QString& key) {
        m_onlyApproved->setText(key.isEmpty() ? tr("Only approved")
                                              : tr("Only approved (%1)").arg(withoutMnemonics(key)));
    });
    m_onlyApproved->setFocusPolicy(Qt::NoFocus);
    connect(m_onlyApproved, &QCheckBox::toggled, this, &LogsPage::refresh);

    m_status = label({}, LabelRole::Heading);
    m_missing = new Banner(Banner::Closing::Never);
    addViews();
    QAction* exporting
        = m_views->bar()->addAction(tr("Export the verdicts as JUnit XML…"), Qt::Key_X, this, &LogsPage::exportResults);
    QWidget* bar = toolRow({m_views->bar(), m_status, nullptr, m_onlyApproved,
                            quietButton(exporting, tr("Export verdicts…")), new ActionButton(m_add)},
                           12);
    QBoxLayout* content = column({bar, m_missing}, 8);
    content->addWidget(m_views, 1);

    m_stack = new QStackedWidget;
    m_stack->addWidget(boxed(content, pageMargins));
    m_stack->addWidget(
        emptyView(tr("Check your formulas against real logs"),
                  tr("A log is the quickest way to find that a formula is wrong. Add CSV, TSV, JSON Lines, "
                     "XES or PX4 ULog files, or drop them here."),
                  {m_add}));
    setLayout(column({m_stack}));
}

void LogsPage::addViews()
{
    m_views = new ViewTabs;
    m_views->addView(new VerdictsView(m_context), tr("Verdicts"), tr("Show the verdicts"), Qt::Key_1);
    m_views->addView(new BindingsView(m_context), tr("Bindings"), tr("Show the bindings"), Qt::Key_2);
    m_views->addView(new CoverageView(m_context), tr("Coverage"), tr("Show what no log has triggered"), Qt::Key_3);
    m_views->addView(new FilesView(m_context), tr("Files"), tr("Show the logs' files"), Qt::Key_4);
    m_views->addView(new ExamplesView(m_context, ExamplesView::Place::LogsPage), tr("Examples"),
                     tr("Mark logs as good and bad examples"), Qt::Key_5);
}

void LogsPage::showEvent(QShowEvent* /*event*/)
{
    if (!m_stack) {
        build();
    }
    // A file that was missing may have been put back.
    if (m_isStale || !m_missing->isHidden()) {
        refresh();
    }
}

void LogsPage::hideEvent(QHideEvent* /*event*/)
{
    m_isStale |= m_job.isRunning();
    m_job.cancel();
}

void LogsPage::refresh()
{
    Session& session = m_context.session;
    const bool any = !session.view().standing(Kind::Log).isEmpty();
    m_isStale = false;
    if (m_stack->currentIndex() != (any ? 0 : 1) || !focusProxy()) {
        m_stack->setCurrentIndex(any ? 0 : 1);
        setFocusProxy(any ? m_views : nullptr);
        setFocus();
    }
    if (!any) {
        m_job.cancel();
        libraryOf(session)->keepOnly({});
        showSurvey(std::make_shared<const Survey>());
        return;
    }
    m_status->setText(tr("Checking…"));
    const auto work = [this, view = session.view(), glossary = session.glossary(), library = libraryOf(session),
                       onlyApproved = m_onlyApproved->isChecked()](const std::stop_token& stop) {
        std::vector<CardRule> rules = cardRules(view, glossary, stop);
        std::erase_if(rules, [&](const CardRule& rule) { return onlyApproved && !rule.approved; });
        const auto show = [this](int percent) { m_status->setText(tr("Reading the logs: %1%").arg(percent)); };
        Survey survey = surveyOf(std::move(rules), view, *library, stop, progressOn(m_job, stop, show));
        addNames(survey, view, glossary, library->project(), stop);
        return sharedAndFreedAside(std::move(survey));
    };
    m_job.start(work, [this](const std::shared_ptr<const Survey>& survey) { showSurvey(survey); });
}

void LogsPage::showSurvey(const std::shared_ptr<const Survey>& survey)
{
    m_survey = survey;
    for (SurveyView* view : m_views->findChildren<SurveyView*>()) {
        view->setSurvey(survey);
    }
    const auto& rules = survey->rules;
    const auto isViolated = [](const CardRule& rule) { return rule.logsThatAre(Verdict::Violated) > 0; };
    const auto isUnchecked
        = [](const CardRule& rule) { return rule.logsThatAre(Verdict::NotChecked) == rule.outcomes.size(); };
    m_status->setText(counted(std::ssize(rules), tr("%1 formula: %2 violated, %3 not checked"),
                              tr("%1 formulas: %2 violated, %3 not checked"))
                          .arg(std::ranges::count_if(rules, isViolated))
                          .arg(std::ranges::count_if(rules, isUnchecked)));
    const auto unread = std::ranges::find(survey->logs, nullptr, &SurveyedLog::log);
    const auto others = std::ssize(survey->logs) - survey->readableLogs() - 1;
    const QString more = others > 0
        ? u' ' + counted(others, tr("%1 more log could not be read."), tr("%1 more logs could not be read."))
        : QString();
    m_missing->say(unread == survey->logs.end() ? QString() : unread->problem + more, &Theme::warning);
}

void LogsPage::addLogs(const QStringList& paths, const StoredLog& settings)
{
    Activity& activity = m_context.activity;
    const auto work = [&activity, paths, settings, view = m_context.session.view(),
                       project = m_context.session.workspace().project().path()](const std::stop_token& stop) {
        const auto progress
            = progressOn(activity.job(), stop, [&activity](int percent) { activity.setProgress(percent, 100); });
        return logs::addLogs(view, project, sourcesAt(paths), {settings.layout, settings.ending, stop, progress});
    };
    activity.start(tr("Reading logs"), work, [this, paths, settings](Result<Change> change) {
        if (change) {
            (void)m_context.session.apply({tr("adding logs")}, std::move(change));
        } else if (change.error().code == ErrorCode::BadInput) {
            StoredLog asked = settings;
            asked.name = paths.size() == 1 ? QFileInfo(paths.front()).fileName() : tr("these logs");
            askLayout(this, asked, tr("Nothing was added. %1").arg(change.error().message),
                      [this, paths](const StoredLog& edited) {
                          addLogs(paths, edited);
                          return Done{};
                      });
        } else if (change.error().code != ErrorCode::Cancelled) {
            tell(this, tr("Nothing was added"), change.error().message);
        }
    });
}

void LogsPage::exportResults()
{
    if (!m_survey) {
        return;
    }
    askSavePath(this, tr("Save the verdicts"), tr("JUnit XML (*.xml)"), u"verdicts.xml"_s,
                [this, survey = m_survey](const QString& path) {
                    const auto work = [survey, path](const std::stop_token& /*stop*/) {
                        const auto allowed = checkExportPath(path);
                        return allowed ? writeFile(path, junitXml(reportsOf(*survey))) : allowed;
                    };
                    m_context.activity.start(tr("Saving"), work, [this, path](const Result<>& written) {
                        m_context.banner.say(written ? tr("The verdicts are in %1.").arg(path)
                                                     : written.error().message,
                                             written ? &Theme::good : &Theme::bad);
                    });
                });
}

void LogsPage::dragEnterEvent(QDragEnterEvent* event)
{
    const QList<QUrl> urls = event->mimeData()->urls();
    event->setAccepted(!urls.isEmpty() && std::ranges::all_of(urls, &QUrl::isLocalFile));
}

void LogsPage::dropEvent(QDropEvent* event)
{
    QStringList paths;
    std::ranges::transform(event->mimeData()->urls(), std::back_inserter(paths), &QUrl::toLocalFile);
    addLogs(paths, {});
}

} // namespace app
