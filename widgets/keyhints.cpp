#include "widgets/keyhints.h"

#include "core/base/text.h"
#include "widgets/controls.h"

#include <QAction>

namespace widgets {
namespace {

QString nameOf(const QAction* action)
{
    return u"“%1”"_s.arg(action->iconText());
}

} // namespace

QString keyFor(const QAction* action)
{
    return action->shortcut().isEmpty() ? nameOf(action) : keyOf(action);
}

QString keyWhileTyping(const QAction* action)
{
    for (const QKeySequence& key : action->shortcuts()) {
        if (isCommandWhileTyping(key[0])) {
            return key.toString(QKeySequence::NativeText);
        }
    }
    return nameOf(action);
}

bool isCommandWhileTyping(QKeyCombination key)
{
    return key.keyboardModifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)
        || (key.key() >= Qt::Key_F1 && key.key() <= Qt::Key_F35);
}

void onNewKeys(const QObject* owner, const QList<QAction*>& actions, const std::function<void()>& show)
{
    for (const QAction* action : actions) {
        QObject::connect(action, &QAction::changed, owner, [action, show, keys = action->shortcuts()]() mutable {
            if (std::exchange(keys, action->shortcuts()) != action->shortcuts()) {
                show();
            }
        });
    }
}

} // namespace widgets
