#include "widgets/pages/itemlist.h"

#include "widgets/controls.h"
#include "widgets/pages/parts.h"
#include "widgets/theme.h"

#include <QAction>
#include <QHeaderView>
#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace widgets {

class ItemList::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(ItemList* list)
        : QStyledItemDelegate(list)
        , m_list(list)
    {
    }

    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override
    {
        const bool isCut = index.isValid() && sizeHint(option, index).width() > option.rect.width();
        QToolTip::showText(event->globalPos(), isCut ? plainToolTip(index.data().toString()) : QString(), view);
        return true;
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (m_list->m_columns[size_t(index.column())].style == Column::Style::Formula) {
            option->font.setFamilies(formulaFont().families());
            option->fontMetrics = QFontMetrics(option->font);
        }
    }

private:
    const ItemList* m_list;
};

ItemList::ItemList(const QString& accessibleName, std::vector<Column> columns)
    : m_columns(std::move(columns))
{
    setAccessibleName(accessibleName);
    setItemDelegate(new Delegate(this));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    QStringList headings;
    std::ranges::transform(m_columns, std::back_inserter(headings), &Column::heading);
    setHeaderLabels(headings);
    header()->setMinimumSectionSize(0);
    header()->setSectionsMovable(false);
    followFont(header(), [this] { shareWidth(); });
}

void ItemList::setRows(const std::vector<QStringList>& rows)
{
    const int current = std::max(currentIndex().row(), 0);
    const int top = verticalScrollBar()->value();
    QList<QTreeWidgetItem*> items;
    std::ranges::transform(rows, std::back_inserter(items),
                           [](const QStringList& cells) { return new QTreeWidgetItem(cells); });
    clear();
    addTopLevelItems(items);
    doItemsLayout();
    verticalScrollBar()->setValue(top);
    setCurrentRow(std::min(current, topLevelItemCount() - 1));
    if (!m_filter.isEmpty()) {
        setFilter(m_filter);
    }
}

int ItemList::currentRow() const
{
    return currentItem() && !currentItem()->isHidden() ? currentIndex().row() : -1;
}

void ItemList::setFilter(const QString& text)
{
    m_filter = text.trimmed();
    QTreeWidgetItem* first = nullptr;
    for (int row = 0; row < topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = topLevelItem(row);
        bool matches = m_filter.isEmpty();
        for (int column = 0; !matches && column < columnCount(); ++column) {
            matches = item->text(column).contains(m_filter, Qt::CaseInsensitive);
        }
        if (matches == isRowHidden(row, {})) {
            setRowHidden(row, {}, !matches);
        }
        first = first || !matches ? first : item;
    }
    if (currentRow() < 0) {
        setCurrentItem(first);
    }
}

void ItemList::shareWidth()
{
    const auto leastOf = [this](const Column& column) {
        return header()->fontMetrics().horizontalAdvance(column.heading) + ems(header(), 1.2);
    };
    int spare = viewport()->width();
    int shares = 0;
    for (const Column& column : m_columns) {
        spare -= leastOf(column);
        shares += column.share;
    }
    for (int index = 0; const Column& column : m_columns) {
        setColumnWidth(index++, leastOf(column) + std::max(spare, 0) * column.share / std::max(shares, 1));
    }
}

void ItemList::resizeEvent(QResizeEvent* event)
{
    if (event->size().width() != event->oldSize().width()) {
        shareWidth();
    }
    QTreeWidget::resizeEvent(event);
}

void ItemList::paintEvent(QPaintEvent* event)
{
    QTreeWidget::paintEvent(event);
    if (!m_filter.isEmpty() && currentRow() < 0) {
        QPainter painter(viewport());
        painter.setPen(Theme::of(this).muted);
        painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("No row holds “%1”.").arg(m_filter));
    }
}

ListFilter::ListFilter(ItemList* list)
    : m_list(list)
{
    setAccessibleName(tr("Filter the list"));
    setWidthInEms(this, 13);
    QAction* begin = addAction(tr("Filter the list"), Qt::Key_Slash, this, [this] {
        setFocus();
        selectAll();
    });
    QAction* end = addAction(tr("End the filter"), Qt::Key_Escape, this, [this] {
        clear();
        m_list->setFocus();
    });
    end->setEnabled(false); // With no filter, its key is the page's or the dialog's.
    followKey(begin, this, [this](const QString& key) {
        setPlaceholderText(key.isEmpty() ? tr("Filter") : tr("Filter (%1)").arg(key));
    });
    connect(this, &QLineEdit::textChanged, list, [list, end](const QString& text) {
        list->setFilter(text);
        end->setEnabled(!text.isEmpty());
    });
}

void ListFilter::keyPressEvent(QKeyEvent* event)
{
    if (QList<int>{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Down, Qt::Key_Escape}.contains(event->key())) {
        m_list->setFocus();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

} // namespace widgets
