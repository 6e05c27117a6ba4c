#include "app/documents/pastedialog.h"

#include "app/dialogs/formdialog.h"
#include "core/base/text.h"

#include <QApplication>
#include <QClipboard>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QShortcut>

namespace app {

using namespace core;

void askPastedText(QWidget* parent, const QString& name, const std::function<void(LoadedDocuments)>& then)
{
    auto* dialog = new FormDialog(parent, FormDialog::tr("Add pasted text"),
                                  FormDialog::tr("Plain text or Markdown. Ctrl+Enter adds it."), FormDialog::tr("Add"));
    QLineEdit* nameField = dialog->addField(FormDialog::tr("&Name"), name);
    auto* text = new QPlainTextEdit(QApplication::clipboard()->text());
    text->setPlaceholderText(FormDialog::tr("Paste or type the requirements here."));
    text->setTabChangesFocus(true);
    dialog->form()->addRow(FormDialog::tr("&Text"), text);
    auto* add = new QShortcut(dialog);
    add->setKeys({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    QObject::connect(add, &QShortcut::activated, dialog, &QDialog::accept);
    nameField->selectAll();
    if (text->document()->isEmpty()) {
        text->setFocus();
    }

    const auto loaded = std::make_shared<LoadedDocuments>();
    QObject::connect(dialog, &QDialog::accepted, parent, [loaded, then] { then(std::move(*loaded)); });
    dialog->resize(760, 500);
    dialog->ask([=]() -> Result<> {
        auto read = loadPastedText(nameField->text().simplified(), text->toPlainText());
        if (!read) {
            return read.error();
        }
        *loaded = std::move(*read);
        return Done{};
    });
}

} // namespace app
