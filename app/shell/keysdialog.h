#pragma once

class QMainWindow;

namespace app {

class Keymap;

/// Lists the commands of the menus and of the page in sight, for the user to give them other keys.
void changeKeys(QMainWindow* window, Keymap& keymap);

} // namespace app
