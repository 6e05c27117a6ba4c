#pragma once

#include "widgets/strategies/diagram.h"

#include <QAbstractScrollArea>

#include <optional>

namespace widgets {

/// Draws a transducer, with the state that it is in and the rule that led there.
class TransducerView : public QAbstractScrollArea {
    Q_OBJECT

public:
    TransducerView();

    struct Place {
        int state = 0;
        std::optional<std::pair<int, int>> lastRule; ///< Its state and its index there.
    };
    /// It keeps neither argument, and scrolls to the place.
    void draw(const core::synthesis::Transducer& transducer, const core::synthesis::Alphabet& alphabet,
              const Place& place);
    void clear();
    const Diagram& diagram() const { return m_diagram; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void fitScrollBars();
    QPointF origin() const;
    void drawLine(QPainter& painter, const Diagram::Arrow& arrow) const;
    void drawLabel(QPainter& painter, const Diagram::Arrow& arrow) const;
    void drawNode(QPainter& painter, const Diagram::Node& node) const;
    bool isLast(const Diagram::Arrow& arrow) const { return m_place.lastRule == std::pair(arrow.state, arrow.rule); }

    Diagram m_diagram;
    Place m_place;
    QString m_note;
};

} // namespace widgets
