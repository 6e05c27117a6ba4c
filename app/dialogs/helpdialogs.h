#pragma once

class QAction;
class QMainWindow;

namespace app {

/// Lists the keys of the window's menus.
void showKeys(QMainWindow* window, QAction* change);
void showAbout(QMainWindow* window);

} // namespace app
