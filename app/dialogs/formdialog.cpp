#include "app/dialogs/formdialog.h"

#include "app/shell/taborder.h"
#include "core/base/text.h"
#include "widgets/controls.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScreen>
#include <QSettings>

namespace app {
namespace {

using namespace widgets;

constexpr auto folderKey = "lastFolder"_L1;
constexpr QSize windowFrame(10, 40);

QFileDialog* fileDialog(QWidget* parent, const QString& title, const QString& filter,
                        const std::function<void(const QStringList&)>& then)
{
    auto* dialog = new QFileDialog(parent, title, QSettings().value(folderKey, QDir::homePath()).toString(), filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, parent, [dialog, then] {
        QSettings().setValue(folderKey, dialog->directory().absolutePath());
        then(dialog->selectedFiles());
    });
    return dialog;
}

} // namespace

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& introduction, const QString& submitText)
    : QDialog(parent)
    , m_form(new QFormLayout)
    , m_problem(label({}, LabelRole::Problem))
    , m_buttons(new QDialogButtonBox(submitText.isEmpty() ? QDialogButtonBox::Close
                                                          : QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    setMinimumWidth(30 * fontMetrics().height());
    if (!submitText.isEmpty()) {
        m_buttons->button(QDialogButtonBox::Ok)->setText(submitText);
    }
    m_form->setSpacing(8);
    m_form->setLabelAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QLabel* text = label();
    QBoxLayout* layout = column({label(title, LabelRole::Title), text}, 12);
    layout->addLayout(m_form, 1);
    layout->addWidget(m_problem);
    layout->addWidget(m_buttons);
    layout->setContentsMargins(20, 18, 20, 16);
    setLayout(layout);
    showText(text, introduction);
    m_problem->hide();
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QLineEdit* FormDialog::addField(const QString& name, const QString& text, const QString& example)
{
    auto* field = new QLineEdit(text);
    field->setPlaceholderText(example);
    m_form->addRow(name, field);
    return field;
}

QComboBox* FormDialog::addChoice(const QString& name, const QStringList& items)
{
    auto* choice = new QComboBox;
    choice->addItems(items);
    m_form->addRow(name, choice);
    return choice;
}

void FormDialog::showProblem(const QString& problem)
{
    showText(m_problem, problem);
    resize(width(), std::max(height(), heightForWidth(width())));
}

void FormDialog::ask(std::function<core::Result<>()> submit)
{
    m_submit = std::move(submit);
    // The buttons were made first, but come last.
    QWidget* first = nullptr;
    for (QWidget* next = nextInFocusChain(); next != this && !first; next = next->nextInFocusChain()) {
        first = next->focusPolicy() & Qt::TabFocus && next->isVisibleTo(this) && !m_buttons->isAncestorOf(next)
            ? next
            : nullptr;
    }
    if (first && !focusWidget()) {
        first->setFocus();
    }
    const int wide = std::max(minimumWidth(), testAttribute(Qt::WA_Resized) ? width() : sizeHint().width());
    const int high = std::max(heightForWidth(wide), testAttribute(Qt::WA_Resized) ? height() : 0);
    // Zoomed text would otherwise push the buttons off the screen.
    resize(QSize(wide, high).boundedTo(screen()->availableSize() - windowFrame));
    open();
}

bool FormDialog::focusNextPrevChild(bool next)
{
    return moveFocus(this, next);
}

void FormDialog::accept()
{
    if (const auto submitted = m_submit ? m_submit() : core::Done{}; !submitted) {
        showProblem(submitted.error().message);
    } else {
        QDialog::accept();
    }
}

QDialog* tell(QWidget* parent, const QString& title, const QString& text, const QStringList& details)
{
    auto* dialog = new FormDialog(parent, title, text, {});
    if (!details.isEmpty()) {
        auto* list = new QPlainTextEdit(details.join("\n\n"_L1));
        list->setReadOnly(true);
        list->setAccessibleName(FormDialog::tr("Details"));
        dialog->buttons()->button(QDialogButtonBox::Close)->setFocus();
        dialog->form()->addRow(list);
        dialog->resize(680, 420);
    }
    dialog->ask();
    return dialog;
}

void confirm(QWidget* parent, const QString& title, const QString& text, const QString& yes,
             const std::function<void()>& then, Default answer)
{
    auto* dialog = new FormDialog(parent, title, text, yes);
    QObject::connect(dialog, &QDialog::accepted, parent, then);
    if (answer == Default::Cancel) {
        QPushButton* cancel = dialog->buttons()->button(QDialogButtonBox::Cancel);
        cancel->setDefault(true);
        cancel->setFocus();
    }
    dialog->ask();
}

void askFiles(QWidget* parent, const QString& title, QFileDialog::FileMode mode, const QString& filter,
              const std::function<void(const QStringList&)>& then)
{
    QFileDialog* dialog = fileDialog(parent, title, filter, then);
    dialog->setFileMode(mode);
    dialog->open();
}

void askSavePath(QWidget* parent, const QString& title, const QString& filter, const QString& suggestion,
                 const std::function<void(const QString&)>& then, QFileDialog::Options options)
{
    QFileDialog* dialog = fileDialog(parent, title, filter, [then](const QStringList& paths) { then(paths.front()); });
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setOptions(options);
    dialog->setDefaultSuffix(QFileInfo(suggestion).suffix());
    dialog->selectFile(suggestion);
    dialog->open();
}

} // namespace app
