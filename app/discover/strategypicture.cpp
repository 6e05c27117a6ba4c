#include "app/discover/strategypicture.h"

#include "app/dialogs/formdialog.h"
#include "core/base/text.h"
#include "core/discovery/synthesis/syntax.h"
#include "core/discovery/synthesis/verifier.h"
#include "widgets/controls.h"
#include "widgets/pages/parts.h"
#include "widgets/pages/toolrow.h"
#include "widgets/strategies/transducerview.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QListWidget>

namespace app {

using namespace core;
using namespace core::synthesis;
using namespace widgets;

StrategyPicture::StrategyPicture()
    : m_view(new TransducerView)
    , m_scripts(new QComboBox)
    , m_inputs(new QListWidget)
    , m_status(paragraph())
    , m_play(paragraph(LabelRole::Muted))
    , m_step(addAction(tr("Take a step of the transducer"), Qt::Key_F8, this, &StrategyPicture::step))
    , m_back(addAction(tr("Take back the last step"), Qt::SHIFT | Qt::Key_F8, this,
                       [this] {
                           m_stepper->back();
                           showPlace();
                       }))
    , m_restart(addAction(tr("Restart the transducer"), Qt::SHIFT | Qt::Key_F9, this, &StrategyPicture::restart))
    , m_export(addAction(tr("Export the transducer…"), Qt::ALT | Qt::Key_X, this, &StrategyPicture::askExport))
{
    QAction* tick = addAction(tr("Go to the next step's inputs"), Qt::Key_F9, this, [this] { m_inputs->setFocus(); });
    m_scripts->setAccessibleName(tr("Where the inputs come from"));
    m_scripts->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_inputs->setAccessibleName(tr("The next step's inputs"));
    m_inputs->setUniformItemSizes(true);
    QWidget* side = boxed(column({m_scripts, m_inputs}));
    setWidthInEms(side, 12);
    QBoxLayout* layout
        = column({toolRow({new ActionButton(m_step, tr("Step")), new ActionButton(m_back, tr("Back")),
                           new ActionButton(m_restart, tr("Restart")), quietButton(tick, tr("Tick inputs")), nullptr,
                           new ActionButton(m_export, tr("Export…"))}),
                  m_status, m_play});
    layout->insertWidget(1, boxed(row({side, m_view}, 10)), 1);
    setLayout(layout);
    connect(m_scripts, &QComboBox::activated, this, &StrategyPicture::restart);
    take(nullptr);
    followFont(m_view, [this] {
        if (m_shown) {
            draw();
        }
    });
}

void StrategyPicture::showRound(const TaskPointer& task, const discovery::Round* round)
{
    m_job.cancel();
    take(nullptr);
    if (task && round) {
        m_job.start([task, shown = *round](const std::stop_token& stop) { return load(task, shown, stop); },
                    [this](ShownPointer shown) { take(std::move(shown)); }, std::chrono::milliseconds(8));
    }
}

StrategyPicture::ShownPointer StrategyPicture::load(const TaskPointer& task, const discovery::Round& round,
                                                    const std::stop_token& stop)
{
    constexpr size_t mostOfAKind = 50;
    const Problem& problem = task->problem();
    auto transducer = readTransducer(round.candidate, problem);
    if (!transducer) {
        return nullptr;
    }
    Shown shown{task, std::move(*transducer)};
    const auto failures = round.check.isJudged() && round.check.faults > 0
        ? failuresOf(shown.transducer, problem, {std::chrono::minutes(1), stop})
        : std::vector<Failure>();
    for (size_t index = 0; failures && index < std::min(failures->size(), mostOfAKind); ++index) {
        const Failure& failure = (*failures)[index];
        shown.scripts.push_back(
            {failure.sequence ? tr("Failure on sequence %1").arg(*failure.sequence + 1) : tr("The failing play"),
             failure.play});
    }
    for (size_t index = 0; index < std::min(problem.admissible.size(), mostOfAKind); ++index) {
        shown.scripts.push_back({tr("Sequence %1").arg(index + 1), problem.admissible[index]});
    }
    return std::make_shared<const Shown>(std::move(shown));
}

void StrategyPicture::take(ShownPointer shown)
{
    m_stepper.reset();
    m_shown = std::move(shown);
    m_scripts->clear();
    m_inputs->clear();
    for (QAction* action : {m_step, m_back, m_restart, m_export}) {
        action->setEnabled(m_shown != nullptr);
    }
    m_scripts->parentWidget()->setVisible(m_shown != nullptr);
    if (!m_shown) {
        m_view->clear();
        m_status->clear();
        m_play->clear();
        return;
    }
    for (const Script& script : m_shown->scripts) {
        m_scripts->addItem(script.title);
    }
    m_scripts->addItem(tr("Inputs that I tick"));
    for (const QString& name : m_shown->task->problem().alphabet.labels(Side::Inputs)) {
        (new QListWidgetItem(name, m_inputs))->setCheckState(Qt::Unchecked);
    }
    m_inputs->setCurrentRow(0, QItemSelectionModel::NoUpdate);
    restart();
}

void StrategyPicture::restart()
{
    m_stepper.emplace(m_shown->transducer, m_shown->task->problem());
    showPlace();
}

void StrategyPicture::step()
{
    Letter inputs(size_t(m_shown->task->problem().alphabet.size()));
    for (int row = 0; row < m_inputs->count(); ++row) {
        inputs[size_t(row)] = m_inputs->item(row)->checkState() == Qt::Checked;
    }
    if (const auto stepped = m_stepper->step(inputs)) {
        showPlace();
    } else {
        m_status->setText(m_stepper->winningStep() ? status() + u' ' + stepped.error().message
                                                   : stepped.error().message);
    }
}

void StrategyPicture::draw()
{
    TransducerView::Place place{m_stepper->state()};
    if (const auto& steps = m_stepper->steps(); !steps.empty()) {
        place.lastRule = {steps.back().state, steps.back().rule};
    }
    m_view->draw(m_shown->transducer, m_shown->task->problem().alphabet, place);
}

void StrategyPicture::showPlace()
{
    constexpr qsizetype longestPlay = 120;
    const Alphabet& alphabet = m_shown->task->problem().alphabet;
    const std::vector<Stepper::Step>& steps = m_stepper->steps();
    draw();
    m_back->setEnabled(!steps.empty());
    m_restart->setEnabled(!steps.empty());
    m_status->setText(status());
    const QString play = toText(m_stepper->play(), alphabet);
    m_play->setText(steps.empty()
                        ? tr("Tick the inputs that are true, and step.")
                        : tr("So far: %1").arg(play.size() > longestPlay ? u'…' + play.right(longestPlay) : play));
    tickScript();
}

void StrategyPicture::tickScript()
{
    if (m_scripts->currentIndex() >= std::ssize(m_shown->scripts)) {
        return;
    }
    const Play& play = m_shown->scripts[size_t(m_scripts->currentIndex())].play;
    size_t step = 0;
    for (size_t taken = 0; taken < m_stepper->steps().size(); ++taken) {
        step = play.after(step);
    }
    for (int row = 0; step < play.steps.size() && row < m_inputs->count(); ++row) {
        m_inputs->item(row)->setCheckState(play.steps[step][size_t(row)] ? Qt::Checked : Qt::Unchecked);
    }
}

QString StrategyPicture::status() const
{
    const QString state = excerpt(m_shown->transducer.states[size_t(m_stepper->state())].name);
    if (m_stepper->steps().empty()) {
        return tr("It starts in %1.").arg(state);
    }
    const Alphabet& alphabet = m_shown->task->problem().alphabet;
    Letter outputs = m_stepper->play().steps.back();
    std::fill_n(outputs.begin(), alphabet.inputCount(), false);
    const auto won = m_stepper->winningStep();
    return tr("At step %1 it sets %2 and goes to %3. %4")
        .arg(QString::number(m_stepper->steps().size()), excerpt(toText(Play{{outputs}}, alphabet)), state,
             won ? tr("✓ Won at step %1.").arg(*won + 1) : tr("Not won yet."));
}

void StrategyPicture::askExport()
{
    auto* dialog = new FormDialog(this, tr("Export the transducer"), {}, tr("Choose a file…"));
    QComboBox* format = dialog->addChoice(tr("&Format"), {tr("DOT, for Graphviz"), tr("JSON"), tr("Rules as text")});
    dialog->ask();
    connect(dialog, &QDialog::accepted, this, [this, format, shown = m_shown] {
        const QString ending = QStringList{u"dot"_s, u"json"_s, u"txt"_s}.at(format->currentIndex());
        askSavePath(this, tr("Export the transducer"), u"*."_s + ending, u"strategy."_s + ending,
                    [this, shown](const QString& path) {
                        if (const auto written = exportTo(path, shown->transducer, shown->task->problem()); !written) {
                            tell(this, tr("Nothing was exported"), written.error().message);
                        }
                    });
    });
}

} // namespace app
