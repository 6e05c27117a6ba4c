#pragma once

#include <QList>
#include <QMargins>
#include <QString>

#include <functional>

class QAction;
class QProgressBar;
class QScrollArea;
class QWidget;

namespace widgets {

inline constexpr QMargins pageMargins(14, 8, 14, 12);

/// In pixels. An em is the height of a line in the widget's font, and so follows the zoom.
int ems(const QWidget* widget, qreal count);
/// Calls `fit` now, and whenever the widget's font changes.
void followFont(QWidget* widget, const std::function<void()>& fit);
void setWidthInEms(QWidget* widget, qreal count);

/// Calls `show` with the name of the action's key now, and whenever the action changes while `owner` lives.
void followKey(QAction* action, QWidget* owner, const std::function<void(const QString& key)>& show);

QWidget* quietButton(QAction* action, const QString& text = {});
/// A field under its heading, which also names it for a screen reader. `buttons` stand beside the heading.
QWidget* headed(const QString& heading, QWidget* field, const QList<QWidget*>& buttons = {});
/// An area with no frame that scrolls only where its content does not fit. The focus goes to the content.
QScrollArea* scrolled(QWidget* content);
/// A progress bar and a button, which are in sight while `stop` is enabled. It disables `stop`.
QWidget* stoppable(QProgressBar* progress, QAction* stop);

} // namespace widgets
