#pragma once

#include "widgets/logs/plotpainter.h"

#include <QWidget>

namespace widgets {

/// The signals of one formula in one log, with its violations marked. The wheel zooms and a drag pans, as do keys.
class PlotView : public QWidget {
    Q_OBJECT

public:
    explicit PlotView(QWidget* parent = nullptr);

    /// It starts at the first mark. Null empties it.
    void setPicture(std::shared_ptr<const core::logs::Picture> picture);
    const core::logs::Picture* picture() const { return m_picture.get(); }
    const PlotFrame& frame() const { return m_frame; }

    /// Round the end.
    void stepMark(int direction);
    /// A factor below 1 zooms in. The cursor keeps its place if it is in sight, and otherwise the middle does.
    void zoom(double factor);
    /// By a part of what is in sight.
    void pan(double part);
    void showAll();

signals:
    void markChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    double since(core::logs::Ticks time) const { return double(time - m_picture->origin); }
    void showMark(size_t index);
    void showRange(double from, double span);
    void zoomAbout(double time, double factor);
    void moveCursor(size_t sample);

    std::shared_ptr<const core::logs::Picture> m_picture;
    PlotFrame m_frame;
    double m_grabbed = 0; ///< The time under the pointer when the drag began.
};

} // namespace widgets
