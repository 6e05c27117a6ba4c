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

#include <span>

namespace app {

using namespace widgets;

namespace {

/// Side by side, the keys and names of a stretch of the commands. Each group has a heading.
QWidget* sheetColumn(std::span<const CommandEntry> entries)
{
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(1, 1);
    int line = 0;
    QString group;
    for (const CommandEntry& entry : entries) {
        if (std::exchange(group, entry.group) != entry.group) {
            QLabel* heading = label(group, LabelRole::Heading);
            heading->setContentsMargins(0, line == 0 ? 0 : 10, 0, 2);
            grid->addWidget(heading, line++, 1);
        }
        QLabel* key = label(keyOf(entry.action));
        key->setFont(scaled(key->font(), 1, QFont::DemiBold));
        key->setWordWrap(false);
        grid->addWidget(key, line, 0, Qt::AlignRight | Qt::AlignTop);
        grid->addWidget(label(entry.text), line++, 1);
    }
    grid->setRowStretch(line, 1);
    return boxed(grid);
}

/// At most `count` stretches of about one length, which part no group.
std::vector<std::span<const CommandEntry>> stretchesOf(std::span<const CommandEntry> entries, size_t count)
{
    std::vector<std::span<const CommandEntry>> stretches;
    size_t column = count;
    for (size_t first = 0, end = 0; first < entries.size(); first = end) {
        while (end < entries.size() && entries[end].group == entries[first].group) {
            ++end;
        }
        if (const size_t ofMiddle = (first + end) / 2 * count / entries.size();
            std::exchange(column, ofMiddle) != ofMiddle) {
            stretches.push_back(entries.subspan(first, 0));
        }
        stretches.back() = {stretches.back().begin(), stretches.back().size() + end - first};
    }
    return stretches;
}

} // namespace

void showKeys(QMainWindow* window, QAction* change)
{
    auto* dialog = new FormDialog(
        window, FormDialog::tr("Keys"),
        FormDialog::tr(
            "On a card, 1 to 9 pick a proposal. Tab goes from the formula to the meanings, and Esc back to the page."),
        {});
    std::vector<CommandEntry> entries = commandsOf(*window);
    // Away from the Review page, its many keys would only be in the way.
    const bool reviewing = std::ranges::any_of(entries, [](const CommandEntry& entry) {
        return entry.action->isEnabled() && entry.action->objectName().startsWith("ReviewPage/"_L1);
    });
    std::erase_if(entries, [reviewing](const CommandEntry& entry) {
        return entry.action->shortcut().isEmpty()
            || (!reviewing && entry.action->objectName().startsWith("ReviewPage/"_L1));
    });
    const int columnWidth = 19 * dialog->fontMetrics().height();
    const auto count = size_t(std::clamp((window->width() - 60) / columnWidth, 1, 4));
    QBoxLayout* columns = row({}, 12);
    for (const auto stretch : stretchesOf(entries, count)) {
        columns->addWidget(sheetColumn(stretch), 1);
    }
    QScrollArea* area = scrolling();
    area->setWidget(boxed(columns));
    area->setFocusPolicy(Qt::StrongFocus);
    area->setAccessibleName(dialog->windowTitle());
    dialog->form()->addRow(area);

    QPushButton* button = dialog->buttons()->addButton(change->text(), QDialogButtonBox::ResetRole);
    dialog->buttons()->button(QDialogButtonBox::Close)->setDefault(true);
    QObject::connect(button, &QPushButton::clicked, dialog, &QDialog::reject);
    QObject::connect(button, &QPushButton::clicked, change, &QAction::trigger, Qt::QueuedConnection);
    dialog->resize(QSize(int(count) * columnWidth + 100, 44 * dialog->fontMetrics().height())
                       .boundedTo(window->size() - QSize(20, 30)));
    dialog->ask();
}

void showAbout(QMainWindow* window)
{
    tell(window, u"Countersign " COUNTERSIGN_VERSION ""_s,
         FormDialog::tr("Turns documents into temporal-logic specifications that two people have signed.\n\n"
                        "Free software under the GNU General Public License, version 3 or later."));
}

} // namespace app
