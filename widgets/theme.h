#pragma once

#include "core/review/queue.h"

#include <QColor>
#include <QFont>
#include <QPalette>

class QPainter;

namespace widgets {

/// A strong colour for text and marks, and a faint one to put behind them.
struct Tone {
    QColor ink;
    QColor wash;
};

/// Every colour of the program, for light or for dark.
struct Theme {
    QColor window, paper, raised, line, text, muted;
    Tone accent, good, bad, warning, violet, teal, neutral;

    static const Theme& light();
    static const Theme& dark();
    static const Theme& of(const QWidget* widget);

    QPalette palette() const;
    Tone tone(core::CardState state) const;
};

/// The family and size for all text, from the desktop's own.
QFont interfaceFont(QFont desktop);
QFont formulaFont();
QFont scaled(QFont font, qreal factor, QFont::Weight weight = QFont::Normal);

/// A round mark whose shape tells the state without its colour.
void drawStateMark(QPainter& painter, const QRectF& box, core::CardState state, const Theme& theme);
void drawRounded(QPainter& painter, const QRectF& box, const QColor& fill, const QColor& border = {}, qreal radius = 6,
                 qreal borderWidth = 1);
/// A key's name or a short sign, in a small box.
void drawBadge(QPainter& painter, const QRectF& box, const QString& text, const Tone& tone);

} // namespace widgets
