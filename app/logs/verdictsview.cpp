#include "app/logs/verdictsview.h"

#include "app/logs/evidence.h"
#include "app/logs/logdialogs.h"
#include "widgets/controls.h"
#include "widgets/logs/verdictmodel.h"
#include "widgets/pages/parts.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QSplitter>
#include <QStackedWidget>
#include <QStyleOptionHeader>
#include <QTableView>

namespace app {
namespace {

using namespace core::logs;
using namespace widgets;

/// The style would cut a long text off with no sign of it.
class ElidingHeader : public QHeaderView {
public:
    explicit ElidingHeader(Qt::Orientation orientation)
        : QHeaderView(orientation)
    {
        setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        setSectionsClickable(true);
    }

protected:
    void initStyleOptionForIndex(QStyleOptionHeader* option, int section) const override
    {
        QHeaderView::initStyleOptionForIndex(option, section);
        const bool isFormula = orientation() == Qt::Vertical;
        const int room = (isFormula ? width() : sectionSize(section)) - ems(this, 0.75);
        option->text = QFontMetrics(isFormula ? formulaFont() : font())
                           .elidedText(option->text, isFormula ? Qt::ElideRight : Qt::ElideMiddle, room);
    }
};

} // namespace

VerdictsView::VerdictsView(const Context& context)
    : SurveyView(context)
    , m_model(new VerdictModel(this))
    , m_table(new QTableView)
    , m_stack(new QStackedWidget)
{
    m_table->setAccessibleName(tr("Formulas by logs"));
    m_table->setModel(m_model);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setWordWrap(false);
    m_table->setShowGrid(false);
    m_table->setCornerButtonEnabled(false);
    // The formulas are the header, so that they stay in sight however many logs there are.
    m_table->setVerticalHeader(new ElidingHeader(Qt::Vertical));
    m_table->setHorizontalHeader(new ElidingHeader(Qt::Horizontal));
    m_table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    followFont(this, [this] { fitTable(); });

    m_open = addAction(tr("Open the formula's card"), Qt::Key_O, this, [this] {
        if (const QModelIndex cell = m_table->currentIndex(); cell.isValid()) {
            this->context().showCard(m_model->ruleAt(cell.row()).document, m_model->ruleAt(cell.row()).sentence);
        }
    });
    m_bind = addAction(tr("Bind the missing name…"), Qt::Key_B, this, &VerdictsView::bindMissing);
    m_evidence = new Evidence({new ActionButton(m_open, tr("Open the card")), new ActionButton(m_bind, tr("Bind…"))});
    addAction(tr("Go from the plot to the verdicts"), Qt::Key_Escape, m_table, qOverload<>(&QWidget::setFocus));

    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(boxed(column({m_table}), {0, 0, 0, 10}));
    splitter->addWidget(boxed(column({m_evidence}), {0, 10, 0, 0}));
    splitter->setSizes({2800, 3300});
    m_stack->addWidget(splitter);
    m_stack->addWidget(emptyView(tr("There is no formula to check"),
                                 tr("The formula on each card that you have not rejected is checked here. Write or "
                                    "approve some on the Review page."),
                                 {context.actions[Command::ReviewPage]}));
    m_stack->setCurrentIndex(
        m_stack->addWidget(emptyView(tr("Checking the logs…"), tr("Leaving this page stops it."), {})));
    m_open->setEnabled(false);
    m_bind->setEnabled(false);
    setLayout(column({m_stack}));
    setFocusProxy(m_table);

    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this, &VerdictsView::showCell);
    connect(m_table, &QTableView::activated, m_evidence, qOverload<>(&QWidget::setFocus));
    connect(m_table->verticalHeader(), &QHeaderView::sectionClicked, this,
            [this](int row) { m_table->setCurrentIndex(m_model->index(row, m_model->gravestIn(row))); });
}

void VerdictsView::fitTable()
{
    const int formulas = width() * 45 / 100;
    const int share = (width() - formulas - ems(this, 1)) / std::max(1, m_model->columnCount());
    m_table->verticalHeader()->setFixedWidth(formulas);
    m_table->verticalHeader()->setDefaultSectionSize(ems(this, 1) + 10);
    m_table->horizontalHeader()->setDefaultSectionSize(std::max(ems(this, 11), share));
}

void VerdictsView::showSurvey()
{
    const auto keyAt = [this](int row) {
        const CardRule& card = m_model->ruleAt(row);
        return std::tuple(card.document, card.sentence, card.rule.formula);
    };
    const QModelIndex before = m_table->currentIndex();
    const auto kept = before.isValid() ? std::optional(keyAt(before.row())) : std::nullopt;
    m_model->setSurvey(survey());
    const bool any = m_model->rowCount() > 0 && m_model->columnCount() > 0;
    fitTable();
    m_open->setEnabled(any);
    m_bind->setEnabled(false);
    const bool appears = any && m_stack->currentIndex() != 0;
    m_stack->setCurrentIndex(any ? 0 : 1);
    if (appears) {
        m_table->setFocus();
    }
    if (!any) {
        return;
    }
    QModelIndex cell = m_model->index(0, m_model->gravestIn(0));
    for (int row = 0; row < m_model->rowCount(); ++row) {
        cell = keyAt(row) == kept ? m_model->index(row, std::min(before.column(), m_model->columnCount() - 1)) : cell;
    }
    m_table->setCurrentIndex(cell);
}

void VerdictsView::showCell()
{
    if (const QModelIndex cell = m_table->currentIndex(); cell.isValid()) {
        const CardRule& card = m_model->ruleAt(cell.row());
        const Outcome& outcome = card.outcomes[size_t(cell.column())];
        m_evidence->showCell(card, m_model->logAt(cell.column()), outcome);
        m_bind->setEnabled(isWritable() && !outcome.unbound.isEmpty());
    }
}

void VerdictsView::bindMissing()
{
    const QModelIndex cell = m_table->currentIndex();
    if (!cell.isValid()) {
        return;
    }
    const CardRule& card = m_model->ruleAt(cell.row());
    const core::Atom* atom = findAtom(card.atoms, card.outcomes[size_t(cell.column())].unbound.value(0));
    for (const NameUse& use : survey()->names) {
        if (atom && bindingSubject(use.atom) == bindingSubject(*atom)) {
            askBinding(context(), use, *survey());
        }
    }
}

} // namespace app
