#pragma once

#include "app/navigator.h"

#include <QTimer>

namespace app {

/// Takes a reviewer back to the card at which they left a project, and keeps track from there. It lives in this
/// machine's settings, so it changes no project and reaches no other reviewer.
class Bookmark {
public:
    Bookmark(Session& session, Navigator& navigator);
    ~Bookmark();
    Q_DISABLE_COPY_MOVE(Bookmark)

private:
    void store() const;

    QString m_owner; ///< Stands for the project and the reviewer.
    QString m_place;
    QTimer m_rest; ///< Writing the settings waits for the disk, so it waits for a pause.
};

} // namespace app
