#include "app/shell/taborder.h"

#include "core/base/stablesort.h"

#include <QLayout>
#include <QRadioButton>

namespace app {
namespace {

void listInOrder(const QLayout& layout, QList<QWidget*>& widgets)
{
    QList<QLayoutItem*> items;
    for (int index = 0; index < layout.count(); ++index) {
        items << layout.itemAt(index);
    }
    // Forms and grids list their items as they were added.
    if (!layout.inherits("QBoxLayout")) {
        core::sortStably(items, [](const QLayoutItem* item) {
            return std::pair(item->geometry().center().y(), item->geometry().left());
        });
    }
    for (QLayoutItem* item : std::as_const(items)) {
        if (const QLayout* inner = item->layout()) {
            listInOrder(*inner, widgets);
        } else if (item->widget()) {
            widgets << item->widget();
        }
    }
}

bool isStop(const QWidget* widget)
{
    // The arrows move within a group of radio buttons.
    const auto* radio = qobject_cast<const QRadioButton*>(widget);
    return (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy() && (!radio || radio->isChecked());
}

/// With the widget that has the focus, wherever it got it from.
void collect(const QWidget& parent, QList<QWidget*>& stops)
{
    QList<QWidget*> children;
    if (parent.layout()) {
        listInOrder(*parent.layout(), children);
    }
    QList<QWidget*> others = parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    others.removeIf([&children](QWidget* child) { return children.contains(child); });
    core::sortStably(others, [](const QWidget* child) { return std::pair(child->y(), child->x()); });
    for (QWidget* child : children + others) {
        if (child->isVisible() && child->isEnabled() && !child->isWindow()) {
            if (isStop(child) || child == child->window()->focusWidget()) {
                stops << child;
            }
            collect(*child, stops);
        }
    }
}

} // namespace

bool moveFocus(QWidget* window, bool forward)
{
    QList<QWidget*> stops;
    collect(*window, stops);
    if (stops.isEmpty()) {
        return false;
    }
    if (!forward) {
        std::ranges::reverse(stops);
    }
    QWidget* next = stops[(stops.indexOf(window->focusWidget()) + 1) % stops.size()];
    next->setFocus(forward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

} // namespace app
