#pragma once

#include <QTreeView>

#include <functional>

namespace app {

/// A list with columns that asks for a row's text only when the row is in sight, and so may be very long.
class TextList : public QTreeView {
    Q_OBJECT

public:
    struct Column {
        enum class Style { Text, Number, Formula };

        QString heading;
        int width = 0; ///< In pixels, which then follow the zoom. With none, it shares what the others leave.
        Style style = Style::Text;
    };
    using Texts = std::function<QStringList(int row)>;

    explicit TextList(const QString& accessibleName);

    /// Makes the row `current` the current one, or else the nearest.
    void setRows(const std::vector<Column>& columns, int count, Texts texts, int current = 0);
    /// Makes it just as high as its rows, which must be few.
    void fitHeight();
    /// -1 while it is empty.
    int currentRow() const { return currentIndex().row(); }
    void setCurrentRow(int row);

signals:
    void currentRowChanged();

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void resizeEvent(QResizeEvent* event) override;
    /// Letters are the page's commands.
    void keyboardSearch(const QString& /*search*/) override { }

private:
    class Model;
    void fitColumns();

    Model* m_model;
    qreal m_givenEm = 1; ///< The height of a line when the widths were given.
};

} // namespace app
