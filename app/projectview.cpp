#include "app/projectview.h"

#include "app/conflictspage.h"
#include "app/crosscheck/crosscheckpage.h"
#include "app/dialogs/settingsdialogs.h"
#include "app/discover/discoverpage.h"
#include "app/evaluate/evaluatepage.h"
#include "app/glossarypage.h"
#include "app/logs/logbadge.h"
#include "app/logs/logspage.h"
#include "app/release/agreementpage.h"
#include "app/release/releasespage.h"
#include "app/reviewpage.h"
#include "app/shell/commandlist.h"
#include "app/shell/pagebar.h"
#include "core/base/text.h"
#include "core/review/glossaryedits.h"
#include "widgets/banner.h"
#include "widgets/controls.h"

#include <QBoxLayout>
#include <QStackedWidget>

namespace app {
namespace {

using namespace core;
using namespace widgets;

constexpr std::array pages = {Command::ReviewPage,   Command::CrossCheckPage, Command::AgreementPage,
                              Command::ReleasesPage, Command::GlossaryPage,   Command::ConflictsPage,
                              Command::EvaluatePage, Command::LogsPage,       Command::DiscoverPage};

} // namespace

ProjectView::ProjectView(Session& session, Actions& actions, KeyRing& keys)
    : m_session(session)
    , m_actions(actions)
    , m_banner(new Banner(Banner::Closing::ByUser))
    , m_extracting(new Activity)
    , m_exchanging(new Activity)
    , m_pages(new QStackedWidget)
    , m_navigator(session)
    , m_bookmark(session, m_navigator)
    , m_context{this,
                session,
                m_navigator,
                actions,
                *m_exchanging,
                *m_banner,
                std::bind_front(&ProjectView::showCard, this)}
    , m_extraction(m_context, keys, *m_extracting)
    , m_exchange(m_context)
    , m_documents(m_context)
    , m_protocol(m_context)
    , m_sharing(m_context)
    , m_review(new ReviewPage(session, m_navigator, actions))
    , m_crossCheck(new CrossCheckPage(m_context))
    , m_conflicts(new ConflictsPage(session))
{
    auto* discover = new DiscoverPage(m_context, keys);
    for (QWidget* page : std::array<QWidget*, pages.size()>{
             m_review, m_crossCheck, new AgreementPage(m_context), new ReleasesPage(m_context),
             new GlossaryPage(session, m_navigator), m_conflicts, new EvaluatePage(m_context), new LogsPage(m_context),
             discover}) {
        m_pages->addWidget(page);
    }
    setLayout(column({makeHeader(), rule(), m_banner, m_pages, boxed(row({m_extracting, m_exchanging, nullptr}))}, 0));
    setFocusProxy(m_review);

    auto* badge = new LogBadge(m_context);
    m_review->pane().view()->addVerdictView(badge);
    const auto checkLogs = [this, badge] { badge->check(m_review->editor().specification()); };
    connect(&m_review->editor(), &CardEditor::changed, badge, checkLogs);
    checkLogs();

    connectCommands();
    connect(&m_documents, &DocumentFlow::added, &m_extraction, &ExtractionFlow::draftByRules);
    connect(&session, &Session::changed, this, &ProjectView::offerCommands);
    connect(&session, &Session::reopened, this, &ProjectView::tellOfReopened);
    connectCrossCheck();
    m_actions.onLeaving(Command::FixFromExamples, this, [this, discover] {
        showPage(Command::DiscoverPage);
        discover->fixCardOf(*m_review);
    });
    connect(m_conflicts, &ConflictsPage::cardWanted, this, &ProjectView::showCard);
    // Good news has been read once the reviewer goes on working.
    connect(&m_review->editor(), &CardEditor::decided, m_banner, &Banner::dismissGoodNews);
    showPage(Command::ReviewPage);
}

ProjectView::~ProjectView()
{
    // The pages hold references to our members, which end before our children would.
    hide();
    delete m_pages;
}

bool ProjectView::storeTyping()
{
    m_conflicts->storeAssumptions();
    return m_crossCheck->storeTyping() && m_review->editor().leave();
}

std::vector<CommandEntry> ProjectView::places()
{
    std::vector<CommandEntry> entries;
    for (const DocumentRecord& document : m_session.view().documents()) {
        entries.push_back({.text = document.name(), .group = tr("Document"), .run = [this, id = document.id()] {
                               showPage(Command::ReviewPage);
                               m_navigator.goToDocument(m_session.view().indexOf(id));
                           }});
    }
    return entries;
}

QWidget* ProjectView::makeHeader()
{
    QList<QAction*> tabs;
    std::ranges::transform(pages, std::back_inserter(tabs), [this](Command page) { return m_actions[page]; });
    const auto quiet = [this](Command command, const QString& text) {
        return new ActionButton(m_actions[command], text, ActionButton::Look::Quiet);
    };
    return new PageBar(tabs,
                       {quiet(Command::Export, tr("Export")), quiet(Command::Palette, tr("Commands")),
                        quiet(Command::Extract, tr("Extract")), quiet(Command::Finish, tr("Finish")),
                        new ActionButton(m_actions[Command::SwitchReviewer],
                                         fontMetrics().elidedText(m_session.view().viewer(), Qt::ElideRight, 160))});
}

void ProjectView::tellOfReopened(int cards)
{
    const QString news = counted(cards, tr("%1 card that you had accepted is open again. It says why."),
                                 tr("%1 cards that you had accepted are open again. Each says why."));
    m_banner->say(news, &Theme::warning);
    const auto dismiss = [this, news] { m_banner->text() == news ? m_banner->say({}) : void(); };
    connect(&m_session, &Session::changed, this, dismiss, Qt::SingleShotConnection); // It may then no longer be so.
}

void ProjectView::connectCommands()
{
    for (const Command page : pages) {
        m_actions.on(page, this, [this, page] { showPage(page); });
    }
    m_actions.setLeaveGuard([this] {
        m_session.finishStoring();
        return storeTyping();
    });
    const auto on = [this](Command command, const auto& handler) { m_actions.onLeaving(command, this, handler); };
    on(Command::Undo, [this] { m_session.travel(History::Direction::Undo); });
    on(Command::Redo, [this] { m_session.travel(History::Direction::Redo); });
    on(Command::RemoveDocument, [this] { askRemove(); });
    on(Command::TimeSettings, [this] {
        askTime(this, m_session.glossary().time(), [this](const logic::TimeSettings& time) {
            return m_session.apply({tr("the time settings")}, setTime(m_session.glossary(), time));
        });
    });
}

void ProjectView::connectCrossCheck()
{
    connect(&m_session, &Session::travelledTo, this, [this] {
        if (m_pages->currentWidget() != m_crossCheck) {
            showPage(Command::ReviewPage);
        }
    });
    // A third version is written on the card, which has all the tools.
    connect(m_crossCheck, &CrossCheckPage::editWanted, this, [this](const Id& document, int sentence) {
        showCard(document, sentence);
        m_review->pane().beginEditing();
        m_writingThird = true;
    });
    connect(&m_review->editor(), &CardEditor::decided, this, [this] {
        if (m_writingThird) {
            m_crossCheck->advance();
            QMetaObject::invokeMethod(this, [this] { showPage(Command::CrossCheckPage); }, Qt::QueuedConnection);
        }
    });
    connect(&m_navigator, &Navigator::moved, this, [this] { m_writingThird = false; });
}

void ProjectView::showPage(Command page)
{
    m_writingThird = false;
    storeTyping();
    for (const Command each : pages) {
        m_actions[each]->setCheckable(true);
        m_actions[each]->setChecked(each == page);
    }
    m_pages->setCurrentIndex(int(std::ranges::find(pages, page) - pages.begin()));
    m_pages->currentWidget()->setFocus();
    offerCommands();
}

void ProjectView::showCard(const Id& document, int sentence)
{
    if (const int index = m_session.view().indexOf(document); index >= 0) {
        showPage(Command::ReviewPage);
        m_navigator.goTo(index, sentence);
    }
}

void ProjectView::offerCommands()
{
    Needs available = Need::Project;
    available.setFlag(Need::Writable, m_session.isWritable());
    available.setFlag(Need::Document, m_navigator.document() >= 0);
    available.setFlag(Need::ReviewPage, m_pages->currentWidget() == m_review);
    m_actions.setAvailable(available);

    for (const auto& [command, direction, bare, text] :
         {std::tuple(Command::Undo, History::Direction::Undo, tr("&Undo"), tr("&Undo %1")),
          std::tuple(Command::Redo, History::Direction::Redo, tr("&Redo"), tr("&Redo %1"))}) {
        const History::Step* step = m_session.history().next(direction);
        m_actions[command]->setText(step ? text.arg(withoutMnemonics(step->title)) : bare);
        m_actions.setApplicable(command, step != nullptr);
    }
}

void ProjectView::askRemove()
{
    confirm(this, tr("Remove “%1”?").arg(m_navigator.record().name()),
            tr("It leaves the project for every reviewer. The work on it stays in the file, and returns if you undo "
               "this or add the document again."),
            tr("Remove"), [this] {
                (void)m_session.apply({tr("removing the document")},
                                      Change{.events = {withdrawalOf(m_navigator.record().event())}});
            });
}

} // namespace app
