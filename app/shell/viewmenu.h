#pragma once

class QMainWindow;

namespace app {

class Actions;
class Appearance;

/// Connects zoom and full screen, and adds the choices of theme and language.
void connectViewMenu(QMainWindow* window, Actions& actions, Appearance& appearance);

} // namespace app
