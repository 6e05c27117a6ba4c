#include "app/extraction/promptsdialog.h"

#include "app/dialogs/formdialog.h"
#include "core/base/text.h"
#include "core/review/projectprompts.h"
#include "widgets/controls.h"
#include "widgets/theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QPushButton>

namespace app {

using namespace core;

void askPrompts(QWidget* parent, Session& session)
{
    auto* dialog
        = new FormDialog(parent, FormDialog::tr("The project's prompts"),
                         FormDialog::tr("They hold for every reviewer, and each run records those that it used. "
                                        "Countersign fills in what stands in double braces."),
                         FormDialog::tr("&Save"));
    const auto texts = std::make_shared<Prompts>(promptsOf(session.view()));
    QComboBox* choice = dialog->addChoice(FormDialog::tr("&Prompt"), {});
    choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* editor = new QPlainTextEdit;
    dialog->form()->addRow(editor);
    QPushButton* reset
        = dialog->buttons()->addButton(FormDialog::tr("&Restore the built-in text"), QDialogButtonBox::ResetRole);
    editor->setFont(widgets::formulaFont());
    editor->setTabChangesFocus(true);
    editor->setAccessibleName(FormDialog::tr("The prompt's text"));

    const auto chosen = [choice] { return allPrompts.at(size_t(choice->currentIndex())); };
    const auto titleOf = [texts](Prompt prompt) {
        const bool edited = promptText(prompt, *texts) != promptText(prompt);
        return (edited ? FormDialog::tr("%1 (edited): %2") : u"%1: %2"_s)
            .arg(promptName(prompt), promptPurpose(prompt));
    };
    for (const Prompt prompt : allPrompts) {
        choice->addItem(titleOf(prompt));
    }
    const auto show = [=] { editor->setPlainText(promptText(chosen(), *texts)); };
    QObject::connect(choice, &QComboBox::currentIndexChanged, dialog, show);
    QObject::connect(reset, &QPushButton::clicked, dialog, [=] { editor->setPlainText(promptText(chosen())); });
    QObject::connect(editor, &QPlainTextEdit::textChanged, dialog, [=] {
        texts->insert(chosen(), editor->toPlainText());
        choice->setItemText(choice->currentIndex(), titleOf(chosen()));
        reset->setEnabled(editor->toPlainText() != promptText(chosen()));
    });
    show();
    dialog->resize(1080, 640);
    dialog->ask([&session, texts] {
        return session.apply({FormDialog::tr("editing the prompts")}, setPrompts(session.view(), *texts));
    });
}

} // namespace app
