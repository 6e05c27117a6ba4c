#pragma once

#include "app/actions.h"
#include "app/activity.h"
#include "app/navigator.h"

namespace widgets {
class Banner;
}

namespace app {

/// What the pages and flows of an open project share. All of it outlives them.
struct Context {
    QWidget* window; ///< The parent for dialogs.
    Session& session;
    Navigator& navigator;
    Actions& actions;
    Activity& activity; ///< For long work that reads or writes files.
    widgets::Banner& banner;
    /// Turns to the Review page, at this sentence.
    std::function<void(const core::Id& document, int sentence)> showCard;
};

} // namespace app
