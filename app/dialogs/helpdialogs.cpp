#include "app/dialogs/helpdialogs.h"

#include "app/dialogs/formdialog.h"
#include "app/shell/commandlist.h"
#include "core/base/text.h"
#include "widgets/cardparts.h"
#include "widgets/controls.h"
#include "widgets/theme.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QMainWindow>
#include <QPushButton>
#include <QScrollArea>

namespace app {

using namespace widgets;

void showKeys(QMainWindow* window, QAction* change)
{
    auto* dialog = new FormDialog(
        window, FormDialog::tr("Keys"),
        FormDialog::tr(
            "On a card, 1 to 9 pick a proposal. Tab goes from the formula to the meanings, and Esc back to the page."),
        {});
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(4);
    std::vector<CommandEntry> entries = commandsOf(*window);
    std::erase_if(entries, [](const CommandEntry& entry) { return entry.action->shortcut().isEmpty(); });
    // Each group goes into the shortest column.
    std::vector<int> lines(size_t(std::clamp(window->width() / (26 * dialog->fontMetrics().height()), 1, 3)));
    auto line = lines.begin();
    QString group;
    for (const CommandEntry& entry : entries) {
        const bool opens = std::exchange(group, entry.group) != entry.group;
        line = opens ? std::ranges::min_element(lines) : line;
        const int left = 2 * int(line - lines.begin());
        if (opens) {
            *line += *line > 0 ? 1 : 0;
            grid->addWidget(label(group, LabelRole::Heading), (*line)++, left + 1);
        }
        QLabel* key = label(keyOf(entry.action));
        QLabel* name = label(entry.text);
        key->setFont(scaled(key->font(), 1, QFont::DemiBold));
        key->setWordWrap(false);
        name->setWordWrap(false);
        grid->addWidget(key, *line, left, Qt::AlignRight);
        grid->addWidget(name, (*line)++, left + 1);
    }
    QScrollArea* area = scrolling();
    area->setWidget(boxed(grid));
    area->setFocusPolicy(Qt::StrongFocus);
    area->setAccessibleName(dialog->windowTitle());
    dialog->form()->addRow(area);
    QPushButton* button = dialog->buttons()->addButton(change->text(), QDialogButtonBox::ResetRole);
    QObject::connect(button, &QPushButton::clicked, dialog, &QDialog::reject);
    QObject::connect(button, &QPushButton::clicked, change, &QAction::trigger, Qt::QueuedConnection);
    dialog->resize(std::min(area->widget()->sizeHint().width() + 70, window->width()), window->height() - 60);
    dialog->ask();
}

void showAbout(QMainWindow* window)
{
    tell(window, u"Countersign " COUNTERSIGN_VERSION ""_s,
         FormDialog::tr("Turns documents into temporal-logic specifications that two people have signed.\n\n"
                        "Free software under the GNU General Public License, version 3 or later."));
}

} // namespace app
