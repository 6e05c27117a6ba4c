#pragma once

class QMainWindow;

namespace app {

/// Lists the keys of the window's menus.
void showKeys(QMainWindow* window);
void showAbout(QMainWindow* window);

} // namespace app
