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

    /// The actions that go from mark to mark and zoom. Like those that pan, their keys work while it has the focus.
    struct Commands {
        QAction* nextMark;
        QAction* previousMark;
        QAction* zoomIn;
        QAction* zoomOut;
        QAction* showAll;
    };
    const Commands& commands() const { return m_commands; }
    /// Such as "Violation 1 of 3".
    QString markText() const;

signals:
    void markChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    double since(core::logs::Ticks time) const { return double(time - m_picture->origin); }
    Commands addCommands();
    void fitHeight();
    /// Round the end.
    void stepMark(int direction);
    void stepCursor(int direction);
    /// A factor below 1 zooms in. The cursor keeps its place if it is in sight, and otherwise the middle does.
    void zoom(double factor);
    /// By a part of what is in sight.
    void pan(double part);
    void showAll();
    void showMark(size_t index);
    void showRange(double from, double span);
    void zoomAbout(double time, double factor);
    void moveCursor(size_t sample);

    std::shared_ptr<const core::logs::Picture> m_picture;
    PlotFrame m_frame;
    Commands m_commands;
    double m_grabbed = 0; ///< The time under the pointer when the drag began.
};

} // namespace widgets
