#include "app/evaluate/pairspane.h"

#include "core/base/text.h"
#include "widgets/cardparts.h"
#include "widgets/controls.h"
#include "widgets/figures/pairview.h"
#include "widgets/pages/parts.h"
#include "widgets/pages/toolrow.h"

#include <QAction>
#include <QBoxLayout>
#include <QScrollBar>
#include <QTreeView>

namespace app {

using namespace core;
using namespace core::evaluation;
using namespace widgets;

class ItemModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    const std::vector<Item>& items() const { return m_items; }

    void setItems(const Comparison& comparison, std::vector<Item> items)
    {
        beginResetModel();
        m_comparison = &comparison;
        m_items = std::move(items);
        endResetModel();
    }

    /// Returns the row of a pair whose judgement the viewer took back, or -1.
    int rescore(const Scorecard& scores)
    {
        int takenBack = -1;
        for (int row = 0; row < rowCount(); ++row) {
            const Item before = std::exchange(m_items[row], rescored(m_items[row], scores));
            if (before.pair && before.ruling->judgedByViewer && !m_items[row].ruling->judgedByViewer) {
                takenBack = row;
            }
        }
        if (!m_items.empty()) {
            emit dataChanged(index(0, 0), index(rowCount() - 1, 0));
        }
        return takenBack;
    }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : int(m_items.size()); }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : 2; }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (role != Qt::DisplayRole) {
            return {};
        }
        const Item& item = m_items[index.row()];
        if (index.column() == 0) {
            return stateOf(item);
        }
        return item.pair && item.pair->anywhere ? item.pair->specification.formulas.join(u' ').simplified()
                                                : m_comparison->textOf(item.document, item.sentences);
    }

private:
    const Comparison* m_comparison = nullptr;
    std::vector<Item> m_items;
};

PairsPane::PairsPane(const Context& context)
    : m_context(context)
    , m_model(new ItemModel(this))
    , m_list(new QTreeView)
    , m_view(new PairView)
    , m_title(paragraph(LabelRole::Title))
    , m_status(paragraph(LabelRole::Muted))
{
    m_list->setAccessibleName(tr("Pairs and sentences"));
    m_list->setModel(m_model);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setAllColumnsShowFocus(true);
    followFont(m_list, [this] { m_list->setColumnWidth(0, ems(m_list, 7)); });
    QAction* back = addAction(tr("Back to the figures"), Qt::Key_Escape, this, &PairsPane::closed);

    QBoxLayout* heading = row({quietButton(back)});
    heading->insertLayout(0, column({m_title, m_status}, 2), 1);
    QBoxLayout* body = row({}, 0);
    body->addWidget(m_list, 2);
    body->addWidget(boxed(column({m_view, makeKeys()}), {14, 0, 0, 0}), 4);
    QBoxLayout* all = column({boxed(heading)}, 10);
    all->addLayout(body, 1);
    all->setContentsMargins(pageMargins);
    setLayout(all);
    setFocusProxy(m_list);

    connect(m_view, &PairView::entryClicked, this, &PairsPane::judgeCurrent);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] {
        m_firstEntry = 0;
        m_view->verticalScrollBar()->setValue(0);
        showCurrent();
    });
}

QWidget* PairsPane::makeKeys()
{
    const auto verdict = [this](const QString& text, int key, std::optional<int> row) {
        QAction* action = addAction(text, key, this, [this, row] { judgeCurrent(row); });
        action->setAutoRepeat(false);
        m_verdicts.append(action);
        return action;
    };
    QAction* right = verdict(tr("Judge the pair right, as the first entry"), Qt::Key_A, 0);
    QAction* wrong = verdict(tr("Judge the pair wrong"), Qt::Key_R, std::nullopt);
    for (int row = 0; row < PairView::entriesAtOnce; ++row) {
        verdict(tr("Judge the pair right, as entry %1").arg(row + 1), Qt::Key_1 + row, row);
    }
    QAction* next = addAction(tr("Next pair or sentence"), Qt::Key_J, this, [this] { goTo(currentRow() + 1); });
    QAction* previous = addAction(tr("Previous pair or sentence"), Qt::Key_K, this, [this] { goTo(currentRow() - 1); });
    addAction(tr("Scroll the pair"), Qt::Key_Space, this, [this] { scrollOn(*m_view); });
    m_more = addAction(tr("Show more entries of the ground truth"), Qt::Key_M, this, [this] {
        m_firstEntry += PairView::entriesAtOnce;
        m_firstEntry = m_firstEntry < m_view->entryCount() ? m_firstEntry : 0;
        m_view->verticalScrollBar()->setValue(0);
        showCurrent();
    });
    m_card = addAction(tr("Open the sentence's card"), Qt::Key_O, this, [this] {
        const Item& item = m_model->items()[currentRow()];
        m_context.showCard(m_scores->comparison->view.documents()[item.document].id(), item.sentences.front());
    });
    return toolRow({new ActionButton(right, tr("Right, as entry 1"), ActionButton::Look::Primary),
                    new ActionButton(wrong, tr("Wrong")), quietButton(next, tr("Next")),
                    quietButton(previous, tr("Previous")), quietButton(m_more, tr("More entries")), nullptr,
                    quietButton(m_card, tr("Open the card"))});
}

