#include "widgets/figures/figuretableview.h"

#include "widgets/pages/parts.h"
#include "widgets/theme.h"

#include <QAction>
#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>

namespace widgets {

using core::evaluation::FigureTable;

class FigureModel : public QAbstractTableModel {
public:
    explicit FigureModel(QWidget* view)
        : QAbstractTableModel(view)
        , m_view(view)
    {
    }

    const FigureTable& table() const { return m_table; }
    const FigureTable::Cell& at(const QModelIndex& index) const { return m_table.rows[index.row()][index.column()]; }
    /// How many columns from this one on are in its group.
    int spanOf(int column) const
    {
        const auto first = m_table.columns.begin() + column;
        const auto differs = [&](const FigureTable::Column& each) { return each.group != first->group; };
        return int(std::find_if(first, m_table.columns.end(), differs) - first);
    }

    void setTable(FigureTable table)
    {
        beginResetModel();
        m_table = std::move(table);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_table.rows.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_table.columns.size());
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation == Qt::Vertical) {
            return section < rowCount() ? data(index(section, 0), role) : QVariant();
        }
        if (section >= columnCount()) {
            return {};
        }
        if (role == Qt::TextAlignmentRole) {
            return int(Qt::AlignVCenter | (section == 0 ? Qt::AlignLeft : Qt::AlignHCenter));
        }
        return role == Qt::DisplayRole ? m_table.columns[section].name : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const FigureTable::Cell& cell = at(index);
        switch (role) {
        case Qt::DisplayRole: return cell.text;
        case Qt::TextAlignmentRole: return headerData(index.column(), Qt::Horizontal, role);
        case Qt::ForegroundRole: return cell.opens ? Theme::of(m_view).accent.ink : QVariant();
        case Qt::FontRole: {
            QFont font = m_view->font();
            font.setUnderline(cell.opens.has_value());
            font.setWeight(index.row() >= rowCount() - m_table.closingRows ? QFont::DemiBold : QFont::Normal);
            return font;
        }
        default: return {};
        }
    }

private:
    QWidget* m_view;
    FigureTable m_table;
};

namespace {

/// Has a second line above the columns' names while any column is in a group.
class GroupedHeader : public QHeaderView {
public:
    explicit GroupedHeader(const FigureModel& model)
        : QHeaderView(Qt::Horizontal)
        , m_model(model)
    {
    }

    QSize sizeHint() const override { return QHeaderView::sizeHint() + QSize(0, bandHeight()); }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override
    {
        QHeaderView::paintSection(painter, rect.adjusted(0, bandHeight(), 0, 0), section);
    }

    void paintEvent(QPaintEvent* event) override
    {
        QHeaderView::paintEvent(event);
        const Theme& theme = Theme::of(this);
        QPainter painter(viewport());
        painter.fillRect(0, 0, width(), bandHeight(), theme.window);
        painter.setFont(scaled(font(), 1, QFont::DemiBold));
        for (int first = 0; first < count() && bandHeight() > 0; first += m_model.spanOf(first)) {
            const int last = first + m_model.spanOf(first) - 1;
            const QRect band(QPoint(sectionViewportPosition(first), 0),
                             QPoint(sectionViewportPosition(last) + sectionSize(last) - 1, bandHeight() - 1));
            if (const QString& group = m_model.table().columns[first].group; !group.isEmpty()) {
                painter.fillRect(band.left() + 6, band.bottom(), band.width() - 12, 1, theme.muted);
                painter.drawText(band, Qt::AlignCenter, group);
            }
        }
    }

private:
    int bandHeight() const
    {
        const bool isPlain
            = std::ranges::all_of(m_model.table().columns, &QString::isEmpty, &FigureTable::Column::group);
        return isPlain ? 0 : fontMetrics().height() + 8;
    }

    const FigureModel& m_model;
};

} // namespace

FigureTableView::FigureTableView(Height height)
    : m_model(new FigureModel(this))
    , m_height(height)
{
    setHorizontalHeader(new GroupedHeader(*m_model));
    setModel(m_model);
    // In a header, the rows' names stay in sight while the columns scroll.
    verticalHeader()->setVisible(height == Height::Scrolling);
    setCornerButtonEnabled(false);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    if (height == Height::OfItsRows) {
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        connect(horizontalScrollBar(), &QScrollBar::rangeChanged, this, &FigureTableView::fitSize,
                Qt::QueuedConnection);
    }
    connect(this, &QAbstractItemView::clicked, this, &FigureTableView::open);
    QAction* opening = addAction(tr("List what the figure counts"), this, [this] { open(currentIndex()); });
    opening->setShortcuts({Qt::Key_Return, Qt::Key_Enter});
    opening->setShortcutContext(Qt::WidgetShortcut);
    followFont(this, [this] { fitSize(); });
}

void FigureTableView::setTable(FigureTable table)
{
    const QPoint current(currentIndex().column(), currentIndex().row());
    setAccessibleName(table.title);
    m_model->setTable(std::move(table));
    clearSpans();
    for (int row = m_model->rowCount() - m_model->table().closingRows; row < m_model->rowCount(); ++row) {
        for (int column = 0; column < m_model->columnCount(); ++column) {
            if (const int span = m_model->at(m_model->index(row, column)).span; span > 1) {
                setSpan(row, column, 1, span);
            }
        }
    }
    fitSize();
    const QModelIndex kept = m_model->index(current.y(), current.x());
    selectionModel()->setCurrentIndex(kept.isValid() ? kept : m_model->index(0, 1),
                                      hasFocus() ? QItemSelectionModel::Select : QItemSelectionModel::NoUpdate);
}

void FigureTableView::fitSize()
{
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);
    fitColumns();
    setColumnHidden(0, m_height == Height::Scrolling);
    if (m_height == Height::OfItsRows) {
        const int bar = horizontalScrollBar()->maximum() > 0 ? horizontalScrollBar()->sizeHint().height() : 0;
        setFixedHeight(horizontalHeader()->sizeHint().height() + verticalHeader()->length() + bar + 2 * frameWidth());
    }
}

void FigureTableView::fitColumns()
{
    constexpr int padding = 20;
    const QFontMetrics metrics(scaled(font(), 1, QFont::DemiBold));
    const FigureTable& table = m_model->table();
    std::vector<int> widths(table.columns.size(), m_height == Height::OfItsRows ? ems(this, 5) : 0);
    const auto makeRoom = [&](const QString& text, int first, int span) {
        for (int column = first; column < first + span; ++column) {
            widths[column] = std::max(widths[column], (metrics.horizontalAdvance(text) + padding) / span);
        }
    };
    for (int column = 0; column < m_model->columnCount(); ++column) {
        makeRoom(table.columns[column].name, column, 1);
        if (column == 0 || table.columns[column].group != table.columns[column - 1].group) {
            makeRoom(table.columns[column].group, column, m_model->spanOf(column));
        }
        for (const auto& row : table.rows) {
            makeRoom(row[column].text, column, row[column].span);
        }
        setColumnWidth(column, widths[column]);
    }
}

void FigureTableView::open(const QModelIndex& index)
{
    if (index.isValid() && m_model->at(index).opens) {
        emit opened(*m_model->at(index).opens);
    }
}

// Only the table that has the keys shows a chosen cell.
void FigureTableView::focusInEvent(QFocusEvent* event)
{
    QTableView::focusInEvent(event);
    selectionModel()->select(currentIndex(), QItemSelectionModel::Select);
}

void FigureTableView::focusOutEvent(QFocusEvent* event)
{
    QTableView::focusOutEvent(event);
    clearSelection();
}

} // namespace widgets
