#include "app/extraction/repliesdialog.h"

#include "app/dialogs/formdialog.h"
#include "core/base/text.h"
#include "core/review/runs.h"
#include "widgets/controls.h"
#include "widgets/theme.h"

#include <QFormLayout>
#include <QListWidget>
#include <QPlainTextEdit>

namespace app {
namespace {

using namespace core;

QString textOf(const StoredReply& reply, Workspace& workspace)
{
    QStringList parts;
    const auto add = [&](const QString& heading, const QString& text) {
        if (!text.isEmpty()) {
            parts << u"━━ %1\n\n%2"_s.arg(heading, text);
        }
    };
    const auto content = [&](const Id& hash) {
        const auto bytes = hash.isNull() ? QByteArray() : workspace.content(hash);
        return bytes ? QString::fromUtf8(*bytes) : bytes.error().message;
    };
    add(FormDialog::tr("Problem"), reply.problem);
    add(FormDialog::tr("Dropped"), reply.unmatched.join(u'\n'));
    add(FormDialog::tr("Reply"), content(reply.text));
    add(FormDialog::tr("Prompt"), content(reply.prompt));
    return parts.join("\n\n"_L1);
}

} // namespace

void showReplies(QWidget* parent, Session& session, const Id& document)
{
    std::vector<StoredReply> replies;
    for (const QString& run : runNames(session.view())) {
        const View& view = session.view();
        std::ranges::move(repliesOf(view, view.documents()[view.indexOf(document)], run), std::back_inserter(replies));
    }
    const QString title = FormDialog::tr("The models' replies");
    if (replies.empty()) {
        tell(parent, title,
             FormDialog::tr("There are none for this document yet. Extract, or import recorded replies."));
        return;
    }
    auto* dialog = new FormDialog(parent, title, {}, {});
    auto* list = new QListWidget;
    auto* text = new QPlainTextEdit;
    list->setFixedWidth(300);
    text->setReadOnly(true);
    text->setFont(widgets::formulaFont());
    for (const StoredReply& reply : replies) {
        const QString stage
            = reply.stage == Stage::Annotation ? FormDialog::tr("%1: marks") : FormDialog::tr("%1: formulas");
        list->addItem((reply.problem.isEmpty() && reply.unmatched.isEmpty() ? QString() : u"! "_s)
                      + stage.arg(reply.event->run));
    }
    QObject::connect(list, &QListWidget::currentRowChanged, dialog, [&session, replies, text](int row) {
        text->setPlainText(textOf(replies.at(size_t(row)), session.workspace()));
    });
    list->setCurrentRow(0);
    dialog->form()->addRow(widgets::boxed(widgets::row({list, text})));
    dialog->resize(1000, 600);
    dialog->ask();
}

} // namespace app
