#include "app/shell/keysdialog.h"

#include "app/dialogs/formdialog.h"
#include "app/shell/commandlist.h"
#include "app/shell/keymap.h"
#include "core/base/text.h"
#include "widgets/controls.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QMainWindow>
#include <QPushButton>

namespace app {
namespace {

using core::tr;

/// Takes one key at a time, and leaves to the dialog those that work it.
class KeyField : public QKeySequenceEdit {
protected:
    bool event(QEvent* event) override
    {
        const auto* press = dynamic_cast<QKeyEvent*>(event);
        if (press && !press->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) {
            if (press->key() == Qt::Key_Return || press->key() == Qt::Key_Enter || press->key() == Qt::Key_Escape) {
                event->ignore();
                return false;
            }
        }
        return QKeySequenceEdit::event(event);
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        clear();
        QKeySequenceEdit::keyPressEvent(event);
        if (const QKeySequence key = keySequence(); !key.isEmpty()) {
            setKeySequence(key); // It would wait for three more.
            emit keySequenceChanged(key);
        }
    }
};

QString consequenceOf(const Keymap& keymap, const QAction* action, const QKeySequence& key)
{
    const QList<QAction*> rivals = keymap.rivals(action, key);
    return rivals.isEmpty() ? keymap.objectionTo(key)
                            : tr("%1 is the key of “%2”, which would lose it.")
                                  .arg(key.toString(QKeySequence::NativeText), withoutMark(rivals.front()->text()));
}

void askKey(CommandList* list, Keymap& keymap)
{
    const CommandEntry* entry = list->current();
    if (!entry || !entry->action) {
        return;
    }
    const QPointer<QAction> action = entry->action;
    auto* dialog = new FormDialog(list, entry->text, tr("Press the new key, and then Enter."), tr("Use it"));
    auto* field = new KeyField;
    field->setKeySequence(action->shortcut());
    field->findChild<QLineEdit*>()->setAccessibleName(tr("Key"));
    dialog->form()->addRow(tr("Key"), field);
    QObject::connect(field, &QKeySequenceEdit::keySequenceChanged, dialog, [=, &keymap](const QKeySequence& key) {
        dialog->showProblem(action ? consequenceOf(keymap, action, key) : QString());
    });
    QObject::connect(dialog->buttons()->addButton(tr("No key"), QDialogButtonBox::ResetRole), &QPushButton::clicked,
                     dialog, [dialog, field] {
                         field->clear();
                         dialog->accept();
                     });
    dialog->ask([=, &keymap]() -> core::Result<> {
        if (const QString objection = keymap.objectionTo(field->keySequence()); !objection.isEmpty()) {
            return core::Error{core::ErrorCode::BadInput, objection};
        }
        if (action && field->keySequence() != action->shortcut()) {
            keymap.choose(action, field->keySequence());
            list->refreshKeys();
        }
        return core::Done{};
    });
}

} // namespace

void changeKeys(QMainWindow* window, Keymap& keymap)
{
    std::vector<CommandEntry> entries = commandsOf(*window);
    std::erase_if(entries, [](const CommandEntry& entry) { return !Keymap::isChangeable(entry.action); });
    auto* list = new CommandList(std::move(entries), CommandList::Purpose::ChangingKeys);
    auto* dialog = new FormDialog(
        window, tr("Change keys"),
        tr("Find a command and press Enter. A page's own commands are listed while that page is in sight."), {});
    dialog->form()->addRow(list);
    dialog->buttons()->button(QDialogButtonBox::Close)->setDefault(true);
    QObject::connect(list, &CommandList::chosen, list, [list, &keymap] { askKey(list, keymap); });

    const auto addButton = [dialog, list](const QString& text, const std::function<void()>& handler) {
        QObject::connect(dialog->buttons()->addButton(text, QDialogButtonBox::ResetRole), &QPushButton::clicked, list,
                         [list, handler] {
                             list->setFocus();
                             handler();
                             list->refreshKeys();
                         });
    };
    addButton(tr("C&hange…"), [list, &keymap] { askKey(list, keymap); });
    addButton(tr("&Reset"), [list, &keymap] {
        if (const CommandEntry* entry = list->current(); entry && entry->action) {
            keymap.reset(entry->action);
        }
    });
    addButton(tr("Reset &all…"), [list, &keymap] {
        confirm(list, tr("Reset all keys?"), tr("Every command gets back the key that it came with."), tr("Reset"),
                [list, &keymap] {
                    keymap.resetAll();
                    list->refreshKeys();
                });
    });
    const int line = dialog->fontMetrics().height();
    dialog->resize(QSize(44 * line, 36 * line).boundedTo(window->size() * 0.9));
    dialog->ask();
}

} // namespace app
