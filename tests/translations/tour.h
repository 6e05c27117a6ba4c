#pragma once

#include <QStringList>

#include <functional>

class Driver;
class QWidget;

/// Goes through every page and tab of the open project, and opens each dialog that a command offers there. `visit`
/// gets the window or the dialog in front each time.
void tour(Driver& driver, const std::function<void(QWidget*)>& visit);

/// All that a window shows or tells a screen reader, but for what is in editors or is painted by hand.
QStringList textsOf(const QWidget* window);
