#pragma once

#include <QList>

#include <functional>

class QAction;
class QObject;

/// For sentences that name a key, which the user can change or take away.
namespace widgets {

/// The action's first key or, if it has none, its name in quotes.
QString keyFor(const QAction* action);
/// The same for the first key that works in a text field, where letters are typed.
QString keyWhileTyping(const QAction* action);
/// A chord or a function key.
bool isCommandWhileTyping(QKeyCombination key);

/// Calls `show` whenever one of the actions gets other keys, for as long as `owner` lives.
void onNewKeys(const QObject* owner, const QList<QAction*>& actions, const std::function<void()>& show);

} // namespace widgets
