#pragma once

#include "core/reasoning/trace.h"

#include <QWidget>

namespace widgets {

/// Traces over the same rows, side by side where they fit. A click, or the arrow keys and Space, asks to flip a cell.
class TimelineView : public QWidget {
    Q_OBJECT

public:
    struct Panel {
        core::reasoning::Trace trace;
        QString title;
        std::optional<core::reasoning::Truth> truth; ///< Colours the cells; the title says it in words.

        bool operator==(const Panel&) const = default;
    };
    struct Cell {
        int panel = 0;
        int row = 0;
        int column = 0;
    };

    explicit TimelineView(const QString& accessibleName, QWidget* parent = nullptr);

    /// The view hides itself while it has none.
    void setPanels(std::vector<Panel> panels);
    const std::vector<Panel>& panels() const { return m_panels; }
    /// What hovering over a row's name shows.
    void setMeanings(QHash<QString, QString> meanings) { m_meanings = std::move(meanings); }
    /// The axis names the length of a step, unless that is the usual one.
    void setTime(const core::logic::TimeSettings& time);
    QRect cellRect(const Cell& cell) const;

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return {10 * lineHeight(), 2 * lineHeight()}; }

signals:
    void flipRequested(const widgets::TimelineView::Cell& cell);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// A run of one panel's columns on one band. A long trace continues on the next.
    struct Strip {
        int panel = 0;
        int firstColumn = 0;
        int endColumn = 0;
        QPoint origin; ///< The top left of its title.
        int cellWidth = 0;
        int titleWidth = 0;
    };

    void measure();
    void describe();
    std::vector<Strip> strips(int width) const;
    int labelWidth(int width) const;
    int lineHeight() const;
    int bandHeight() const;
    QRect cellRect(const Strip& strip, int row, int column) const;
    void draw(QPainter& painter, const Strip& strip) const;

    std::vector<Panel> m_panels;
    QHash<QString, QString> m_meanings;
    QString m_axis = tr("step");
    std::vector<int> m_cellWidths; ///< For each panel.
    int m_widestLabel = 0;
    Cell m_cursor;
    bool m_stepping = false; ///< The keys are moving the cursor, so a screen reader gets its cell and not the whole.
};

} // namespace widgets
