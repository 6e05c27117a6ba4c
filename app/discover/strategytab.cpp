#include "app/discover/strategytab.h"

#include "app/dialogs/formdialog.h"
#include "app/discover/strategypicture.h"
#include "core/base/text.h"
#include "core/discovery/synthesis/goals.h"
#include "core/discovery/synthesis/syntax.h"
#include "widgets/controls.h"
#include "widgets/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QDir>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTreeWidget>

namespace app {
namespace {

using namespace core;
using namespace core::synthesis;
using namespace widgets;

/// Names the field, and gives its heading.
template <typename Field>
QLabel* headingOf(Field* field, const QString& title, const QString& example)
{
    field->setAccessibleName(title);
    field->setPlaceholderText(example);
    QLabel* heading = label(title, LabelRole::Heading);
    heading->setWordWrap(false);
    return heading;
}

std::optional<QString> listIn(const QLineEdit* field)
{
    return field->text().trimmed().isEmpty() ? std::nullopt : std::optional(field->text());
}

void tellIfFailed(QWidget* parent, const Result<>& opened)
{
    if (!opened) {
        tell(parent, StrategyTab::tr("Nothing was opened"), opened.error().message);
    }
}

} // namespace

StrategyTab::StrategyTab(const Shared& shared)
    : LoopTab(shared)
    , m_formula(new QPlainTextEdit)
    , m_inputs(new QLineEdit)
    , m_outputs(new QLineEdit)
    , m_order(new QComboBox)
    , m_admissible(new QPlainTextEdit)
    , m_failing(new QPlainTextEdit)
    , m_picture(new StrategyPicture)
{
    m_order->setAccessibleName(tr("Who moves first"));
    m_order->addItems({tr("The controller sees each step's inputs (Mealy)"), tr("The controller moves first (Moore)")});
    arrange(makeInputs(), m_picture, u"s0 -> s0 if request {grant}; s0 -> s0 {}"_s);
    connect(m_order, &QComboBox::currentIndexChanged, this, &StrategyTab::inputsChanged);
    for (QPlainTextEdit* field : {m_formula, m_admissible, m_failing}) {
        field->setTabChangesFocus(true);
        field->document()->setDefaultFont(formulaFont());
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
    QAction* open = addAction(tr("Open…"), Qt::Key_F7, this, &StrategyTab::askProblem);
    QAction* choose
        = addAction(tr("From the project…"), QKeyCombination(Qt::SHIFT, Qt::Key_F7), this, &StrategyTab::askGoals);
    QBoxLayout* layout = column({}, 4);
    const auto add = [layout](QWidget* heading, QWidget* field, int stretch = 0) {
        layout->addSpacing(layout->isEmpty() ? 0 : 6);
        layout->addWidget(heading);
        layout->addWidget(field, stretch);
    };
    add(boxed(row({headingOf(m_formula, tr("Formula"), tr("One a line, such as: F grant & G(grant -> request)")),
                   nullptr, new ActionButton(open, {}, ActionButton::Look::Quiet),
                   new ActionButton(choose, {}, ActionButton::Look::Quiet)},
                  2)),
        m_formula, 3);
    layout->addWidget(label(tr("The controller wins once the play so far satisfies it."), LabelRole::Muted));
    add(headingOf(m_inputs, tr("Inputs"), tr("Names that the environment sets, or else all others")), m_inputs);
    add(headingOf(m_outputs, tr("Outputs"), tr("Names that the controller sets, or else all others")), m_outputs);
    layout->addSpacing(4);
    layout->addWidget(m_order);
    add(boxed(row({headingOf(m_admissible, tr("Admissible sequences"),
                             tr("With none, the environment is free. One a line, such as: {}x2; loop({request}; {})")),
                   nullptr, makeOpener(tr("Choose a file of admissible sequences"), Qt::Key_A, m_admissible)})),
        m_admissible, 2);
    add(boxed(row({headingOf(m_failing, tr("Known failing plays"),
                             tr("To tell a model of. One a line, such as: {grant}; {request}")),
                   nullptr, makeOpener(tr("Choose a file of failing plays"), Qt::Key_K, m_failing)})),
        m_failing, 1);
    QWidget* inputs = boxed(layout);
    inputs->setFocusProxy(m_formula);
    return inputs;
}

QWidget* StrategyTab::makeOpener(const QString& title, Qt::Key key, QPlainTextEdit* field)
{
    QAction* open = addAction(title, QKeyCombination(Qt::ALT, key), this, [this, title, field] {
        askFiles(this, title, QFileDialog::ExistingFile, tr("All files (*)"), [this, field](const QStringList& paths) {
            if (const auto text = readInput(paths.front())) {
                field->setPlainText(text->trimmed());
            } else {
                tellIfFailed(this, text.error());
            }
        });
    });
    return new ActionButton(open, tr("Open…"), ActionButton::Look::Quiet);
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
    auto* list = new QTreeWidget;
    list->setAccessibleName(tr("Specifications"));
    list->setHeaderLabels({tr("Formula"), tr("Sentence"), tr("Document")});
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setMinimumSize(820, 320);
    list->header()->setDefaultSectionSize(340);
    list->header()->resizeSection(2, 100);
    for (const Goal& goal : goals) {
        const QStringList cells{goal.specification.formulas.join("; "_L1), goal.sentence.simplified(),
                                goal.documentName};
        (new QTreeWidgetItem(list, cells))->setCheckState(0, Qt::Unchecked);
    }
    list->setCurrentItem(list->topLevelItem(0));
    dialog->form()->addRow(list);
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
