#pragma once

#include <QCoreApplication>
#include <QList>

class QAction;
class QWidget;

namespace app {

/// The commands of the Cross-check page. Their keys work while the page itself has the focus.
struct RulingKeys {
    Q_DECLARE_TR_FUNCTIONS(RulingKeys)

public:
    explicit RulingKeys(QWidget* page);

    /// A button for each ruling.
    QWidget* makeFooter() const;

    QList<QAction*> take; ///< By the version's place.
    QAction* countersign;
    QAction* keepAll;
    QAction* write;
    QAction* leaveOut;
    QAction* confirmMatch;
    QAction* match;
    QAction* matched;
    QAction* comment;
    QAction* next;
    QAction* previous;
    QAction* nextKind;
    QAction* previousKind;
    QAction* scroll;
    QAction* open;
};

} // namespace app
