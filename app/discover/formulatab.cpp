#include "app/discover/formulatab.h"

#include "app/dialogs/formdialog.h"
#include "app/discover/examplesview.h"
#include "core/base/text.h"
#include "core/discovery/traces/logsample.h"
#include "core/discovery/traces/tracefile.h"
#include "core/logic/parser.h"
#include "core/review/analysis.h"
#include "core/review/atoms.h"
#include "widgets/cardparts.h"
#include "widgets/controls.h"
#include "widgets/theme.h"
#include "widgets/timelineview.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QStackedWidget>

namespace app {
namespace {

using namespace core;
using namespace core::traces;
using namespace widgets;

QWidget* titled(const QString& title, QLineEdit* field, const QString& example)
{
    field->setAccessibleName(title);
    field->setPlaceholderText(example);
    return boxed(column({label(title, LabelRole::Heading), field}, 3));
}

QStringList partsOf(const QLineEdit* field)
{
    return formulaLines(field->text().replace(u';', u'\n'));
}

/// The shortest example that the candidate gets wrong, over the propositions that it has.
std::vector<TimelineView::Panel> counterexampleOf(const FormulaTask& task, const QString& candidate,
                                                  const std::stop_token& stop)
{
    constexpr size_t mostColumns = 120;
    const auto wrong = task.wrongOn(candidate, {std::chrono::minutes(1), stop});
    if (!wrong || wrong->empty()) {
        return {};
    }
    const Sample& sample = task.sample();
    const Example& example = sample.examples[size_t(wrong->front())];
    const auto used = reasoning::propositionsOf(*logic::parse(candidate));
    reasoning::Trace trace;
    std::vector<int> rows;
    for (int row = 0; row < std::ssize(sample.propositions); ++row) {
        constexpr size_t fewRows = 6;
        const logic::Formula& each = sample.propositions[size_t(row)];
        if (sample.propositions.size() <= fewRows || std::ranges::count(used, each) > 0) {
            rows.push_back(row);
            trace.rows.push_back({logic::print(each), each});
        }
    }
    fillColumns(trace, sample, example, rows, mostColumns);
    QString title = (example.good ? FormulaTab::tr("It must allow the %1") : FormulaTab::tr("It must forbid the %1"))
                        .arg(example.label());
    title = trace.columns.size() < mostColumns ? title : FormulaTab::tr("%1 (its beginning)").arg(title);
    return {size_t(!rows.empty()), {trace, title, example.good ? reasoning::Truth::Holds : reasoning::Truth::Fails}};
}

} // namespace

FormulaTab::FormulaTab(const Shared& shared)
    : LoopTab(shared)
    , m_source(new QComboBox)
    , m_path(new QLineEdit)
    , m_logPropositions(new QLineEdit)
    , m_start(new QLineEdit)
    , m_names(new QLineEdit)
    , m_pad(new TimelinePad)
    , m_dropsConflicts(new QCheckBox(tr("Leave out traces that are both good and bad")))
    , m_reading(paragraph())
    , m_counterexample(new TimelineView(tr("The counterexample")))
    , m_use(addAction(tr("Put it on the card"), Qt::Key_F7, this, &FormulaTab::useOnCard))
{
    m_source->setAccessibleName(tr("Where the examples come from"));
    m_source->addItems(
        {tr("Examples from a .trace file"), tr("Examples from the project's logs"), tr("Timelines that I draw")});
    auto* panes = new QStackedWidget;
    for (QWidget* pane : {makeFilePane(), makeLogsPane(), makeTimelinesPane()}) {
        panes->addWidget(pane);
    }
    QWidget* inputs = boxed(column({m_source, panes, m_dropsConflicts}, 10));
    inputs->setFocusProxy(m_source);
    connect(m_source, &QComboBox::currentIndexChanged, panes, &QStackedWidget::setCurrentIndex);
    arrange(inputs, makePicture(), u"G(request -> F grant)"_s);

    connect(m_source, &QComboBox::currentIndexChanged, this, &FormulaTab::inputsChanged);
    connect(m_dropsConflicts, &QCheckBox::toggled, this, &FormulaTab::inputsChanged);
    connect(m_path, &QLineEdit::textChanged, this, &FormulaTab::inputsChanged);
    connect(m_logPropositions, &QLineEdit::textChanged, this, &FormulaTab::inputsChanged);
    connect(m_start, &QLineEdit::textChanged, this, &FormulaTab::inputsChanged);
    connect(m_pad, &TimelinePad::changed, this, &FormulaTab::inputsChanged);
    // Not at each key, since the cells of a half-typed name would be lost.
    connect(m_start, &QLineEdit::editingFinished, this, &FormulaTab::followNames);
    connect(m_names, &QLineEdit::editingFinished, this, &FormulaTab::followNames);
}

QWidget* FormulaTab::makeFilePane()
{
    auto* browse = new QPushButton(tr("Choose…"));
    connect(browse, &QPushButton::clicked, this, [this] {
        askFiles(this, tr("Choose a file of traces"), QFileDialog::ExistingFile,
                 tr("Traces (*.trace *.json);;All files (*)"),
                 [this](const QStringList& paths) { m_path->setText(paths.front()); });
    });
    connect(m_path, &QLineEdit::returnPressed, this, &FormulaTab::start);
    m_path->setAccessibleName(tr("The file of traces"));
    m_path->setPlaceholderText(tr("The path of a .trace file"));
    QLabel* form
        = label(u"1,0;0,0;0,1\n0,0;1,1::1\n---\n1,0;0,0\n---\nAll Operators\n---\nrequest,grant"_s, LabelRole::Muted);
    form->setFont(formulaFont());
    return boxed(column({boxed(row({m_path, browse})),
                         label(tr("The file has a trace a line: the good ones, a line of dashes, then the bad ones. "
                                  "Semicolons part the steps, and ::1 loops back to step 1 for ever. The operators "
                                  "and the names may follow:"),
                               LabelRole::Muted),
                         form, nullptr},
                        10));
}

QWidget* FormulaTab::makeLogsPane()
{
    auto* examples = new ExamplesView(context(), ExamplesView::Place::DiscoverPage);
    connect(examples, &ExamplesView::changed, this, &FormulaTab::inputsChanged);
    return boxed(column(
        {examples, titled(tr("Propositions"), m_logPropositions, tr("Chosen from the logs, or: armed; height > 30"))},
        8));
}

QWidget* FormulaTab::makeTimelinesPane()
{
    m_start->setFont(formulaFont());
    return boxed(column({titled(tr("Formula to fix"), m_start, tr("None, to learn a new one")),
                         titled(tr("Further rows"), m_names, tr("Such as: request; grant; height > 30")), m_pad},
                        8));
}

QWidget* FormulaTab::makePicture()
{
    m_reading->setFont(scaled(font(), 1.1, QFont::Medium));
    m_counterexample->setFocusPolicy(Qt::NoFocus);
    auto* scroll = new QScrollArea;
    scroll->setWidget(boxed(column({m_reading, m_counterexample, nullptr}, 10)));
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    return scroll;
}

void FormulaTab::showEvent(QShowEvent* /*event*/)
{
    // Whoever has just marked examples on the Logs page has come for them.
    const auto markings = markingsOf(context().session.view());
    if (markings != m_markings && !markings.isEmpty() && !isRunning()) {
        m_source->setCurrentIndex(Logs);
    }
}

void FormulaTab::hideEvent(QHideEvent* /*event*/)
{
    m_markings = markingsOf(context().session.view());
}

void FormulaTab::followNames()
{
    const auto formulas = parseAll(partsOf(m_start) + partsOf(m_names));
    const auto rows = formulas ? reasoning::propositionsOf(logic::Formula::make(logic::Op::And, *formulas))
                               : std::vector<logic::Formula>();
    if (formulas && rows != m_pad->sample().propositions) {
        m_pad->setRows(rows);
    }
}

void FormulaTab::fix(Card card)
{
    const auto formulas = parseAll(card.specification.formulas);
    m_source->setCurrentIndex(Timelines);
    m_start->setText(formulas && !formulas->empty() ? logic::print(logic::Formula::make(logic::Op::And, *formulas))
                                                    : card.specification.formulas.join(" & "_L1));
    m_start->setCursorPosition(0);
    m_names->clear();
    m_pad->setDrawings(card.drawings);
    m_card = std::move(card);
    followNames();
    m_pad->setFocus();
}

FormulaTab::SampleMaker FormulaTab::logsMaker() const
{
    const Session& session = context().session;
    return [view = session.view(), glossary = session.glossary(),
            project = context().session.workspace().project().path(), propositions = partsOf(m_logPropositions)](
               const std::stop_token& stop) { return sampleOf(view, glossary, project, propositions, stop); };
}

Result<LoopTab::TaskMaker> FormulaTab::prepare()
{
    FormulaTask::Options options{.dropsConflicts = m_dropsConflicts->isChecked()};
    SampleMaker make;
    if (m_source->currentIndex() == Logs) {
        make = logsMaker();
    } else if (m_source->currentIndex() == File) {
        const QString path = m_path->text().trimmed();
        if (path.isEmpty() || path == u'-') {
            return Error{ErrorCode::BadInput, tr("Choose a file of traces first.")};
        }
        make = [path](const std::stop_token&) { return readTraceFile(path); };
    } else {
        for (const QString& text : partsOf(m_start) + partsOf(m_names)) {
            if (const auto parsed = logic::parse(text); !parsed) {
                return Error{ErrorCode::BadInput, tr("%1 does not parse. %2").arg(text, parsed.error().message)};
            }
        }
        followNames();
        Sample sample = m_pad->sample();
        if (sample.propositions.empty()) {
            return Error{ErrorCode::BadInput, tr("Name the rows of the timelines first.")};
        }
        if (!partsOf(m_start).isEmpty()) {
            options.start = logic::Formula::make(logic::Op::And, *parseAll(partsOf(m_start)));
        }
        if (m_card) {
            options.atoms = m_card->specification.atoms;
            options.documents = {m_card->document};
        }
        sample.context = context().session.glossary().contextOf(options.atoms);
        make = [sample](const std::stop_token&) { return sample; };
    }
    return TaskMaker([make, options](const std::stop_token& stop) -> Result<TaskPointer> {
        auto sample = make(stop);
        const auto task = sample ? FormulaTask::make(std::move(*sample), options) : sample.error();
        return task ? Result<TaskPointer>(*task) : task.error();
    });
}

void FormulaTab::showRound(const TaskPointer& task, const discovery::Round* round)
{
    m_pictureJob.cancel();
    m_counterexample->setPanels({});
    m_reading->clear();
    if (!round || !round->check.isJudged()) {
        return;
    }
    const Specification said{.formulas = {round->candidate},
                             .atoms = m_card && nextStep() ? m_card->specification.atoms : std::vector<Atom>()};
    m_reading->setText(readingsOf(said, context().session.glossary().time()).join(u' ').left(maxLettersShown));
    if (round->check.faults > 0) {
        m_pictureJob.start(
            [task, candidate = round->candidate](const std::stop_token& stop) {
                return counterexampleOf(static_cast<const FormulaTask&>(*task), candidate, stop);
            },
            [this](auto panels) { m_counterexample->setPanels(std::move(panels)); });
    }
}

QAction* FormulaTab::nextStep() const
{
    return m_card && m_source->currentIndex() == Timelines ? m_use : nullptr;
}

void FormulaTab::useOnCard()
{
    if (m_card && nextStep() && report().isFound()) {
        const logic::Formula formula = *logic::parse(report().best()->candidate);
        const bool wereSeveral = m_card->specification.formulas.size() > 1 && formula.op() == logic::Op::And;
        QStringList formulas;
        std::ranges::transform(wereSeveral ? formula.operands() : std::vector{formula}, std::back_inserter(formulas),
                               logic::print);
        m_card->use(formulas);
    }
}

} // namespace app
