#include "app/dialogs/helpdialogs.h"

#include "app/dialogs/formdialog.h"
#include "core/base/text.h"
#include "widgets/cardparts.h"
#include "widgets/controls.h"
#include "widgets/theme.h"

#include <QFormLayout>
#include <QMainWindow>
#include <QMenuBar>
#include <QScrollArea>

namespace app {

using namespace widgets;

namespace {

using Group = std::pair<QString, QList<QAction*>>;

/// The keys of the page that is in sight, and then those of each menu.
std::vector<Group> groupsOf(const QMainWindow& window)
{
    std::vector<Group> groups = {{FormDialog::tr("On this page"), {}}};
    QList<QAction*> inMenus;
    for (const QAction* menu : window.menuBar()->actions()) {
        inMenus << groups.emplace_back(menu->iconText(), menu->menu()->actions()).second;
    }
    for (const QWidget* widget : window.centralWidget()->findChildren<QWidget*>()) {
        for (QAction* action : widget->isVisible() ? widget->actions() : QList<QAction*>()) {
            if (!inMenus.contains(action)
                && std::ranges::count(groups.front().second, action->text(), &QAction::text) == 0) {
                groups.front().second << action;
            }
        }
    }
    for (auto& [title, actions] : groups) {
        actions.removeIf([](const QAction* action) { return action->shortcut().isEmpty(); });
    }
    std::erase_if(groups, [](const Group& group) { return group.second.isEmpty(); });
    return groups;
}

} // namespace

void showKeys(QMainWindow* window)
{
    auto* dialog = new FormDialog(
        window, FormDialog::tr("Keys"),
        FormDialog::tr(
            "On a card, 1 to 9 pick a proposal. Tab goes from the formula to the meanings, and Esc back to the page."),
        {});
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(4);
    std::array<int, 3> lines{};
    for (const auto& [title, actions] : groupsOf(*window)) {
        int& line = *std::ranges::min_element(lines);
        const int left = 2 * int(&line - lines.data());
        grid->addWidget(label(title, LabelRole::Heading), line++, left + 1);
        for (const QAction* action : actions) {
            QLabel* key = label(action->shortcut().toString(QKeySequence::NativeText));
            QLabel* name = label(action->iconText());
            key->setFont(scaled(key->font(), 1, QFont::DemiBold));
            key->setWordWrap(false);
            name->setWordWrap(false);
            grid->addWidget(key, line, left, Qt::AlignRight);
            grid->addWidget(name, line++, left + 1);
        }
    }
    QScrollArea* area = scrolling();
    area->setWidget(boxed(grid));
    area->setFocusPolicy(Qt::StrongFocus);
    dialog->form()->addRow(area);
    dialog->resize(area->widget()->sizeHint().width() + 70, window->height() - 60);
    dialog->ask();
}

void showAbout(QMainWindow* window)
{
    tell(window, u"Countersign " COUNTERSIGN_VERSION ""_s,
         FormDialog::tr("Turns documents into temporal-logic specifications that two people have signed.\n\n"
                        "Free software under the GNU General Public License, version 3 or later."));
}

} // namespace app
