#include "app/discover/strategytab.h"

#include "app/dialogs/formdialog.h"
#include "app/discover/inputs.h"
#include "app/discover/strategypicture.h"
#include "core/base/text.h"
#include "core/discovery/synthesis/goals.h"
#include "core/discovery/synthesis/syntax.h"
#include "widgets/controls.h"
#include "widgets/pages/itemlist.h"
#include "widgets/pages/parts.h"
#include "widgets/pages/textfield.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>

namespace app {
namespace {

using namespace core;
using namespace core::synthesis;
using namespace widgets;

std::optional<QString> listIn(const QLineEdit* field)
{
    return field->text().trimmed().isEmpty() ? std::nullopt : std::optional(field->text());
}

void tellIfFailed(QWidget* parent, const Result<>& opened)
{
    if (!opened) {
        tell(parent, StrategyTab::tr("Nothing was loaded"), opened.error().message);
    }
}

} // namespace

StrategyTab::StrategyTab(const Shared& shared)
    : LoopTab(shared)
    , m_formula(new TextField(tr("One a line, such as: %1").arg(u"G(request <-> grant) & F[3,3] true")))
    , m_inputs(new QLineEdit)
    , m_outputs(new QLineEdit)
    , m_order(new QComboBox)
    , m_admissible(new TextField(
          tr("With none, the environment is free. One a line, such as: %1").arg(u"{}x2; loop({request}; {})")))
    , m_failing(new TextField(tr("To tell a model of. One a line, such as: %1").arg(u"{grant}; {request}")))
    , m_picture(new StrategyPicture)
{
    m_order->setAccessibleName(tr("Who moves first"));
    m_order->addItems({tr("The controller sees each step's inputs (Mealy)"), tr("The controller moves first (Moore)")});
    m_order->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_formula->colourAsFormulas();
    m_inputs->setPlaceholderText(tr("Names that the environment sets, such as: %1").arg(u"request"));
    m_outputs->setPlaceholderText(tr("Names that the controller sets, or else all others"));
    arrange({makeInputs(), m_picture, tr("Find a controller for a formula"),
             tr("Give a formula on the left, say which names the environment sets, and start. You get a controller "
                "that brings the formula about, or the proof that none can."),
             u"s0 -> s0 {grant if request}"_s});
    connect(m_order, &QComboBox::currentIndexChanged, this, &StrategyTab::inputsChanged);
    for (QPlainTextEdit* field : {m_formula, m_admissible, m_failing}) {
        connect(field, &QPlainTextEdit::textChanged, this, &StrategyTab::inputsChanged);
    }
    connect(m_formula, &QPlainTextEdit::textChanged, this, [this] {
        if (m_formula->document()->isEmpty()) {
            m_documents.clear();
        }
    });
    for (QLineEdit* field : {m_inputs, m_outputs}) {
        field->setMaxLength(int(longestText));
        connect(field, &QLineEdit::textChanged, this, &StrategyTab::inputsChanged);
        connect(field, &QLineEdit::returnPressed, this, &StrategyTab::start);
    }
}

QWidget* StrategyTab::makeInputs()
{
    QAction* open = addAction(tr("Load a formula and its .part file…"), Qt::Key_F7, this, &StrategyTab::askProblem);
    QAction* choose = addAction(tr("Choose specifications of the project…"), QKeyCombination(Qt::SHIFT, Qt::Key_F7),
                                this, &StrategyTab::askGoals);
    QBoxLayout* layout = column({}, 8);
    layout->addWidget(headed(tr("Formula"), m_formula,
                             {quietButton(choose, tr("From the project…")), quietButton(open, tr("Load…"))}),
                      3);
    layout->addWidget(label(tr("The controller wins once the play so far satisfies it."), LabelRole::Muted));
    layout->addWidget(headed(tr("Inputs"), m_inputs));
    layout->addWidget(headed(tr("Outputs"), m_outputs));
    layout->addWidget(m_order);
    layout->addWidget(textInput(tr("Admissible sequences"), m_admissible, tr("Load admissible sequences…"),
                                QKeyCombination(Qt::ALT, Qt::Key_Y)),
                      2);
    layout->addWidget(
        textInput(tr("Known failing plays"), m_failing, tr("Load failing plays…"), QKeyCombination(Qt::ALT, Qt::Key_N)),
        2);
    QWidget* inputs = boxed(layout);
    inputs->setFocusProxy(m_formula);
    return inputs;
}

void StrategyTab::loadSample()
{
    tellIfFailed(this, openProblem({samplePath(u"cycle.ltlf"_s), samplePath(u"cycle.part"_s)}));
    loadInto(m_admissible, samplePath(u"cycle-sequences.txt"_s));
    m_failing->clear();
    m_order->setCurrentIndex(0);
}

bool StrategyTab::hasTypedInputs() const
{
    return std::ranges::any_of(std::array{m_formula, m_admissible, m_failing},
                               [](const TextField* field) { return !field->document()->isEmpty(); });
}

void StrategyTab::askProblem()
{
    askFiles(this, tr("Choose a formula, its .part file, or both"), QFileDialog::ExistingFiles,
             tr("Formulas and their inputs and outputs (*.ltlf *.part);;All files (*)"),
             [this](const QStringList& paths) { tellIfFailed(this, openProblem(paths)); });
}

Result<> StrategyTab::openProblem(const QStringList& paths)
{
    QStringList formulas;
    QString part;
    for (const QString& path : paths) {
        if (path.endsWith(".part"_L1, Qt::CaseInsensitive)) {
            part = path;
        } else if (const auto text = readInput(path)) {
            formulas << text->trimmed();
        } else {
            return text.error();
        }
    }
    const QFileInfo first(paths.front());
    if (const QString beside = first.dir().filePath(first.completeBaseName() + ".part"_L1);
        part.isEmpty() && QFileInfo::exists(beside)) {
        part = beside;
    }
    if (!part.isEmpty()) {
        const auto partition = readPartitionFile(part);
        if (!partition) {
            return partition.error();
        }
        m_inputs->setText(partition->inputs.value_or(QString()));
        m_outputs->setText(partition->outputs.value_or(QString()));
        m_inputs->setCursorPosition(0);
        m_outputs->setCursorPosition(0);
    }
    if (!formulas.isEmpty()) {
        m_formula->setPlainText(formulas.join(u'\n'));
        m_documents.clear();
    }
    return Done{};
}

void StrategyTab::askGoals()
{
    const std::vector<Goal> goals = goalsOf(context().session.view(), context().session.glossary());
    if (goals.empty()) {
        tell(this, tr("No specification to choose"),
             tr("Accept some formulas on the Review page first, or type one here."));
        return;
    }
    auto* dialog = new FormDialog(this, tr("Choose specifications"),
                                  tr("These are the ones that you have approved. Space ticks one."), tr("Use them"));
    auto* list = new ItemList(
        tr("Specifications"),
        {{tr("Formula"), 4, ItemList::Column::Style::Formula}, {tr("Sentence"), 4}, {tr("Document"), 1}});
    std::vector<QStringList> rows;
    rows.reserve(goals.size());
    for (const Goal& goal : goals) {
        rows.push_back({goal.specification.formulas.join("; "_L1), goal.sentence.simplified(), goal.documentName});
    }
    list->setRows(rows);
    for (int row = 0; row < list->topLevelItemCount(); ++row) {
        list->topLevelItem(row)->setCheckState(0, Qt::Unchecked);
    }
    dialog->form()->addRow(new ListFilter(list));
    dialog->form()->addRow(list);
    dialog->resize(window()->size() * 0.75);
    list->setFocus();
    dialog->ask([this, list, goals]() -> Result<> {
        std::vector<Goal> chosen;
        for (int index = 0; index < list->topLevelItemCount(); ++index) {
            if (list->topLevelItem(index)->checkState(0) == Qt::Checked) {
                chosen.push_back(goals[size_t(index)]);
            }
        }
        if (chosen.empty()) {
            return refusal(tr("Tick at least one specification."));
        }
        Statement statement;
        aimAt(statement, chosen);
        m_formula->setPlainText(statement.formula);
        m_documents = statement.documents;
        m_inputs->setFocus();
        return Done{};
    });
}

Result<LoopTab::TaskMaker> StrategyTab::prepare()
{
    const Statement statement{m_formula->toPlainText(),
                              {listIn(m_inputs), listIn(m_outputs)},
                              m_admissible->toPlainText(),
                              m_failing->toPlainText(),
                              m_order->currentIndex() == 0 ? MoveOrder::Mealy : MoveOrder::Moore,
                              context().session.glossary().context(),
                              m_documents};
    return TaskMaker([statement](const std::stop_token& stop) -> Result<TaskPointer> {
        const auto task = StrategyTask::make(statement, stop);
        return task ? Result<TaskPointer>(*task) : task.error();
    });
}

void StrategyTab::showRound(const TaskPointer& task, const discovery::Round* round)
{
    m_picture->showRound(std::static_pointer_cast<const StrategyTask>(task), round);
}

} // namespace app