void PairsPane::open(const SharedScores& scores, const Subset& subset)
{
    m_subset = subset;
    m_model->setItems(*scores->comparison, select(*scores, subset));
    m_scores = scores;
    m_list->setColumnHidden(0, subset.what >= Subset::What::Entries);
    goTo(subset.what == Subset::What::Queue ? std::max(0, nextToJudge(0)) : 0);
    showCurrent();
}

void PairsPane::follow(const SharedScores& scores)
{
    if (scores->comparison == m_scores->comparison) {
        const int takenBack = m_model->rescore(*scores);
        m_scores = scores;
        goTo(takenBack);
        showCurrent();
        return;
    }
    const auto identity
        = [](const Item& item) { return std::tuple(item.document, item.sentences, item.pair ? item.pair->key : Id()); };
    const auto current = identity(currentRow() < 0 ? Item() : m_model->items()[currentRow()]);
    open(scores, m_subset);
    goTo(int(std::ranges::find(m_model->items(), current, identity) - m_model->items().begin()));
}

int PairsPane::currentRow() const
{
    return m_list->currentIndex().row();
}

void PairsPane::goTo(int row)
{
    if (row >= 0 && row < m_model->rowCount()) {
        m_list->setCurrentIndex(m_model->index(row, 1));
    }
}

int PairsPane::nextToJudge(int from) const
{
    for (int step = 0; step < m_model->rowCount(); ++step) {
        if (const int row = (from + step) % m_model->rowCount(); m_model->items()[row].awaitsViewer()) {
            return row;
        }
    }
    return -1;
}

void PairsPane::showCurrent()
{
    const Item* item = currentRow() < 0 ? nullptr : &m_model->items()[currentRow()];
    m_view->setVisible(item);
    if (item) {
        m_view->showItem(*m_scores->comparison, *item, m_firstEntry);
    }
    const bool hasPair = item && item->pair;
    for (QAction* action : std::as_const(m_verdicts)) {
        action->setEnabled(hasPair && item->pair->canBeJudged() && m_context.session.isWritable());
    }
    m_more->setEnabled(item && m_view->entryCount() > PairView::entriesAtOnce);
    m_card->setEnabled(item && !item->sentences.empty());

    const QString title = titleOf(*m_scores, m_subset);
    m_title->setText(
        item ? tr("%1: %2 of %3").arg(title, QString::number(currentRow() + 1), QString::number(m_model->rowCount()))
             : title);
    QStringList status(item ? 0 : 1, tr("None is left."));
    if (m_subset.what == Subset::What::Queue) {
        status << progressOf(m_model->items());
    }
    if (hasPair && item->pair->canBeJudged()) {
        status << tr("If the formula says just what an entry says, press that entry's number.");
    }
    m_status->setText(status.join(u' '));
}

void PairsPane::judgeCurrent(std::optional<int> row)
{
    if (!m_verdicts.front()->isEnabled() || (row && *row >= std::ssize(m_view->entries()))) {
        return;
    }
    const int current = currentRow();
    const Item item = m_model->items()[current];
    const auto entry = row ? std::optional(m_view->entries()[*row]) : std::nullopt;
    const bool movesOn = item.awaitsViewer();
    const auto stored = m_context.session.apply({tr("the judgement")},
                                                judge(*m_scores->comparison, item.document, *item.pair, entry));
    if (stored && movesOn) {
        goTo(nextToJudge(current + 1));
    }
}

} // namespace app
