#pragma once

#include <QKeySequence>
#include <QMap>
#include <QObject>

class QAction;
class QMainWindow;

namespace app {

/// The user's own keys, for the commands in the menus and for those that a page adds to its widgets. A chosen key is
/// taken from every command that could be in reach at the same time, so no key is ever ambiguous.
///
/// A command is known by its object name, "Place/What", where the place is a page's class or else "Window". A page's
/// own commands are named when they first come into sight.
class Keymap : public QObject {
    Q_OBJECT

public:
    /// Make it after the menus.
    explicit Keymap(QMainWindow* window);

    static bool isChangeable(const QAction* action);
    /// Whether its keys are other than those it came with.
    static bool isChanged(const QAction* action);

    /// Why no command can have this key, or nothing.
    QString objectionTo(const QKeySequence& key) const;
    /// The commands that would lose the key, of those that have been in sight.
    QList<QAction*> rivals(const QAction* action, const QKeySequence& key) const;

    /// An empty key leaves it with none.
    void choose(const QAction* action, const QKeySequence& key);
    /// Also resets a command that had taken its key.
    void reset(const QAction* action);
    void resetAll();

protected:
    bool eventFilter(QObject* object, QEvent* event) override;

private:
    void adopt(QAction* action);
    void giveKeys(QAction* action) const;
    /// Drops the choices of these keys that stand in this command's way.
    void release(const QAction* action, const QList<QKeySequence>& keys);
    void store();

    QMainWindow* m_window;
    QMap<QString, QKeySequence> m_chosen; ///< By the command's name.
};

} // namespace app
