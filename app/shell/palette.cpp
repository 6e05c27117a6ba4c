#include "app/shell/palette.h"

#include "core/base/stablesort.h"
#include "core/base/text.h"
#include "widgets/controls.h"

#include <QBoxLayout>
#include <QDialog>
#include <QMainWindow>
#include <QSettings>
#include <QTimer>

namespace app {
namespace {

constexpr auto usedKey = "usedCommands"_L1;
constexpr int mostUsedKept = 5;

void run(const CommandEntry& entry)
{
    if (entry.run) {
        entry.run();
    } else if (entry.action) {
        QStringList used = QStringList(entry.action->objectName()) + QSettings().value(usedKey).toStringList();
        used.removeAll(QString());
        used.removeDuplicates();
        QSettings().setValue(usedKey, used.mid(0, mostUsedKept));
        entry.action->trigger();
    }
}

} // namespace

void showPalette(QMainWindow* window, const std::vector<CommandEntry>& more)
{
    std::vector<CommandEntry> entries = commandsOf(*window);
    entries.insert(entries.end(), more.begin(), more.end());
    const QStringList used = QSettings().value(usedKey).toStringList();
    const auto age = [&used](const CommandEntry& entry) {
        const qsizetype index = entry.action ? used.indexOf(entry.action->objectName()) : -1;
        return index < 0 ? used.size() : index;
    };
    core::sortStably(entries, age);

    auto* dialog = new QDialog(window);
    auto* list = new CommandList(std::move(entries), CommandList::Purpose::Running);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(CommandList::tr("Find a command"));
    dialog->setLayout(widgets::column({list}));
    dialog->layout()->setContentsMargins(10, 10, 10, 10);
    const int line = dialog->fontMetrics().height();
    dialog->resize(QSize(40 * line, 25 * line).boundedTo(window->size() * 0.9));
    QObject::connect(list, &CommandList::chosen, dialog, [window, dialog, list] {
        if (const CommandEntry* entry = list->current()) {
            // The command may open a dialog of its own, or move the focus.
            QTimer::singleShot(0, window, [chosen = *entry] { run(chosen); });
            dialog->accept();
        }
    });
    dialog->open();
}

} // namespace app
