#pragma once

#include <QAccessible>

class QWidget;

/// What a screen reader learns of the widgets that paint themselves. It also says their accessible description, and
/// says it again when that of the focused widget changes.
namespace widgets {

/// Call it from the widget's constructor.
void setAccessibleRole(QWidget* widget, QAccessible::Role role);

/// Asks for the widget's name to be said now, wherever the focus is.
void alert(QWidget* widget);

/// The parts that are not empty, each ended as a sentence so that the voice pauses.
QString spokenText(const QStringList& parts);

} // namespace widgets
