#pragma once

#include <QLineEdit>
#include <QTreeWidget>

namespace widgets {

/// A list whose columns share its width at any zoom. Hovering over a cell that is cut short shows all of it.
class ItemList : public QTreeWidget {
    Q_OBJECT

public:
    struct Column {
        enum class Style { Text, Formula };

        QString heading;
        int share = 0; ///< Of the width that the headings leave.
        Style style = Style::Text;
    };

    ItemList(const QString& accessibleName, std::vector<Column> columns);

    /// Stays at the same place, and keeps the filter.
    void setRows(const std::vector<QStringList>& rows);
    /// -1 while no row is in sight.
    int currentRow() const;
    void setCurrentRow(int row) { setCurrentItem(topLevelItem(row)); }
    /// Hides the rows in which no cell holds this text.
    void setFilter(const QString& text);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class Delegate;
    void shareWidth();

    std::vector<Column> m_columns;
    QString m_filter;
};

/// The field that filters a list. Its keys work while it is in sight.
class ListFilter : public QLineEdit {
    Q_OBJECT

public:
    explicit ListFilter(ItemList* list);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    ItemList* m_list;
};

} // namespace widgets
