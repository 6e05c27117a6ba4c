#pragma once

#include "widgets/theme.h"

#include <QWidget>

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
        QString note; ///< Under that, in small print.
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
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    struct Part {
        QString text;
        QFont font;
        int height = 0;
    };
    using Parts = std::array<Part, 3>;

    const std::vector<Parts>& measured(int width) const;
    int clickableAt(const QPoint& point) const;

    std::vector<Row> m_rows;
    mutable QHash<int, std::vector<Parts>> m_measured; ///< By width.
};

} // namespace widgets
