#include "app/release/textlist.h"

#include "widgets/controls.h"
#include "widgets/theme.h"

#include "widgets/pages/parts.h"
#include <QHeaderView>

namespace app {

class TextList::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void reset(std::vector<Column> columns, int count, Texts texts)
    {
        beginResetModel();
        m_columns = std::move(columns);
        m_count = count;
        m_texts = std::move(texts);
        m_keptRow = -1;
        endResetModel();
    }

    const std::vector<Column>& columns() const { return m_columns; }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_count; }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : int(m_columns.size()); }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (role == Qt::DisplayRole || role == Qt::ToolTipRole) {
            if (std::exchange(m_keptRow, index.row()) != index.row()) {
                m_kept = m_texts(index.row());
            }
            const QString text = m_kept.value(index.column());
            return role == Qt::DisplayRole ? text.simplified() : widgets::plainToolTip(text);
        }
        if (role == Qt::FontRole && m_columns[size_t(index.column())].style == Column::Style::Formula) {
            return widgets::formulaFont();
        }
        return role == Qt::TextAlignmentRole ? headerData(index.column(), Qt::Horizontal, role) : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation != Qt::Horizontal || size_t(section) >= m_columns.size()) {
            return {};
        }
        const Column& column = m_columns[size_t(section)];
        if (role == Qt::TextAlignmentRole) {
            return int((column.style == Column::Style::Number ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
        }
        return role == Qt::DisplayRole ? column.heading : QVariant();
    }

private:
    std::vector<Column> m_columns;
    int m_count = 0;
    Texts m_texts;
    mutable int m_keptRow = -1;
    mutable QStringList m_kept;
};

TextList::TextList(const QString& accessibleName)
    : m_model(new Model(this))
{
    setAccessibleName(accessibleName);
    setModel(m_model);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    header()->setStretchLastSection(false);
    widgets::followFont(this, [this] { fitColumns(); });
}

void TextList::setRows(const std::vector<Column>& columns, int count, Texts texts, int current)
{
    m_model->reset(columns, count, std::move(texts));
    m_givenEm = widgets::ems(this, 1);
    fitColumns();
    count > 0 ? setCurrentRow(current) : emit currentRowChanged();
}

void TextList::fitColumns()
{
    int widest = 0;
    for (int index = 0; sizeAdjustPolicy() == AdjustToContents && index < header()->count(); ++index) {
        widest = std::max({widest, header()->sectionSizeHint(index), sizeHintForColumn(index)});
    }
    // In a table of figures, equal columns must not cut any of them off.
    const auto share = widest * header()->count() > width() ? QHeaderView::ResizeToContents : QHeaderView::Stretch;
    header()->setStretchLastSection(share == QHeaderView::ResizeToContents);
    header()->setMinimumSectionSize(widgets::ems(this, 3));
    for (int index = 0; const Column& column : m_model->columns()) {
        header()->setSectionResizeMode(index, column.width > 0 ? QHeaderView::Interactive : share);
        if (column.width > 0) {
            setColumnWidth(index,
                           std::max(widgets::ems(this, column.width / m_givenEm), header()->sectionSizeHint(index)));
        }
        ++index;
    }
}

void TextList::resizeEvent(QResizeEvent* event)
{
    QTreeView::resizeEvent(event);
    if (sizeAdjustPolicy() == AdjustToContents) {
        fitColumns();
    }
}

void TextList::fitHeight()
{
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizeAdjustPolicy(AdjustToContents);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void TextList::setCurrentRow(int row)
{
    setCurrentIndex(m_model->index(std::max(0, std::min(row, m_model->rowCount({}) - 1)), 0));
}

void TextList::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTreeView::currentChanged(current, previous);
    if (current.row() != previous.row()) {
        emit currentRowChanged();
    }
}

} // namespace app
