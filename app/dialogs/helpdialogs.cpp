#include "app/dialogs/helpdialogs.h"

#include "app/dialogs/formdialog.h"
#include "core/base/text.h"
#include "widgets/controls.h"
#include "widgets/theme.h"

#include <QFormLayout>
#include <QMainWindow>
#include <QMenuBar>

namespace app {

using namespace widgets;

void showKeys(QMainWindow* window)
{
    constexpr int rowsInColumn = 22;
    auto* dialog = new FormDialog(
        window, FormDialog::tr("Keys"),
        FormDialog::tr("1 to 9 pick a proposal. Tab goes from the formula to the meanings, and Esc back to the page."),
        {});
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(4);
    int line = 0;
    int left = 0;
    for (const QAction* menu : window->menuBar()->actions()) {
        QList<QAction*> actions = menu->menu()->actions();
        actions.removeIf([](const QAction* action) { return action->shortcut().isEmpty(); });
        if (line + actions.size() > rowsInColumn) {
            line = 0;
            left += 2;
        }
        grid->addWidget(label(menu->iconText(), LabelRole::Heading), line++, left + 1);
        for (const QAction* action : std::as_const(actions)) {
            QLabel* key = label(action->shortcut().toString(QKeySequence::NativeText));
            QLabel* name = label(action->iconText());
            key->setFont(scaled(key->font(), 1, QFont::DemiBold));
            key->setWordWrap(false);
            name->setWordWrap(false);
            grid->addWidget(key, line, left, Qt::AlignRight);
            grid->addWidget(name, line++, left + 1);
        }
    }
    dialog->form()->addRow(grid);
    dialog->ask();
}

void showAbout(QMainWindow* window)
{
    tell(window, u"Countersign " COUNTERSIGN_VERSION ""_s,
         FormDialog::tr("Turns documents into temporal-logic specifications that two people have signed.\n\n"
                        "Free software under the GNU General Public License, version 3 or later."));
}

} // namespace app
