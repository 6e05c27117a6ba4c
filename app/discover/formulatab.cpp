#include "app/discover/formulatab.h"

#include "app/discover/examplesview.h"
#include "app/discover/formulapicture.h"
#include "app/discover/inputs.h"
#include "core/base/text.h"
#include "core/discovery/traces/logsample.h"
#include "core/discovery/traces/tracefile.h"
#include "core/logic/parser.h"
#include "core/review/atoms.h"
#include "widgets/controls.h"
#include "widgets/pages/parts.h"
#include "widgets/pages/textfield.h"
#include "widgets/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QStackedWidget>

namespace app {
namespace {

using namespace core;
using namespace core::traces;
using namespace widgets;

QStringList partsOf(const QLineEdit* field)
{
    return formulaLines(field->text().replace(u';', u'\n'));
}

} // namespace

FormulaTab::FormulaTab(const Shared& shared)
    : LoopTab(shared)
    , m_source(new QComboBox)
    , m_path(new QLineEdit)
    , m_preview(new TextField(u"1,0;0,0;0,1\n0,0;1,1::1\n---\n1,0;0,0\n---\nAll Operators\n---\nrequest,grant"_s))
    , m_logPropositions(new QLineEdit)
    , m_start(new QLineEdit)
    , m_names(new QLineEdit)
    , m_pad(new TimelinePad)
    , m_dropsConflicts(new QCheckBox(tr("Leave out traces that are both good and bad")))
    , m_picture(new FormulaPicture)
    , m_use(addAction(tr("Put the formula on its card"), Qt::Key_F8, this, &FormulaTab::useOnCard))
{
    m_source->addItems({tr("A file of traces"), tr("The project's logs"), tr("Timelines that I draw")});
    auto* panes = new QStackedWidget;
    for (QWidget* pane : {makeFilePane(), makeLogsPane(), makeTimelinesPane()}) {
        panes->addWidget(pane);
    }
    QBoxLayout* layout = column({headed(tr("Learn from"), m_source), m_dropsConflicts}, 10);
    layout->insertWidget(1, panes, 1);
    QWidget* inputs = boxed(layout);
    inputs->setFocusProxy(m_source);
    connect(m_source, &QComboBox::currentIndexChanged, panes, &QStackedWidget::setCurrentIndex);
    arrange({inputs, m_picture, tr("Learn a formula from examples"),
             tr("Give good and bad traces on the left, and start. You get a small formula that holds on every good one "
                "and on no bad one."),
             u"G(request -> F grant)"_s, true});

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
    m_path->setPlaceholderText(tr("The path of a .trace file"));
    m_preview->setAccessibleName(tr("The beginning of the file"));
    m_preview->setReadOnly(true);
    m_preview->setLineWrapMode(QPlainTextEdit::NoWrap);
    connect(m_path, &QLineEdit::returnPressed, this, &FormulaTab::start);
    connect(m_path, &QLineEdit::textChanged, this, &FormulaTab::previewFile);
    return boxed(column(
        {pathInput(tr("File"), m_path, tr("Choose a file of traces…"), tr("Traces (*.trace *.json);;All files (*)")),
         label(tr("The file has a trace a line: the good ones, a line of dashes, then the bad ones. "
                  "Semicolons part the steps, and ::1 loops back to step 1 for ever. The operators "
                  "and the names may follow."),
               LabelRole::Muted),
         m_preview},
        8));
}

void FormulaTab::previewFile()
{
    constexpr qint64 mostBytes = 4000;
    QFile file(m_path->text().trimmed());
    const bool opened = QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly); // A pipe would keep us waiting.
    const QString beginning = opened ? QString::fromUtf8(file.read(mostBytes)) : QString();
    m_preview->setPlainText(opened && !file.atEnd() ? beginning + u'…' : beginning);
}

void FormulaTab::loadSample()
{
    m_source->setCurrentIndex(File);
    m_path->setText(samplePath(u"door.trace"_s));
}

QWidget* FormulaTab::makeLogsPane()
{
    auto* examples = new ExamplesView(context(), ExamplesView::Place::DiscoverPage);
    connect(examples, &ExamplesView::changed, this, &FormulaTab::inputsChanged);
    m_logPropositions->setPlaceholderText(tr("Chosen from the logs, or: armed; height > 30"));
    return boxed(column({examples, headed(tr("What the formula may speak of"), m_logPropositions)}, 8));
}

QWidget* FormulaTab::makeTimelinesPane()
{
    m_start->setFont(formulaFont());
    m_start->setPlaceholderText(tr("None, to learn a new one"));
    m_names->setPlaceholderText(tr("Such as: request; grant; height > 30"));
    QBoxLayout* layout
        = column({headed(tr("Formula to fix"), m_start), headed(tr("Rows, beside those of that formula"), m_names)}, 8);
    layout->addWidget(m_pad, 1);
    return boxed(layout);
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

Result<LoopTab::TaskMaker> FormulaTab::prepare()
{
    FormulaTask::Options options{.dropsConflicts = m_dropsConflicts->isChecked()};
    SampleMaker make;
    if (m_source->currentIndex() == Logs) {
        Session& session = context().session;
        make = [view = session.view(), glossary = session.glossary(), project = session.workspace().project().path(),
                propositions = partsOf(m_logPropositions)](const std::stop_token& stop) {
            return sampleOf(view, glossary, project, propositions, stop);
        };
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
    m_picture->showRound(std::static_pointer_cast<const FormulaTask>(task), round, context().session.glossary().time());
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
