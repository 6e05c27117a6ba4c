#pragma once

class QWidget;

namespace app {

/// For a window's focusNextPrevChild(): moves the focus in the order of the layouts. Qt's own order is that in which
/// the widgets were made, and it loses some of them where a page has a focus proxy.
bool moveFocus(QWidget* window, bool forward);

} // namespace app
