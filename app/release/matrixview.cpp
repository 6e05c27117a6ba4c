#include "app/release/matrixview.h"

#include "widgets/theme.h"

#include "widgets/pages/parts.h"
#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace app {
namespace {

using namespace core;
using namespace widgets;

constexpr int agreesRole = Qt::UserRole;
constexpr int widestColumnInEms = 11;

class CellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme& theme = Theme::of(option.widget);
        const QString text = index.data().toString();
        const bool empty = text.toInt() == 0;
        const Tone tone
            = empty ? Tone{theme.muted, theme.paper} : (index.data(agreesRole).toBool() ? theme.good : theme.warning);
        const bool current = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        drawRounded(*painter, option.rect.adjusted(1, 1, -1, -1), tone.wash,
                    current ? (option.widget->hasFocus() ? theme.accent.ink : theme.muted) : QColor(), 4, 2);
        painter->setFont(scaled(option.font, 1, empty ? QFont::Normal : QFont::DemiBold));
        painter->setPen(tone.ink);
        painter->drawText(option.rect, Qt::AlignCenter, text);
        painter->restore();
    }
};

} // namespace

MatrixView::MatrixView()
{
    setAccessibleName(tr("Confusion matrix"));
    setItemDelegate(new CellDelegate(this));
    setEditTriggers(NoEditTriggers);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setCornerButtonEnabled(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setTextElideMode(Qt::ElideRight);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    followFont(this, [this] { fit(); });
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->setSectionsClickable(false);
        header->setHighlightSections(false);
    }
}

void MatrixView::fit()
{
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
    setFixedHeight(horizontalHeader()->sizeHint().height() + verticalHeader()->length() + 2 * frameWidth());
    setMaximumWidth(verticalHeader()->sizeHint().width() + columnCount() * ems(this, widestColumnInEms));
}

void MatrixView::setMatrix(Aspect aspect, const Scores& scores)
{
    QList<QStringList> rows = matrixTexts(aspect, scores);
    m_axes = {};
    setRowCount(0);
    setVisible(!rows.isEmpty());
    if (rows.isEmpty()) {
        return;
    }
    const QStringList headings = rows.takeFirst().sliced(1);
    setColumnCount(int(headings.size()));
    setRowCount(int(rows.size()));
    setHorizontalHeaderLabels(headings);
    std::vector<QTableWidgetItem*> cells;
    for (int row = 0; row < rowCount(); ++row) {
        setVerticalHeaderItem(row, new QTableWidgetItem(rows[row].front()));
        for (int column = 0; column < columnCount(); ++column) {
            QTableWidgetItem* cell = cells.emplace_back(new QTableWidgetItem(rows[row][column + 1]));
            cell->setData(agreesRole, row == column);
            setItem(row, column, cell);
        }
    }
    fit();
    m_axes = axesOf(aspect, scores.figures.of(aspect).matrix);
    setCurrentItem(std::ranges::max(cells, {}, [](const QTableWidgetItem* cell) {
        const int count = cell->text().toInt();
        return std::pair(count > 0 && !cell->data(agreesRole).toBool(), count);
    }));
}

std::optional<std::pair<int, int>> MatrixView::currentCell() const
{
    if (m_axes.rows.empty() || !currentItem()) {
        return std::nullopt;
    }
    return std::pair(m_axes.rows[size_t(currentRow())], m_axes.columns[size_t(currentColumn())]);
}

} // namespace app
