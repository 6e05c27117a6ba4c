#include "app/shell/keymap.h"

#include "core/base/text.h"

#include <QApplication>
#include <QMainWindow>
#include <QMenuBar>
#include <QSettings>

namespace app {
namespace {

constexpr auto settingsGroup = "keys"_L1;
constexpr auto everywhere = "Window"_L1;
constexpr const char* defaultsProperty = "defaultKeys";

QList<QKeySequence> defaultsOf(const QAction* action)
{
    return action->property(defaultsProperty).value<QList<QKeySequence>>();
}

bool canMeet(const QString& name, const QString& other)
{
    const QString place = name.section(u'/', 0, 0);
    const QString otherPlace = other.section(u'/', 0, 0);
    return place == otherPlace || place == everywhere || otherPlace == everywhere;
}

QString classOf(const QObject* object)
{
    return QString::fromLatin1(object->metaObject()->className()).section("::"_L1, -1);
}

/// The same in every language: the page, the widget and the key that it comes with.
QString nameFor(const QAction* action, const QWidget* widget)
{
    QString place = everywhere;
    for (const QWidget* outer = widget; outer; outer = outer->parentWidget()) {
        place = classOf(outer).endsWith("Page"_L1) ? classOf(outer) : place;
    }
    return u"%1/%2-%3"_s.arg(place, classOf(widget), QString::number(action->shortcut()[0].toCombined(), 16));
}

} // namespace

Keymap::Keymap(QMainWindow* window)
    : QObject(window)
    , m_window(window)
{
    QSettings settings;
    settings.beginGroup(settingsGroup);
    for (const QString& name : settings.allKeys()) {
        m_chosen[name] = QKeySequence(settings.value(name).toString(), QKeySequence::PortableText);
    }
    for (QAction* action : window->findChildren<QAction*>()) {
        if (action->objectName().contains(u'/')) {
            adopt(action);
        }
    }
    QApplication::instance()->installEventFilter(this);
}

bool Keymap::eventFilter(QObject* object, QEvent* event)
{
    // A page may add its commands before it is shown or after.
    if ((event->type() != QEvent::Show && event->type() != QEvent::ActionChanged) || !object->isWidgetType()) {
        return false;
    }
    const auto* widget = qobject_cast<QWidget*>(object);
    if (widget->isVisible() && widget->window() == m_window) {
        for (QAction* action : widget->actions()) {
            if (!isChangeable(action) && !action->shortcut().isEmpty()) {
                action->setObjectName(nameFor(action, widget));
                adopt(action);
            }
        }
    }
    return false;
}

void Keymap::adopt(QAction* action)
{
    action->setProperty(defaultsProperty, QVariant::fromValue(action->shortcuts()));
    giveKeys(action);
}

void Keymap::giveKeys(QAction* action) const
{
    QList<QKeySequence> keys = defaultsOf(action);
    for (const auto& [name, key] : m_chosen.asKeyValueRange()) {
        if (name == action->objectName()) {
            keys = key.isEmpty() ? QList<QKeySequence>() : QList{key};
            break;
        }
        if (canMeet(name, action->objectName())) {
            keys.removeAll(key);
        }
    }
    if (keys != action->shortcuts()) {
        action->setShortcuts(keys);
    }
}

bool Keymap::isChangeable(const QAction* action)
{
    return action->property(defaultsProperty).isValid();
}

bool Keymap::isChanged(const QAction* action)
{
    return isChangeable(action) && action->shortcuts() != defaultsOf(action);
}

QString Keymap::objectionTo(const QKeySequence& key) const
{
    for (const QAction* menu : m_window->menuBar()->actions()) {
        if (!key.isEmpty() && key == QKeySequence::mnemonic(menu->text())) {
            return tr("%1 opens the menu “%2”.").arg(key.toString(QKeySequence::NativeText), menu->iconText());
        }
    }
    return {};
}

QList<QAction*> Keymap::rivals(const QAction* action, const QKeySequence& key) const
{
    QList<QAction*> found = m_window->findChildren<QAction*>();
    found.removeIf([&](const QAction* other) {
        return !isChangeable(other) || other->objectName() == action->objectName() || !other->shortcuts().contains(key)
            || !canMeet(action->objectName(), other->objectName());
    });
    return found;
}

void Keymap::release(const QAction* action, const QList<QKeySequence>& keys)
{
    m_chosen.removeIf([&](const auto& choice) {
        return choice.key() == action->objectName()
            || (!choice.value().isEmpty() && keys.contains(choice.value())
                && canMeet(choice.key(), action->objectName()));
    });
}

void Keymap::choose(const QAction* action, const QKeySequence& key)
{
    release(action, {key});
    m_chosen[action->objectName()] = key;
    store();
}

void Keymap::reset(const QAction* action)
{
    release(action, defaultsOf(action));
    store();
}

void Keymap::resetAll()
{
    m_chosen.clear();
    store();
}

void Keymap::store()
{
    QSettings settings;
    settings.remove(settingsGroup);
    settings.beginGroup(settingsGroup);
    for (const auto& [name, key] : m_chosen.asKeyValueRange()) {
        settings.setValue(name, key.toString(QKeySequence::PortableText));
    }
    for (QAction* action : m_window->findChildren<QAction*>()) {
        if (isChangeable(action)) {
            giveKeys(action);
        }
    }
}

} // namespace app
