#include "app/extraction/repliesdialog.h"

#include "app/dialogs/formdialog.h"
#include "core/base/text.h"
#include "core/review/card.h"
#include "core/review/runs.h"
#include "widgets/controls.h"
#include "widgets/theme.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

namespace app {
namespace {

using namespace core;

QString section(const QString& heading, const QString& text)
{
    return text.isEmpty() ? text : u"━━ %1\n\n%2\n\n"_s.arg(heading, text);
}

QString titleOf(const StoredReply& reply)
{
    // In the order of Stage.
    const QStringList stages{FormDialog::tr("marks"), FormDialog::tr("formulas"), FormDialog::tr("second look"),
                             FormDialog::tr("repair"), FormDialog::tr("end to end")};
    return (reply.problem.isEmpty() && reply.unmatched.isEmpty() ? QString() : u"! "_s) + reply.event->run + ": "_L1
        + stages[int(reply.stage)] + (reply.pass > 0 ? u" %1"_s.arg(reply.pass) : QString());
}

QString textOf(const StoredReply& reply, Workspace& workspace)
{
    if (reply.text.isNull()) {
        return FormDialog::tr(
                   "This reply and its prompt may quote %1's work on other documents, so only they can read it.")
            .arg(reply.event->author);
    }
    const auto content = [&](const Id& hash) {
        const auto bytes = hash.isNull() ? QByteArray() : workspace.content(hash);
        return bytes ? QString::fromUtf8(*bytes) : bytes.error().message;
    };
    return section(FormDialog::tr("Problem"), reply.problem)
        + section(FormDialog::tr("Dropped"), reply.unmatched.join(u'\n'))
        + section(FormDialog::tr("Reply"), content(reply.text))
        + section(FormDialog::tr("Prompt"), content(reply.prompt));
}

QString textOf(const Proposal& proposal, const Navigator& navigator)
{
    const Specification& offer = proposal.specification;
    return section(FormDialog::tr("Nothing in the document supports this formula of %1").arg(proposal.run),
                   offer.formulas.join(u'\n'))
        + section(FormDialog::tr("The model says"), offer.explanation)
        + section(FormDialog::tr("The current sentence"),
                  navigator.record().content().sentenceText(navigator.sentence()).toString());
}

/// Adds the formula to the reviewer's draft on the current card.
Result<> adopt(const Context& context, const Proposal& proposal)
{
    Session& session = context.session;
    const DocumentRecord& document = context.navigator.record();
    const int sentence = context.navigator.sentence();
    Decision work = readCard(session.view(), session.glossary(), document, sentence).work;
    if (!work.event) {
        work = {.specification = {.sentences = {sentence}, .category = work.specification.category},
                .proposal = proposal.id};
    }
    work.verdict = Kind::Draft;
    addFormulas(work.specification, proposal.specification);
    return session.apply({FormDialog::tr("taking a formula"), document.id(), sentence},
                         decide(session.view(), session.glossary(), document, work));
}

} // namespace

void showReplies(const Context& context)
{
    const View& view = context.session.view();
    const std::vector<Proposal> unsupported = unsupportedProposals(view, context.navigator.record());
    std::vector<StoredReply> replies;
    for (const QString& run : runNames(view)) {
        std::ranges::move(repliesOf(view, context.navigator.record(), run), std::back_inserter(replies));
    }
    const QString title = FormDialog::tr("The models' replies");
    if (replies.empty()) {
        tell(context.window, title,
             FormDialog::tr("There are none for this document yet. Extract, or import recorded replies."));
        return;
    }
    auto* dialog = new FormDialog(context.window, title, {}, {});
    auto* list = new QListWidget;
    auto* text = new QPlainTextEdit;
    QPushButton* take
        = dialog->buttons()->addButton(FormDialog::tr("&Put it on the current card"), QDialogButtonBox::AcceptRole);
    list->setAccessibleName(title);
    list->setFixedWidth(20 * list->fontMetrics().height());
    text->setAccessibleName(FormDialog::tr("The reply and its prompt"));
    text->setTabChangesFocus(true);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    text->setReadOnly(true);
    text->setFont(widgets::formulaFont());
    for (const Proposal& proposal : unsupported) {
        list->addItem(FormDialog::tr("Unsupported: %1").arg(proposal.specification.formulas.value(0).left(200)));
    }
    QHash<QString, int> repeats; // A long document is asked about in parts.
    for (const StoredReply& reply : replies) {
        const QString name = titleOf(reply);
        const int number = ++repeats[name];
        list->addItem(number == 1 ? name : u"%1 (%2)"_s.arg(name, QString::number(number)));
    }
    QObject::connect(list, &QListWidget::currentRowChanged, dialog, [=](int row) {
        const bool isFormula = row < std::ssize(unsupported);
        take->setVisible(isFormula && context.session.isWritable());
        text->setPlainText(isFormula
                               ? textOf(unsupported.at(size_t(row)), context.navigator)
                               : textOf(replies.at(size_t(row) - unsupported.size()), context.session.workspace()));
    });
    list->setCurrentRow(0);
    dialog->form()->addRow(widgets::boxed(widgets::row({list, text})));
    dialog->resize(1000, 600);
    dialog->ask([=] {
        const auto row = size_t(list->currentRow());
        return row < unsupported.size() ? adopt(context, unsupported[row]) : Done{};
    });
}

} // namespace app
