#include "app/dialogs/choicemenu.h"

#include "core/base/text.h"
#include "widgets/controls.h"
#include "widgets/theme.h"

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
    menu->setAccessibleName(title);
    QAction* heading = menu->addAction(widgets::withoutMnemonics(title));
    heading->setEnabled(false);
    heading->setFont(widgets::scaled(menu->font(), 1, QFont::DemiBold));
    // The heading cannot be chosen, but it asks the question, and so must not fade.
    QPalette colours = menu->palette();
    colours.setColor(QPalette::Disabled, QPalette::Text, widgets::Theme::of(parent).text);
    menu->setPalette(colours);
    int number = 0;
    for (const Choice& choice : choices) {
        const QString key = ++number <= 9 ? u"&%1   "_s.arg(number) : QString();
        QAction* action = menu->addAction(key + widgets::withoutMnemonics(choice.text), parent, choice.action);
        action->setCheckable(choice.current);
        action->setChecked(choice.current);
    }
    // Low down, where it hides the least of what the choice is about.
    const QSize size = menu->sizeHint();
    const int clear = 3 * parent->fontMetrics().height();
    menu->popup(at.value_or(parent->mapToGlobal(
        QPoint((parent->width() - size.width()) / 2, std::max(parent->height() - size.height() - clear, 0)))));
    const auto current = std::ranges::find_if(choices, &Choice::current);
    menu->setActiveAction(menu->actions().value(1 + (current == choices.end() ? 0 : current - choices.begin())));
}

} // namespace app
