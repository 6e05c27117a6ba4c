#include "app/dialogs/choicemenu.h"

#include "core/base/text.h"
#include "widgets/controls.h"

#include <QMenu>

namespace app {

void offerChoices(QWidget* parent, const QString& title, const std::vector<Choice>& choices, std::optional<QPoint> at)
{
    if (choices.size() < 2) {
        std::ranges::for_each(choices, [](const Choice& only) { only.action(); });
        return;
    }
    auto* menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(widgets::withoutMnemonics(title))->setEnabled(false);
    int number = 0;
    for (const Choice& choice : choices) {
        const QString key = ++number <= 9 ? u"&%1   "_s.arg(number) : QString();
        QAction* action = menu->addAction(key + widgets::withoutMnemonics(choice.text), parent, choice.action);
        action->setCheckable(choice.current);
        action->setChecked(choice.current);
    }
    menu->popup(at.value_or(parent->mapToGlobal(parent->rect().center() - QRect({}, menu->sizeHint()).center())));
    menu->setActiveAction(menu->actions().value(1));
}

} // namespace app
