#include "app/reviewpage.h"

#include "app/crosscheck/sharingflow.h"
#include "app/dialogs/choicemenu.h"
#include "core/base/text.h"
#include "core/review/revisions.h"
#include "widgets/banner.h"
#include "widgets/controls.h"
#include "widgets/documentdelegate.h"
#include "widgets/documentview.h"
#include "widgets/keyhints.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QShortcut>
#include <QSplitter>
#include <QStackedWidget>

namespace app {

using namespace core;
using namespace widgets;

ReviewPage::ReviewPage(Session& session, Navigator& navigator, Actions& actions)
    : m_session(session)
    , m_navigator(navigator)
    , m_actions(actions)
    , m_document(new DocumentView([this, &navigator](int sentence) {
        return DocumentView::Look{navigator.queue().at(sentence), navigator.isFound(sentence),
                                  !navigator.isListed(sentence), std::ranges::binary_search(m_unread, sentence)};
    }))
    , m_list(new QListView)
    , m_filter(new QComboBox)
    , m_search(new QLineEdit)
    , m_progress(label({}, LabelRole::Muted))
    , m_nextStep(new Banner(Banner::Closing::Never))
    , m_stack(new QStackedWidget)
    , m_model(session)
    , m_editor(session, navigator)
    , m_pane(session, navigator, m_editor, actions, m_document)
    , m_tools(session, navigator, m_editor, m_pane, actions)
{
    auto* splitter = new QSplitter;
    for (QWidget* part : std::initializer_list<QWidget*>{makeSidebar(), makeMiddle(), m_pane.view()}) {
        splitter->addWidget(part);
    }
    splitter->setChildrenCollapsible(false);
    splitter->setStretchFactor(1, 3);
    splitter->setStretchFactor(2, 2);
    splitter->setSizes({190, 620, 510});
    m_stack->addWidget(splitter);
    m_stack->addWidget(
        emptyView(tr("This project has no documents yet"),
                  tr("Drop PDF, Word, HTML, Markdown, text, spreadsheet or ReqIF files here, or a whole folder."),
                  {actions[Command::AddDocuments], actions[Command::AddFolder], actions[Command::PasteDocument]}));
    setLayout(column({m_stack}));
    setFocusProxy(m_document);

    connectDocument();
    connectCommands();
    connect(&m_editor, &CardEditor::changed, this, &ReviewPage::showPlace);
    connect(&navigator, &Navigator::listChanged, this, &ReviewPage::showProgress);
    connect(&session, &Session::changed, this, &ReviewPage::showPlace);
    connect(&session, &Session::agreementChanged, this, &ReviewPage::showProgress);
    connect(&session, &Session::settling, this, [this](int done, int total) {
        if (!m_navigator.isSearching() && m_navigator.record().roster().isOverFor(m_session.view().viewer())) {
            m_progress->setText(tr("%L1 of %L2 documents compared").arg(done).arg(total));
        }
    });
    onNewKeys(this,
              {actions[Command::Search], actions[Command::Filter], actions[Command::NextCard],
               actions[Command::PreviousCard], actions[Command::NextSentence], actions[Command::PreviousSentence],
               actions[Command::Mark]},
              [this] {
                  showKeys();
                  showProgress();
              });
    showKeys();
    showPlace();
}

QString ReviewPage::key(Command command) const
{
    return keyFor(m_actions[command]);
}

void ReviewPage::showKeys()
{
    m_search->setPlaceholderText(tr("Search (%1)").arg(key(Command::Search)));
    m_filter->setToolTip(
        plainToolTip(tr("Which cards %1 and %2 stop at (%3)")
                         .arg(key(Command::NextCard), key(Command::PreviousCard), key(Command::Filter))));
}

QWidget* ReviewPage::makeSidebar()
{
    m_list->setModel(&m_model);
    m_list->setItemDelegate(new DocumentDelegate(m_list));
    m_list->setAccessibleName(tr("Documents"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->viewport()->setBackgroundRole(QPalette::Window);
    connect(m_list, &QListView::pressed, this, [this](const QModelIndex& index) {
        m_navigator.goToDocument(index.row());
        showPlace();
        m_document->setFocus();
    });
    QWidget* sidebar = boxed(column(
        {boxed(row({label(tr("Documents"), LabelRole::Heading)}), {14, 14, 8, 4}), m_list,
         boxed(row({new ActionButton(m_actions[Command::AddDocuments], tr("Add"), ActionButton::Look::Quiet), nullptr}),
               {8, 0, 8, 10})}));
    sidebar->setMinimumWidth(150);
    return sidebar;
}

QWidget* ReviewPage::makeMiddle()
{
    for (const Filter filter : allFilters) {
        m_filter->addItem(filterLabel(filter));
    }
    m_filter->setAccessibleName(tr("Filter"));
    m_filter->setFocusPolicy(Qt::NoFocus);
    connect(m_filter, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_navigator.setFilter(allFilters.at(size_t(index))); });

    m_search->setAccessibleName(tr("Search the sentences, formulas and comments"));
    m_search->setClearButtonEnabled(true);
    connect(m_search, &QLineEdit::textChanged, &m_navigator, &Navigator::setSearch);
    connect(m_search, &QLineEdit::returnPressed, m_document, qOverload<>(&QWidget::setFocus));

    m_progress->setWordWrap(false);
    m_progress->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_progress->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QBoxLayout* bar = row({m_filter}, 8);
    bar->addWidget(m_search, 4);
    bar->addWidget(m_progress, 5);
    return boxed(column({boxed(bar, {10, 8, 14, 8}), m_document, m_nextStep}, 0));
}

void ReviewPage::connectDocument()
{
    connect(m_document, &DocumentView::sentenceClicked, this, [this](int sentence, Qt::KeyboardModifiers modifiers) {
        if (modifiers.testFlag(Qt::ControlModifier)) {
            m_pane.toggleSentence(sentence);
        } else {
            m_navigator.goTo(m_navigator.document(), sentence);
        }
    });
    connect(m_document, &DocumentView::sentenceDoubleClicked, &m_pane, &CardPane::beginEditing);
    m_document->addActions(
        {m_actions[Command::NextSentence], m_actions[Command::PreviousSentence], m_actions[Command::ScrollCard]});

    // Esc leaves any field for the page, where the one-key commands work. On the page it ends the search.
    auto* escape = new QShortcut(Qt::Key_Escape, this, [this] {
        if (m_document->hasFocus() || m_search->hasFocus()) {
            m_search->clear();
        }
        m_editor.flush();
        m_document->setFocus();
    });
    escape->setContext(Qt::WidgetWithChildrenShortcut);
}

void ReviewPage::connectCommands()
{
    Navigator& at = m_navigator;
    m_actions.on(Command::NextCard, this, [&at] { at.stepCard(Navigator::Direction::Forward); });
    m_actions.on(Command::PreviousCard, this, [&at] { at.stepCard(Navigator::Direction::Back); });
    m_actions.on(Command::NextOpen, &at, &Navigator::stepOpen);
    m_actions.on(Command::NextSentence, this, [&at] { at.goTo(at.document(), at.sentence() + 1); });
    m_actions.on(Command::PreviousSentence, this, [&at] { at.goTo(at.document(), at.sentence() - 1); });
    m_actions.on(Command::NextDocument, this, [&at] { at.goToDocument(at.document() + 1); });
    m_actions.on(Command::PreviousDocument, this, [&at] { at.goToDocument(at.document() - 1); });
    m_actions.on(Command::CopySentence, this, [&at] {
        QApplication::clipboard()->setText(at.record().content().sentenceText(at.sentence()).toString());
    });
    m_actions.on(Command::Search, this, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
    m_actions.on(Command::Filter, this, [this] {
        std::vector<Choice> choices;
        choices.reserve(allFilters.size());
        for (int index = 0; index < m_filter->count(); ++index) {
            choices.push_back({m_filter->itemText(index), [this, index] { m_filter->setCurrentIndex(index); },
                               index == m_filter->currentIndex()});
        }
        offerChoices(m_filter, tr("Show"), choices, m_filter->mapToGlobal(m_filter->rect().bottomLeft()));
    });
}

void ReviewPage::findUnread()
{
    if (m_navigator.document() < 0) {
        return;
    }
    const View& view = m_session.view();
    const DocumentRecord& record = m_navigator.record();
    const std::tuple basis(record.event().id, record.roster(), view.viewer());
    if (std::exchange(m_unreadBasis, basis) != basis) {
        m_unread = unreadSentences(view, record);
    }
}

void ReviewPage::showPlace()
{
    const bool any = m_navigator.document() >= 0;
    if (m_stack->currentIndex() != (any ? 0 : 1)) {
        m_stack->setCurrentIndex(any ? 0 : 1);
        setFocus();
    }
    findUnread();
    m_document->setDocument(any ? m_navigator.record().sharedContent() : nullptr);
    m_document->setAccessibleName(any ? tr("Document %1").arg(m_navigator.record().name()) : tr("Document"));
    m_document->setCurrent(m_editor.specification().sentences);
    m_list->setCurrentIndex(m_model.index(m_navigator.document()));
    showProgress();
}

void ReviewPage::showProgress()
{
    if (m_navigator.document() < 0) {
        return;
    }
    const Progress progress = m_navigator.queue().progress();
    if (m_navigator.isSearching()) {
        m_progress->setText(m_navigator.foundCount() == 0
                                ? tr("Nothing found; Esc ends the search")
                                : tr("%1 found; %2 and %3 step through")
                                      .arg(QString::number(m_navigator.foundCount()), key(Command::NextCard),
                                           key(Command::PreviousCard)));
    } else if (!m_navigator.queue().hasAny(m_navigator.filter()) && progress.cards > 0) {
        m_progress->setText(tr("No such cards; %1 changes the filter").arg(key(Command::Filter)));
    } else if (m_navigator.record().roster().isOverFor(m_session.view().viewer())) {
        m_progress->setText(progress.open == 0 ? QString() : tr("%1 left out by all").arg(progress.open));
    } else {
        m_progress->setText(progress.cards == 0 ? QString()
                                                : tr("%L1 open of %L2").arg(progress.open).arg(progress.cards));
    }
    m_document->refresh();
    showNextStep();
}

Command ReviewPage::stepAfterFinishing() const
{
    const View& view = m_session.view();
    const int next = m_navigator.document() + 1;
    if (next < view.documents().size() && !view.documents()[next].roster().finished.contains(view.viewer())) {
        return Command::NextDocument;
    }
    return handingOver(m_session);
}

void ReviewPage::showNextStep()
{
    const View& view = m_session.view();
    const Roster& roster = m_navigator.record().roster();
    const Progress progress = m_navigator.queue().progress();
    const bool finished = roster.finished.contains(view.viewer());
    m_actions.setApplicable(Command::Finish, !finished);
    m_actions.setApplicable(Command::AnotherRound, roster.allFinished());
    m_actions.setApplicable(Command::Revisions, m_navigator.record().hasEarlierVersions());

    if (!m_session.isWritable()) {
        m_nextStep->say(tr("This project is open for reading only."), &Theme::warning, m_actions[Command::Export]);
    } else if (roster.isOverFor(view.viewer()) && progress.disputed > 0) {
        m_nextStep->say(tr("%1 agreed, %2 disputed.").arg(progress.agreed).arg(progress.disputed), &Theme::teal,
                        m_actions[Command::CrossCheckPage]);
    } else if (roster.isOverFor(view.viewer()) && m_session.isSettling()) {
        m_nextStep->say(tr("Comparing the reviews…"), &Theme::teal, m_actions[Command::CrossCheckPage]);
    } else if (roster.isOverFor(view.viewer())) {
        m_nextStep->say(tr("%1 agreed, and nothing is disputed.").arg(progress.agreed), &Theme::teal,
                        m_actions[Command::ReleasesPage]);
    } else if (finished) {
        m_nextStep->say(roster.summary(view.reviewers()), &Theme::accent, m_actions[stepAfterFinishing()]);
    } else if (roster.allFinished()) {
        m_nextStep->say(roster.summary(view.reviewers()) + u' '
                            + tr("If you decide a card, their ground truth waits for you too."),
                        &Theme::warning);
    } else if (roster.hidesProposalsFrom(view.viewer())) {
        m_nextStep->say(tr("Independent review, with no proposals. Move with %1 and %2, press %3 on each "
                           "specification, then finish.")
                            .arg(key(Command::NextSentence), key(Command::PreviousSentence), key(Command::Mark)),
                        &Theme::accent, m_actions[Command::Finish]);
    } else if (progress.cards == 0) {
        m_nextStep->say(tr("Nothing is marked yet. Let a model mark the specifications, or press %1 on a sentence.")
                            .arg(key(Command::Mark)),
                        &Theme::accent, m_actions[Command::Extract]);
    } else if (progress.open == 0) {
        m_nextStep->say(
            m_unread.empty()
                ? tr("Every card is decided. Read for missed sentences, then finish.")
                : tr("Every card is decided. Read the new sentences, which have a dotted line, then finish."),
            &Theme::good, m_actions[Command::Finish]);
    } else {
        m_nextStep->say({});
    }
}

} // namespace app
