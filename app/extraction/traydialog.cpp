#include "app/extraction/traydialog.h"

#include "app/dialogs/formdialog.h"
#include "core/base/text.h"
#include "core/llm/couriers.h"
#include "widgets/controls.h"
#include "widgets/theme.h"

#include <QAction>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTimer>

namespace app {
namespace {

using namespace core;
using namespace widgets;

class TrayDialog : public FormDialog {
public:
    TrayDialog(QWidget* parent, std::shared_ptr<Tray> tray)
        : FormDialog(
              parent, tr("Ask in a chat window"),
              tr("Copy the prompt into a fresh chat, copy the whole answer, and paste it here. If you stop, extracting "
                 "again goes on from there."),
              {})
        , m_tray(std::move(tray))
        , m_title(label({}, LabelRole::Heading))
        , m_prompt(new QPlainTextEdit)
        , m_status(label({}, LabelRole::Muted))
        , m_copy(addAction(tr("Copy the prompt"), QKeySequence::Copy, this, &TrayDialog::copy))
        , m_paste(addAction(tr("Paste the reply"), QKeySequence::Paste, this, &TrayDialog::paste))
    {
        m_prompt->setReadOnly(true);
        m_prompt->setFont(scaled(formulaFont(), 0.85)); // Its lines of 120 letters then fit.
        m_prompt->setAccessibleName(tr("The prompt"));
        m_prompt->setFocusPolicy(Qt::NoFocus);
        buttons()->button(QDialogButtonBox::Close)->setText(tr("Stop"));
        buttons()->button(QDialogButtonBox::Close)->setAutoDefault(false);
        setFocus(); // On the button, a stray Space would stop the run.
        form()->addRow(m_title);
        form()->addRow(m_prompt);
        form()->addRow(boxed(
            row({new ActionButton(m_copy, {}, ActionButton::Look::Primary), new ActionButton(m_paste), nullptr}, 10)));
        form()->addRow(m_status);
        resize(940, 560);

        auto* timer = new QTimer(this);
        connect(timer, &QTimer::timeout, this, &TrayDialog::refresh);
        timer->start(50);
        refresh();
    }

private:
    void refresh()
    {
        const auto errands = m_tray->errands();
        const bool stays = std::ranges::count(errands, m_errand.key, &Tray::Errand::key) > 0;
        if (!stays && !(errands.empty() && m_errand.key.isEmpty())) {
            m_errand = errands.empty() ? Tray::Errand() : errands.front();
            m_prompt->setPlainText(m_errand.prompt);
            m_status->setText(counted(std::ssize(errands), tr("%1 prompt is waiting."), tr("%1 prompts are waiting.")));
            if (!errands.empty() && std::exchange(m_copiesNext, false)) {
                QGuiApplication::clipboard()->setText(m_errand.prompt);
                m_status->setText(tr("The next prompt is copied. Paste it into a fresh chat.") + u' '
                                  + m_status->text());
            }
        }
        m_title->setText(errands.empty() ? tr("Preparing the next prompt…") : m_errand.title);
        m_copy->setEnabled(!errands.empty());
        m_paste->setEnabled(!errands.empty());
    }

    void copy()
    {
        QGuiApplication::clipboard()->setText(m_errand.prompt);
        m_status->setText(tr("Copied. Paste it into a fresh chat."));
    }

    void paste()
    {
        const QString reply = QGuiApplication::clipboard()->text();
        if (reply.trimmed().isEmpty() || reply == m_errand.prompt) {
            showProblem(tr("The clipboard holds no reply. Copy the chat's answer first."));
            return;
        }
        showProblem({});
        m_tray->answer(std::exchange(m_errand, {}).key, reply);
        m_prompt->clear();
        m_copiesNext = true;
        refresh();
    }

    std::shared_ptr<Tray> m_tray;
    Tray::Errand m_errand;
    QLabel* m_title;
    QPlainTextEdit* m_prompt;
    QLabel* m_status;
    QAction* m_copy;
    QAction* m_paste;
    /// The next prompt takes the reply's place on the clipboard, which saves a key and cannot be answered with it
    /// again.
    bool m_copiesNext = false;
};

} // namespace

QDialog* showTray(QWidget* parent, const Endpoint& endpoint)
{
    auto tray = std::dynamic_pointer_cast<Tray>(endpoint.courier);
    if (!tray) {
        return nullptr;
    }
    auto* dialog = new TrayDialog(parent, std::move(tray));
    dialog->show();
    return dialog;
}

} // namespace app
