#include "app/crosscheck/protocolflow.h"

#include "app/crosscheck/protocoldialog.h"
#include "app/dialogs/formdialog.h"
#include "core/base/text.h"
#include "core/review/revisions.h"
#include "widgets/banner.h"
#include "widgets/keyhints.h"
#include "widgets/theme.h"
#include "widgets/wording.h"

#include <QFormLayout>
#include <QTextBrowser>

#include <ranges>

namespace app {
namespace {

using namespace core;

constexpr size_t maxRevisionsShown = 2000;

} // namespace

ProtocolFlow::ProtocolFlow(const Context& context)
    : m_context(context)
{
    context.actions.onLeaving(Command::Finish, this, &ProtocolFlow::askFinish);
    context.actions.onLeaving(Command::AnotherRound, this, &ProtocolFlow::askRound);
    context.actions.onLeaving(Command::Revisions, this, &ProtocolFlow::showRevisions);
    context.actions.onLeaving(Command::Protocol, this, [this] {
        askProtocol(m_context.window, m_context.session, m_context.navigator.document());
    });
}

void ProtocolFlow::askFinish()
{
    // An import that is still being worked out would otherwise land after the blind pass.
    if (m_context.activity.isRunning()) {
        m_context.banner.say(tr("Finish once the work that is running has ended."));
        return;
    }
    const Navigator& navigator = m_context.navigator;
    m_context.showCard(navigator.record().id(), navigator.sentence()); // Another page may be about another document.
    QString text = tr("A sentence that you have not accepted then counts as no specification. Once all reviewers have "
                      "finished, each sees the others' decisions. You can still change yours then.");
    const auto hasNoCard = [&](int sentence) { return navigator.queue().at(sentence) == CardState::None; };
    if (const auto unread
        = std::ranges::count_if(unreadSentences(m_context.session.view(), navigator.record()), hasNoCard);
        unread > 0) {
        text = counted(unread, tr("%1 new sentence has no card. %2 lists it."),
                       tr("%1 new sentences have no card. %2 lists them."))
                   .arg(widgets::keyFor(m_context.actions[Command::Revisions]))
            + "\n\n"_L1 + text;
    }
    if (const int open = navigator.queue().progress().open; open > 0) {
        text = counted(open, tr("%1 card is still open, and will be left out."),
                       tr("%1 cards are still open, and will be left out."))
            + "\n\n"_L1 + text;
    }
    confirm(m_context.window, tr("Finish “%1”?").arg(navigator.record().name()), text, tr("Finish"), [this] {
        (void)m_context.session.apply({tr("finishing")},
                                      finish(m_context.session.view(), m_context.navigator.record()));
    });
}

void ProtocolFlow::askRound()
{
    confirm(m_context.window, tr("Another round of “%1”?").arg(m_context.navigator.record().name()),
            tr("Each reviewer reads it again for missed specifications, blind to what the others add, and finishes it "
               "again. What is agreed stays agreed, and the agreement figures stay those of the first round."),
            tr("Open the round"), [this] {
                (void)m_context.session.apply({tr("opening the round")}, openRound(m_context.navigator.record()));
            });
}

void ProtocolFlow::showRevisions()
{
    const Session& session = m_context.session;
    const DocumentRecord& document = m_context.navigator.record();
    auto* dialog = new FormDialog(m_context.window, tr("What new versions changed"),
                                  versionSummary(session.view(), document), {});
    auto* page = new QTextBrowser;
    page->setOpenLinks(false);
    page->setAccessibleName(dialog->windowTitle());
    const auto revisions = revisionsOf(session.view(), session.glossary(), document);
    QString markup;
    for (const Revision& revision : revisions | std::views::take(maxRevisionsShown)) {
        QString heading = revision.label().toHtmlEscaped();
        heading = revision.sentence < 0 ? heading : u"<a href='#%1'>%2</a>"_s.arg(revision.sentence).arg(heading);
        markup += u"<p><b>%1</b>&ensp;%2"_s.arg(
            heading,
            widgets::markedDifference(revision.words.before, revision.words.now, widgets::Theme::of(m_context.window)));
        for (const QString& formula : revision.formulas) {
            markup += u"<br><code>%1</code>"_s.arg(formula.toHtmlEscaped());
        }
        markup += "</p>"_L1;
    }
    if (revisions.size() > maxRevisionsShown) {
        markup += tr("And %1 more.").arg(revisions.size() - maxRevisionsShown);
    }
    page->setHtml(markup);
    connect(page, &QTextBrowser::anchorClicked, this, [this, dialog, id = document.id()](const QUrl& link) {
        dialog->close();
        m_context.showCard(id, link.fragment().toInt());
    });
    dialog->form()->addRow(page);
    dialog->resize(820, 540);
    dialog->ask();
}

} // namespace app
