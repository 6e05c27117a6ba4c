#pragma once

#include "widgets/theme.h"

#include <QTextLayout>
#include <QWidget>

#include <map>
#include <memory>

namespace widgets {

/// A short list of tiles with wrapping text, such as proposals or findings. It paints them itself, since making
/// widgets for each card would take longer than a key press may.
class RowList : public QWidget {
    Q_OBJECT

public:
    struct Row {
        QString badge; ///< A key or a sign.
        Tone Theme::* tone = &Theme::neutral;
        QString text;
        QString formula; ///< Under the text.
        QString note; ///< After that, in small print.
        bool chosen = false;
        bool clickable = false;

        bool operator==(const Row&) const = default;
    };

    explicit RowList(const QString& accessibleName, QWidget* parent = nullptr);

    /// The list hides itself while it is empty.
    void setRows(std::vector<Row> rows);
    const std::vector<Row>& rows() const { return m_rows; }
    QRect rowRect(int index) const;

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override;

signals:
    void clicked(int row);

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    struct Tile {
        QRect box;
        std::vector<std::unique_ptr<QTextLayout>> parts;
    };

    /// Valid until the next call.
    const std::vector<Tile>& tiles(int width) const;
    QSize badgeSize() const;
    int clickableAt(const QPoint& point) const;

    std::vector<Row> m_rows;
    mutable std::map<int, std::vector<Tile>> m_tiles; ///< By width.
};

} // namespace widgets
