#include "widgets/speech.h"

#include <QAccessibleWidget>
#include <QWidget>

namespace widgets {
namespace {

constexpr auto roleProperty = "accessibleRole";

QAccessibleInterface* interfaceWithRole(const QString& /*className*/, QObject* object)
{
    const QVariant role = object->property(roleProperty);
    return role.isValid() ? new QAccessibleWidget(static_cast<QWidget*>(object), QAccessible::Role(role.toInt()))
                          : nullptr;
}

} // namespace

void setAccessibleRole(QWidget* widget, QAccessible::Role role)
{
    QAccessible::installFactory(interfaceWithRole); // Qt ignores a factory that it has already.
    widget->setProperty(roleProperty, int(role));
}

void alert(QWidget* widget)
{
    QAccessibleEvent event(widget, QAccessible::Alert);
    QAccessible::updateAccessibility(&event);
}

QString spokenText(const QStringList& parts)
{
    QStringList sentences;
    for (const QString& part : parts) {
        if (!part.isEmpty()) {
            sentences << (part.back().isLetterOrNumber() ? part + u'.' : part);
        }
    }
    return sentences.join(u' ');
}

} // namespace widgets
