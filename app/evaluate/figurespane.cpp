#include "app/evaluate/figurespane.h"

#include "app/dialogs/choicemenu.h"
#include "app/dialogs/formdialog.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/evaluation/report.h"
#include "core/interchange/exporting.h"
#include "core/release/release.h"
#include "core/review/runplan.h"
#include "core/review/runs.h"
#include "widgets/banner.h"
#include "widgets/controls.h"
#include "widgets/figures/chartview.h"
#include "widgets/figures/figuretableview.h"
#include "widgets/pages/emptypane.h"
#include "widgets/pages/parts.h"
#include "widgets/pages/toolrow.h"
#include "widgets/pages/viewtabs.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QListWidget>
#include <QProgressBar>
#include <QScrollArea>
#include <QStackedWidget>

namespace app {

using namespace core;
using namespace core::evaluation;
using namespace widgets;

constexpr int ownWorkRow = 1;

FiguresPane::FiguresPane(const Context& context)
    : m_context(context)
    , m_standard(new QComboBox)
    , m_runs(new QListWidget)
    , m_alone(new QCheckBox(tr("Count my judgements alone")))
    , m_status(paragraph())
    , m_progress(new QProgressBar)
    , m_stop(addAction(tr("Stop scoring"), Qt::Key_Escape, this, &FiguresPane::stopWanted))
    , m_judge(addAction(tr("Judge the open pairs"), Qt::Key_J, this, [this] { emit opened({Subset::What::Queue}); }))
    , m_export(addAction(tr("Export figures…"), Qt::Key_X, this, &FiguresPane::askExport))
    , m_again(addAction(tr("Score the runs again"), Qt::Key_F5, this, &FiguresPane::subjectChanged))
    , m_ownWork(addAction(tr("Score against my own work"), Qt::Key_W, this,
                          [this] {
                              m_standard->setCurrentIndex(ownWorkRow);
                              emit subjectChanged();
                          }))
    , m_results(new QStackedWidget)
    , m_empty(new EmptyPane)
    , m_tabs(new ViewTabs)
    , m_sentences(new FigureTableView(FigureTableView::Height::OfItsRows))
    , m_formulas(new FigureTableView(FigureTableView::Height::OfItsRows))
    , m_documents(new FigureTableView(FigureTableView::Height::Scrolling))
    , m_chart(new ChartView)
    , m_notes(paragraph(LabelRole::Muted))
{
    m_judge->setEnabled(false);
    m_export->setEnabled(false);
    QWidget* bar
        = toolRow({m_tabs->bar(), nullptr, stoppable(m_progress, m_stop),
                   new ActionButton(m_judge, tr("Judge"), ActionButton::Look::Primary), new ActionButton(m_export)});
    m_tabs->bar()->hide();
    QBoxLayout* right = column({bar}, 8);
    right->addWidget(makeResults(), 1);
    QBoxLayout* all = row({makeChoices()}, 14);
    all->addLayout(right, 1);
    all->setContentsMargins(pageMargins);
    setLayout(all);
    setFocusProxy(m_standard);
}

QWidget* FiguresPane::makeChoices()
{
    m_standard->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_runs->setTextElideMode(Qt::ElideMiddle);
    m_runs->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_alone->setToolTip(tr("Otherwise a judgement counts once two judges have made it."));
    connect(m_standard, &QComboBox::activated, this, &FiguresPane::subjectChanged);
    connect(m_runs, &QListWidget::itemChanged, this, &FiguresPane::subjectChanged, Qt::QueuedConnection);
    connect(m_alone, &QCheckBox::toggled, this, &FiguresPane::panelChanged);
    QBoxLayout* layout = column({headed(tr("Score against"), m_standard), m_alone}, 10);
    layout->insertWidget(1, headed(tr("Runs to score"), m_runs), 1);
    QWidget* choices = boxed(layout, {0, 6, 0, 0});
    followFont(m_alone, [this, choices] {
        const int text = m_alone->fontMetrics().horizontalAdvance(m_alone->text());
        choices->setFixedWidth(std::max(ems(m_alone, 14), text + ems(m_alone, 2)));
    });
    return choices;
}

QWidget* FiguresPane::makeResults()
{
    const auto explained = [](const QString& heading, FigureTableView* table, const QString& text) {
        return boxed(column({label(heading, LabelRole::Heading), table, label(text, LabelRole::Muted)}, 5));
    };
    QWidget* overview = boxed(column(
        {explained(tr("Sentences"), m_sentences,
                   tr("Recall is the share of the ground truth's sentences that a run marked. False marks is the share "
                      "of its marks that are not among them.")),
         explained(tr("Formulas"), m_formulas,
                   tr("Accuracy is the share of the ground truth that a run got right. False positives is the share "
                      "of wrong pairs among the right and the wrong. Open pairs wait for a judge.")),
         nullptr},
        16));
    overview->setFocusProxy(m_sentences);
    QWidget* chart = boxed(column({m_chart, nullptr}));
    chart->setFocusProxy(m_chart);
    m_tabs->addView(scrolled(overview), tr("Overview"), tr("Show the overview of the figures"), Qt::Key_1);
    m_tabs->addView(m_documents, tr("By document"), tr("Show the figures by document"), Qt::Key_2);
    m_tabs->addView(scrolled(chart), tr("Chart"), tr("Show the chart of the figures"), Qt::Key_3);
    for (const FigureTableView* table : {m_sentences, m_formulas, m_documents}) {
        connect(table, &FigureTableView::opened, this, &FiguresPane::opened);
    }
    QBoxLayout* figures = column({m_status, m_notes}, 10);
    figures->insertWidget(1, m_tabs, 1);
    m_results->addWidget(m_empty);
    m_results->addWidget(boxed(figures));
    return m_results;
}

void FiguresPane::listChoices()
{
    const View& view = m_context.session.view();
    const Standard chosen = standard();
    m_standards = {{Standard::Kind::GroundTruth}, {Standard::Kind::OwnWork}};
    m_standard->clear();
    m_standard->addItems({tr("The ground truth"), tr("My own finished work")});
    for (const ReleaseInfo& release : releasesOf(view)) {
        m_standards.push_back({Standard::Kind::Release, release.title});
        m_standard->addItem(tr("Release %1").arg(release.title));
    }
    const auto kept = std::ranges::find(m_standards, chosen);
    m_standard->setCurrentIndex(kept == m_standards.end() ? 0 : int(kept - m_standards.begin()));

    const QStringList names = runNames(view);
    const QSignalBlocker quiet(m_runs);
    QStringList listed;
    for (int row = m_runs->count() - 1; row >= 0; --row) {
        if (names.contains(m_runs->item(row)->text())) {
            listed.append(m_runs->item(row)->text());
        } else {
            delete m_runs->item(row);
        }
    }
    for (const QString& name : names) {
        if (!listed.contains(name)) {
            (new QListWidgetItem(name, m_runs))->setCheckState(isHintRun(name) ? Qt::Unchecked : Qt::Checked);
        }
    }
}

Result<QStringList> FiguresPane::runs() const
{
    QStringList names;
    for (int row = 0; row < m_runs->count(); ++row) {
        if (m_runs->item(row)->checkState() == Qt::Checked) {
            names.append(m_runs->item(row)->text());
        }
    }
    if (names.isEmpty() && m_runs->count() > 0) {
        return Error{ErrorCode::NotFound, tr("Tick the runs to score, on the left.")};
    }
    return findRuns(m_context.session.view(), names);
}

Standard FiguresPane::standard() const
{
    return m_standards.empty() ? Standard() : m_standards[m_standard->currentIndex()];
}

Panel FiguresPane::panel() const
{
    return m_alone->isChecked() ? Panel::ViewerAlone : Panel::TwoJudges;
}

void FiguresPane::showProgress(int done, int total)
{
    if (!m_scores && !m_stop->isEnabled()) {
        m_empty->say(tr("Scoring…"), tr("The solver compares each run's formulas with those that were approved."));
    }
    m_status->setText(tr("Scoring…"));
    m_progress->setRange(0, total);
    m_progress->setValue(done);
    m_stop->setEnabled(true);
    m_export->setEnabled(false);
}

/// Makes it where the keys go when the page is turned to, and at once if they went to the one before.
void FiguresPane::focusOn(QWidget* widget)
{
    const bool follows = focusProxy()->hasFocus();
    setFocusProxy(widget);
    if (follows) {
        setFocus();
    }
}

void FiguresPane::showScores(std::shared_ptr<const Scorecard> scores)
{
    const bool isFirst = !std::exchange(m_scores, std::move(scores));
    m_sentences->setTable(sentenceTable(*m_scores));
    m_formulas->setTable(formulaTable(*m_scores));
    m_documents->setTable(documentTable(*m_scores));
    m_chart->setScores(m_scores);
    m_notes->setText(notesOn(*m_scores).join(u' '));
    m_results->setCurrentIndex(1);
    m_tabs->bar()->show();
    if (isFirst) {
        focusOn(m_tabs);
    }
    const std::vector<Item> queue = select(*m_scores, {Subset::What::Queue});
    m_status->setText(progressOf(queue) + u' ' + tr("An underlined figure opens what it counts."));
    m_stop->setEnabled(false);
    m_judge->setEnabled(!queue.empty());
    m_export->setEnabled(true);
}

void FiguresPane::showProblem(const Error& problem)
{
    m_scores.reset();
    if (problem.code == ErrorCode::Cancelled) {
        m_empty->say(tr("Scoring was stopped"), {}, {m_again});
    } else if (m_context.session.view().documents().isEmpty()) {
        m_empty->say(tr("There is no run to score"), tr("Add a document, and let a model mark its specifications."),
                     {m_context.actions[Command::AddDocuments]});
    } else if (m_runs->count() == 0) {
        m_empty->say(tr("There is no run to score"), problem.message,
                     {m_context.actions[Command::Extract], m_context.actions[Command::Import]});
    } else {
        const bool hasOtherWay = runs() && standard().kind == Standard::Kind::GroundTruth;
        m_empty->say(tr("There are no figures yet"), problem.message, QList<QAction*>(hasOtherWay ? 1 : 0, m_ownWork));
    }
    m_tabs->bar()->hide();
    focusOn(m_standard);
    m_results->setCurrentIndex(0);
    for (QAction* action : {m_stop, m_judge, m_export}) {
        action->setEnabled(false);
    }
}

void FiguresPane::askExport()
{
    std::vector<Choice> choices;
    const auto offer = [&](const QString& text, ReportFormat format, ReportPart part, const QString& name) {
        const auto save = [this, scores = m_scores, format, part](const QString& path) {
            const auto checked = checkExportPath(path);
            const auto written = checked ? writeFile(path, writeReport(*scores, format, part)) : checked;
            m_context.banner.say(written ? tr("Wrote %1.").arg(path) : written.error().message,
                                 written ? &Theme::good : &Theme::bad);
        };
        choices.push_back({text, [this, text, name, save, ending = endingOf(format)] {
                               askSavePath(this, tr("Export figures"), u"%1 (*.%2)"_s.arg(text, ending),
                                           name + u'.' + ending, save);
                           }});
    };
    offer(tr("All tables as Markdown"), ReportFormat::Markdown, ReportPart::Everything, u"evaluation"_s);
    offer(tr("All tables as LaTeX"), ReportFormat::Latex, ReportPart::Everything, u"evaluation"_s);
    offer(tr("The chart as SVG"), ReportFormat::Svg, ReportPart::Everything, u"evaluation"_s);
    offer(tr("Sentences as CSV"), ReportFormat::Csv, ReportPart::Sentences, u"sentences"_s);
    offer(tr("Formulas as CSV"), ReportFormat::Csv, ReportPart::Formulas, u"formulas"_s);
    offer(tr("Formulas by document as CSV"), ReportFormat::Csv, ReportPart::Documents, u"documents"_s);
    offerChoices(this, tr("Export"), choices);
}

} // namespace app
