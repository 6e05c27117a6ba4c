#include "app/evaluate/figurespane.h"

#include "app/dialogs/choicemenu.h"
#include "app/dialogs/formdialog.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/evaluation/report.h"
#include "core/interchange/exporting.h"
#include "core/release/release.h"
#include "core/review/runs.h"
#include "widgets/banner.h"
#include "widgets/controls.h"
#include "widgets/figures/chartview.h"
#include "widgets/figures/figuretableview.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QListWidget>
#include <QProgressBar>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTabWidget>

namespace app {

using namespace core;
using namespace core::evaluation;
using namespace widgets;

FiguresPane::FiguresPane(const Context& context)
    : m_context(context)
    , m_standard(new QComboBox)
    , m_runs(new QListWidget)
    , m_alone(new QCheckBox(tr("Count my judgements alone")))
    , m_status(paragraph())
    , m_progress(new QProgressBar)
    , m_stop(addAction(tr("Stop"), Qt::Key_Escape, this, &FiguresPane::stopWanted))
    , m_judge(addAction(tr("Judge"), Qt::Key_J, this, [this] { emit opened({Subset::What::Queue}); }))
    , m_export(addAction(tr("Export figures…"), Qt::Key_X, this, &FiguresPane::askExport))
    , m_results(new QStackedWidget)
    , m_problem(label({}, LabelRole::Muted))
    , m_tabs(new QTabWidget)
    , m_sentences(new FigureTableView(FigureTableView::Height::OfItsRows))
    , m_formulas(new FigureTableView(FigureTableView::Height::OfItsRows))
    , m_documents(new FigureTableView(FigureTableView::Height::Scrolling))
    , m_chart(new ChartView)
    , m_notes(paragraph(LabelRole::Muted))
{
    addAction(tr("Score again"), Qt::Key_F5, this, &FiguresPane::subjectChanged);
    m_judge->setEnabled(false);
    m_export->setEnabled(false);
    m_progress->setFixedSize(160, 8);
    m_progress->setTextVisible(false);
    auto* stop = new ActionButton(m_stop);
    connect(m_stop, &QAction::enabledChanged, stop, &QWidget::setVisible);
    connect(m_stop, &QAction::enabledChanged, m_progress, &QWidget::setVisible);

    QBoxLayout* status = row(
        {m_progress, stop, new ActionButton(m_judge, {}, ActionButton::Look::Primary), new ActionButton(m_export)});
    status->insertWidget(0, m_status, 1);
    QBoxLayout* right = column({boxed(status)});
    right->addWidget(makeResults(), 1);
    QBoxLayout* all = row({makeChoices()}, 14);
    all->addLayout(right, 1);
    all->setContentsMargins(14, 10, 14, 10);
    setLayout(all);
    setFocusProxy(m_standard);
    const std::array<QWidget*, 6> order = {m_standard, m_runs, m_alone, m_sentences, m_formulas, m_documents};
    for (size_t i = 1; i < order.size(); ++i) {
        setTabOrder(order.at(i - 1), order.at(i));
    }
}

QWidget* FiguresPane::makeChoices()
{
    m_standard->setAccessibleName(tr("Score against"));
    m_standard->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_runs->setAccessibleName(tr("Runs to score"));
    m_runs->setTextElideMode(Qt::ElideMiddle);
    m_runs->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_alone->setToolTip(tr("Otherwise a judgement counts once two judges have made it."));
    connect(m_standard, &QComboBox::activated, this, &FiguresPane::subjectChanged);
    connect(m_runs, &QListWidget::itemChanged, this, &FiguresPane::subjectChanged, Qt::QueuedConnection);
    connect(m_alone, &QCheckBox::toggled, this, &FiguresPane::panelChanged);
    QWidget* choices
        = boxed(column({label(tr("Score against"), LabelRole::Heading), m_standard,
                        boxed(row({label(tr("Runs"), LabelRole::Heading)}), {0, 8, 0, 0}), m_runs, m_alone}),
                {0, 6, 0, 0});
    choices->setFixedWidth(std::max(230, m_alone->sizeHint().width()));
    return choices;
}

QWidget* FiguresPane::makeResults()
{
    const auto scrolling = [](QLayout* content) {
        auto* area = new QScrollArea;
        area->setWidget(boxed(content, {0, 8, 0, 0}));
        area->setWidgetResizable(true);
        area->setFrameShape(QFrame::NoFrame);
        return area;
    };
    QScrollArea* overview = scrolling(column({label(tr("Sentences"), LabelRole::Heading), m_sentences,
                                              label(tr("Formulas"), LabelRole::Heading), m_formulas, nullptr},
                                             8));
    overview->setFocusPolicy(Qt::NoFocus);
    m_tabs->setDocumentMode(true);
    m_tabs->setFocusPolicy(Qt::NoFocus);
    m_tabs->addTab(overview, tr("Overview"));
    m_tabs->addTab(m_documents, tr("By document"));
    m_tabs->addTab(scrolling(column({m_chart, nullptr})), tr("Chart"));
    QAction* turn = addAction(tr("Next tab"), Qt::Key_T, this,
                              [this] { m_tabs->setCurrentIndex((m_tabs->currentIndex() + 1) % m_tabs->count()); });
    m_tabs->setCornerWidget(new ActionButton(turn, {}, ActionButton::Look::Quiet));
    connect(m_tabs, &QTabWidget::currentChanged, this, [this] {
        setFocusProxy(firstOnTab());
        setFocus();
    });
    for (const FigureTableView* table : {m_sentences, m_formulas, m_documents}) {
        connect(table, &FigureTableView::opened, this, &FiguresPane::opened);
    }
    m_problem->setAlignment(Qt::AlignCenter);
    m_results->addWidget(boxed(column({m_problem}), {120, 0, 120, 60}));
    m_results->addWidget(boxed(column({m_tabs, m_notes})));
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
            (new QListWidgetItem(name, m_runs))->setCheckState(Qt::Checked);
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
    m_status->setText(tr("Scoring…"));
    m_progress->setRange(0, total);
    m_progress->setValue(done);
    m_stop->setEnabled(true);
    m_export->setEnabled(false);
}

QWidget* FiguresPane::firstOnTab() const
{
    return m_tabs->currentIndex() == 0 ? m_sentences : m_tabs->currentWidget();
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
    if (isFirst) {
        focusOn(firstOnTab());
    }
    const std::vector<Item> queue = select(*m_scores, {Subset::What::Queue});
    m_status->setText(progressOf(queue) + u' ' + tr("An underlined figure opens what it counts."));
    m_stop->setEnabled(false);
    m_judge->setEnabled(!queue.empty());
    m_export->setEnabled(true);
}

void FiguresPane::showProblem(const QString& problem)
{
    m_scores.reset();
    m_status->clear();
    m_problem->setText(problem);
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
