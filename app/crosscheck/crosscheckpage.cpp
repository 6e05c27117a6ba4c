#include "app/crosscheck/crosscheckpage.h"

#include "app/crosscheck/matchdialogs.h"
#include "app/crosscheck/sharingflow.h"
#include "core/base/text.h"
#include "core/review/rulings.h"
#include "widgets/banner.h"
#include "widgets/controls.h"
#include "widgets/disputeview.h"
#include "widgets/keyhints.h"
#include "widgets/pages/emptypane.h"
#include "widgets/speech.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QListView>
#include <QSplitter>
#include <QStackedWidget>

namespace app {
namespace {

using namespace core;
using namespace widgets;
using namespace std::chrono_literals;

constexpr auto solverTime = 3s;
constexpr auto patience = 4ms;

} // namespace

CrossCheckPage::CrossCheckPage(const Context& context)
    : m_context(context)
    , m_session(context.session)
    , m_keys(this)
    , m_model(m_session)
    , m_stack(new QStackedWidget)
    , m_empty(new EmptyPane)
    , m_list(new QListView)
    , m_view(new DisputeView(m_keys.comment, m_keys.match))
    , m_status(new Banner(Banner::Closing::Never))
    , m_progress(label({}, LabelRole::Muted))
{
    auto* splitter = new QSplitter;
    splitter->addWidget(makeSidebar());
    splitter->addWidget(boxed(column({m_view, m_status, m_keys.makeFooter()}, 0)));
    splitter->setChildrenCollapsible(false);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({320, 1000});
    m_stack->addWidget(splitter);
    m_stack->addWidget(m_empty);
    setLayout(column({m_stack}));
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleRole(this, QAccessible::Pane);
    setAccessibleName(tr("Cross-check"));

    connectKeys();
    connectComments();
    connect(m_list, &QListView::pressed, this, [this](const QModelIndex& index) {
        select(m_model.neighbour(index.row() - 1, 1));
        setFocus();
    });
    connect(m_view, &DisputeView::sideClicked, this, &CrossCheckPage::take);
    connect(&m_session, &Session::agreementChanged, this, &CrossCheckPage::refresh);
    connect(&m_session, &Session::settling, this, [this](int done, int total) {
        if (isVisible() && !m_dispute) {
            m_empty->showProgress(tr("Comparing the reviews…"), done, total);
        }
    });
    connect(&m_session, &Session::changed, this, [this](const Changes& changes) {
        if (changes.everything) {
            refresh();
        }
    });
    connect(&m_session, &Session::travelledTo, this,
            [this](const Id& document, int sentence) { m_place = {document, sentence}; });
}

QWidget* CrossCheckPage::makeSidebar()
{
    m_list->setModel(&m_model);
    m_list->setItemDelegate(newDisputeDelegate(m_list));
    m_list->setAccessibleName(tr("Disagreements"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setMinimumWidth(200);
    return boxed(
        column({boxed(row({m_progress}), {14, 14, 8, 10}), m_list,
                boxed(row({new ActionButton(m_keys.matched, {}, ActionButton::Look::Quiet), nullptr}), {8, 8, 8, 10})},
               0));
}

void CrossCheckPage::connectKeys()
{
    const auto on = [this](const QAction* action, const std::function<void()>& handler) {
        connect(action, &QAction::triggered, this, [this, handler] {
            if (m_dispute && storeTyping()) {
                handler();
            }
        });
    };
    on(m_keys.next, [this] { select(m_model.neighbour(m_row, 1)); });
    on(m_keys.previous, [this] { select(m_model.neighbour(m_row, -1)); });
    on(m_keys.nextKind, [this] { select(m_model.neighbouringGroup(m_row, 1)); });
    on(m_keys.previousKind, [this] { select(m_model.neighbouringGroup(m_row, -1)); });
    on(m_keys.scroll, [this] { m_view->scrollOn(); });
    on(m_keys.comment, [this] {
        m_view->commentField()->setFocus();
        m_view->revealComments();
    });
    for (int side = 0; side < m_keys.take.size(); ++side) {
        on(m_keys.take[side], [this, side] { take(side); });
    }
    on(m_keys.countersign, [this] {
        const QString& viewer = m_session.view().viewer();
        take(int(reviewersOf(*m_dispute, viewer).indexOf(proposerOf(*m_dispute, viewer))));
    });
    on(m_keys.keepAll,
       [this] { rule(tr("keeping both"), keepAll(m_session.view(), m_session.glossary(), *m_dispute)); });
    on(m_keys.write, [this] {
        const Dispute::Side own = m_dispute->sides.value(m_session.view().viewer());
        emit editWanted(m_dispute->document,
                        isMarked(own) ? versionOf(own).specification.sentences.front() : m_place.second);
    });
    on(m_keys.leaveOut, [this] {
        rule(tr("leaving it out"), leaveOut(m_session.view(), m_session.glossary(), *m_dispute, Reason::None));
    });
    on(m_keys.confirmMatch, [this] {
        m_keys.confirmMatch->setEnabled(false); // The dispute stays in sight until the reviews are compared again.
        if (const auto stored = storeMatches(m_place, evidentMatches(m_inquiry.strangers)); !stored) {
            m_status->say(stored.error().message, &Theme::bad);
        }
    });
    on(m_keys.match, [this] { askMatches(); });
    on(m_keys.open, [this] { m_context.showCard(m_place.first, m_place.second); });
    connect(m_keys.matched, &QAction::triggered, this, [this] { showMatches(this, m_session, keyFor(m_keys.match)); });
}

void CrossCheckPage::connectComments()
{
    QLineEdit* field = m_view->commentField();
    field->setVisible(m_session.isWritable());
    m_pause.setSingleShot(true);
    m_pause.setInterval(typingPause);
    connect(&m_pause, &QTimer::timeout, this, [this] { storeComment(Session::OnFailure::OnlyReturn); });
    connect(&m_session, &Session::aboutToChangeAll, this, &CrossCheckPage::storeTyping);
    connect(field, &QLineEdit::textEdited, this, [this] {
        m_commentSubject = m_commentSubject.isNull() ? Id::random() : m_commentSubject;
        m_commentTyped = true;
        m_pause.start();
    });
    const auto leave = [this] {
        if (storeTyping()) {
            setFocus();
        }
    };
    connect(field, &QLineEdit::returnPressed, this, leave);
    field->addAction(tr("Leave"), Qt::Key_Escape, this, leave)->setShortcutContext(Qt::WidgetShortcut);
}

const DocumentRecord& CrossCheckPage::record() const
{
    return m_session.view().documents()[m_session.view().indexOf(m_dispute->document)];
}

bool CrossCheckPage::storeComment(Session::OnFailure onFailure)
{
    if (std::exchange(m_commentTyped, false) && m_dispute) {
        const int sentence = m_dispute->sentences.front();
        const bool continues = m_session.view().standing(m_commentSubject) != nullptr;
        m_commentTyped
            = !m_session.apply({tr("the comment"), m_dispute->document, sentence, continues, onFailure},
                               addComment(record(), sentence, m_view->commentField()->text(), m_commentSubject));
    }
    return !m_commentTyped;
}

bool CrossCheckPage::storeTyping()
{
    if (!storeComment(Session::OnFailure::Interrupt)) {
        return false;
    }
    if (!std::exchange(m_commentSubject, {}).isNull()) {
        m_view->commentField()->clear();
        showComments();
    }
    return true;
}

void CrossCheckPage::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void CrossCheckPage::refresh()
{
    if (!isVisible()) {
        m_dispute.reset();
        return;
    }
    m_model.refresh();
    const int waiting = m_model.waitingCount();
    m_progress->setText(waiting == 0 ? tr("%L1 for you to rule on").arg(m_model.dueCount())
                                     : tr("%L1 for you, %L2 for the others").arg(m_model.dueCount()).arg(waiting));
    m_view->showGuidelines(guidelinesOf(m_session.view()));
    int row = m_model.rowOf(m_place.first, m_place.second);
    row = row >= 0 ? row : m_model.nextDue(m_row - 1);
    row = row >= 0 ? row : m_model.neighbour(-1, 1);
    if (row < 0) {
        m_dispute.reset();
        m_job.cancel();
        showEmpty();
    } else {
        m_stack->setCurrentIndex(0);
        select(row);
    }
}

void CrossCheckPage::showEmpty()
{
    const View& view = m_session.view();
    int open = 0;
    int agreed = 0;
    QStringList pending;
    for (int index = 0; index < view.documents().size(); ++index) {
        const DocumentRecord& document = view.documents()[index];
        open += document.roster().isOpenTo(view.viewer()) ? 1 : 0;
        agreed += m_session.queue(index).progress().agreed;
        if (!document.roster().allFinished() && !document.roster().finished.isEmpty() && pending.size() < 6) {
            pending << document.name() + ": "_L1 + document.roster().summary(view.reviewers());
        }
    }
    const Actions& actions = m_context.actions;
    if (open == 0) {
        pending.prepend(tr("When all its reviewers have finished a document, what they disagree on is listed here."));
        m_empty->say(tr("Nothing to cross-check yet"), pending.join(u'\n'),
                     {actions[Command::ReviewPage], actions[Command::SwitchReviewer], actions[handingOver(m_session)],
                      actions[Command::Merge]});
    } else if (m_session.isSettling()) {
        m_empty->showProgress(tr("Comparing the reviews…"), 0, 0);
    } else {
        pending.prepend(counted(agreed, tr("%1 card is agreed."), tr("%1 cards are agreed.")));
        QList<QAction*> steps = {actions[Command::ReleasesPage], actions[Command::AnotherRound], m_keys.matched};
        if (handingOver(m_session) == Command::ReturnReview) {
            steps.prepend(actions[Command::ReturnReview]);
        }
        m_empty->say(tr("Nothing is disputed"), pending.join(u'\n'), steps);
    }
    m_stack->setCurrentWidget(m_empty);
    setAccessibleDescription(spokenText({std::exchange(m_lastRuling, {}), tr("Nothing waits for a ruling.")}));
}

void CrossCheckPage::select(int row)
{
    const auto dispute = m_model.at(row);
    if (!dispute) {
        return;
    }
    const std::pair place(dispute->document, dispute->sentences.front());
    if (place != m_place && storeTyping()) {
        m_place = place;
        m_view->scrollToTop();
    }
    if (place == m_place) {
        // The project's commands then act on the document that is in sight.
        if (const int document = m_session.view().indexOf(place.first); document != m_context.navigator.document()) {
            m_context.navigator.goTo(document, place.second);
        }
        m_row = row;
        m_list->setCurrentIndex(m_model.index(row));
        m_list->scrollTo(m_model.index(row - 1)); // The first of a kind brings its heading along.
        if (std::exchange(m_dispute, dispute) != dispute) {
            showDispute();
        }
        showComments();
    }
}

void CrossCheckPage::showStatus()
{
    const QString& viewer = m_session.view().viewer();
    const QString proposer = proposerOf(*m_dispute, viewer);
    const bool writable = m_session.isWritable();
    const bool severalVersions = std::ranges::count_if(m_dispute->sides, isMarked) > 1;
    for (int side = 0; side < m_keys.take.size(); ++side) {
        m_keys.take[side]->setEnabled(writable && side < reviewersOf(*m_dispute, viewer).size());
    }
    m_keys.write->setEnabled(writable);
    m_keys.leaveOut->setEnabled(writable);
    m_keys.countersign->setEnabled(writable && !proposer.isEmpty());
    m_keys.keepAll->setEnabled(writable && severalVersions);
    m_keys.match->setEnabled(writable && severalVersions);
    m_keys.confirmMatch->setEnabled(false);
    if (!proposer.isEmpty()) {
        const QString ruling = isMarked(m_dispute->sides[proposer]) ? tr("%1 rules for version %2.")
                                                                    : tr("%1 rules to leave it out (%2).");
        m_status->say(ruling.arg(proposer, QString::number(reviewersOf(*m_dispute, viewer).indexOf(proposer) + 1))
                          + u' ' + tr("Countersign, or rule otherwise."),
                      &Theme::accent, m_keys.countersign);
    } else if (isAwaitingOthers(*m_dispute, viewer)) {
        m_status->say(tr("You have ruled. It stays out of the ground truth until the others countersign."),
                      &Theme::teal, m_context.actions[handingOver(m_session)]);
    } else if (m_dispute->ground == Dispute::Ground::Names) {
        offerMatch();
    } else {
        m_status->say({});
    }
}

void CrossCheckPage::offerMatch()
{
    QStringList lines = {tr("If these are two names for one thing, confirm it once, and it holds everywhere.")};
    std::ranges::transform(evidentMatches(m_inquiry.strangers), std::back_inserter(lines), matchText);
    // One key confirms only what is in sight.
    m_keys.confirmMatch->setEnabled(m_session.isWritable() && lines.size() > 1);
    m_status->say(lines.join(u'\n'), &Theme::accent, lines.size() > 1 ? m_keys.confirmMatch : m_keys.match);
}

void CrossCheckPage::showDispute()
{
    m_view->showDispute(*m_dispute, record(), m_session.view().viewer(), m_session.glossary().time());
    m_inquiry = {};
    showStatus();

    const auto work = [dispute = m_dispute, view = m_session.view(), document = record().sharedContent(),
                       glossary = m_session.glossary()](const std::stop_token& stop) {
        return inquire(*dispute, view.viewer(), *document, glossary, {solverTime, stop});
    };
    m_job.start(
        work,
        [this](Inquiry inquiry) {
            m_inquiry = std::move(inquiry);
            m_view->showInquiry(m_inquiry, m_session.view().viewer());
            if (m_dispute && m_dispute->ground == Dispute::Ground::Names) {
                showStatus();
            }
            setAccessibleDescription(spokenText({std::exchange(m_lastRuling, {}), m_view->spoken(), m_status->text()}));
        },
        patience);
}

void CrossCheckPage::showComments()
{
    auto comments = m_dispute ? commentsOn(record(), m_dispute->sentences) : std::vector<Comment>();
    std::erase_if(comments, [this](const Comment& comment) { return comment.subject == m_commentSubject; });
    m_view->showComments(comments);
}

void CrossCheckPage::advance()
{
    if (const auto next = m_model.at(m_model.nextDue(m_row))) {
        m_place = {next->document, next->sentences.front()};
        if (isVisible()) {
            select(m_model.rowOf(m_place.first, m_place.second));
            m_view->scrollToTop();
        }
    }
}

void CrossCheckPage::take(int side)
{
    const QStringList reviewers = reviewersOf(*m_dispute, m_session.view().viewer());
    if (side >= 0 && side < reviewers.size() && m_session.isWritable() && storeTyping()) {
        rule(tr("the ruling"), takeSide(m_session.view(), m_session.glossary(), *m_dispute, reviewers[side]));
    }
}

void CrossCheckPage::rule(const QString& title, Result<Change> ruling)
{
    if (const auto applied = m_session.apply({title, m_place.first, m_place.second}, std::move(ruling)); applied) {
        m_lastRuling = tr("Ruled.");
        m_context.banner.dismissGoodNews();
        advance();
    } else {
        m_status->say(applied.error().message, &Theme::bad);
    }
}

void CrossCheckPage::askMatches()
{
    if (m_job.isRunning()) {
        QTimer::singleShot(patience, m_keys.match, &QAction::trigger);
    } else if (m_inquiry.strangers.ours.empty() || m_inquiry.strangers.theirs.empty()) {
        m_status->say(tr("These versions have no two names to match."), &Theme::warning);
    } else {
        app::askMatches(this, m_inquiry, std::bind_front(&CrossCheckPage::storeMatches, this, m_place));
    }
}

Result<> CrossCheckPage::storeMatches(const Place& place, const std::vector<Match>& matches)
{
    const View& view = m_session.view();
    return m_session.apply({tr("matching names"), place.first, place.second},
                           confirmMatches(view.documents()[view.indexOf(place.first)], matches));
}

} // namespace app
