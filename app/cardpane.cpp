#include "app/cardpane.h"

#include "app/dialogs/choicemenu.h"
#include "app/dialogs/sentencedialog.h"
#include "core/base/text.h"
#include "core/project/rewrittentext.h"
#include "core/review/atoms.h"
#include "widgets/atomtable.h"
#include "widgets/cardparts.h"
#include "widgets/formulaeditor.h"
#include "widgets/rowlist.h"
#include "widgets/speech.h"

#include <QGuiApplication>
#include <QLineEdit>

namespace app {
namespace {

using namespace core;
using widgets::FormulaEditor;

widgets::CardActions cardActions(const Actions& a)
{
    return {.accept = a[Command::Accept],
            .edit = a[Command::EditFormula],
            .reject = a[Command::Reject],
            .unsure = a[Command::Unsure],
            .mark = a[Command::Mark],
            .comment = a[Command::Comment],
            .fix = a[Command::Fix],
            .askAgain = a[Command::AskAgain],
            .category = a[Command::Category],
            .sentences = a[Command::JoinSentences],
            .pattern = a[Command::Pattern],
            .scope = a[Command::AddScope],
            .descriptiveNames = a[Command::NameLetters],
            .fixAll = a[Command::FixAll],
            .compareNext = a[Command::CompareNext],
            .allow = a[Command::Allow],
            .forbid = a[Command::Forbid]};
}

/// No letter, which would look like a key.
QString signOf(const Decision& decision)
{
    if (decision.verdict == Kind::Reject) {
        return u"×"_s;
    }
    return decision.isApproved() ? u"✓"_s : (decision.verdict == Kind::Draft ? u"–"_s : u"?"_s);
}

QString verdictOf(const Decision& other)
{
    const QString& who = other.event->author;
    if (other.verdict == Kind::Reject) {
        return CardPane::tr("%1 rejected it. %2").arg(who, reasonLabel(other.reason)).trimmed();
    }
    if (other.reopened) {
        return CardPane::tr("%1 must accept it again, since a name or time setting changed.").arg(who);
    }
    return (other.verdict == Kind::Unsure ? CardPane::tr("%1 is unsure.") : CardPane::tr("%1 accepted it.")).arg(who);
}

/// What the state alone does not tell.
std::vector<std::pair<QString, QString>> remarksOn(const Card& card, const DocumentRecord& document, CardState state,
                                                   const QString& viewer)
{
    using namespace std::chrono_literals;
    std::vector<std::pair<QString, QString>> remarks;
    const Decision& work = card.work;
    if (work.verdict == Kind::Reject) {
        remarks.emplace_back(signOf(work), CardPane::tr("You rejected it. %1").arg(reasonLabel(work.reason)).trimmed());
    } else if (state == CardState::Disputed && !work.reopened) {
        const QString open = work.verdict == Kind::Unsure ? CardPane::tr("You are unsure.")
                                                          : CardPane::tr("You have no decision on this card.");
        remarks.emplace_back(signOf(work), work.isApproved() ? CardPane::tr("You accepted it.") : open);
    }
    if (!card.before.isEmpty()) {
        remarks.emplace_back(u"!"_s,
                             isPassage(card.before)
                                 ? CardPane::tr("A new version changed this passage. Decide it again.")
                                 : CardPane::tr("A new version changed this sentence. Decide it again."));
    }
    if (std::ranges::count(card.options, Option::Remark::OtherCopy, &Option::remark) > 0) {
        remarks.emplace_back(
            u"!"_s,
            CardPane::tr("You decided this card differently in two copies of the project. Decide it once more."));
    } else if (work.reopened) {
        remarks.emplace_back(
            u"!"_s,
            CardPane::tr("A name, time setting or version that this formula rests on has changed. Accept it "
                         "again if it is still right."));
    }
    for (const int sentence : card.joinedTo) {
        remarks.emplace_back(
            u"+"_s,
            CardPane::tr("Covered by your formula for: %1").arg(document.content().sentenceText(sentence).left(160)));
    }
    QStringList silent = state == CardState::Disputed ? document.roster().members() : QStringList();
    silent.removeAll(viewer);
    for (const Decision& other : card.others) {
        silent.removeAll(other.event->author);
        QString text = verdictOf(other);
        if (state == CardState::Disputed && other.isApproved() && work.isApproved()) {
            text += u' ' + describe(differenceBetween(work, other, {5ms}));
        }
        remarks.emplace_back(signOf(other), text);
    }
    for (const QString& reviewer : std::as_const(silent)) {
        remarks.emplace_back(signOf({}), CardPane::tr("%1 has no decision on this card.").arg(reviewer));
    }
    return remarks;
}

} // namespace

CardPane::CardPane(Session& session, Navigator& navigator, CardEditor& editor, Actions& actions, QWidget* home)
    : m_session(session)
    , m_navigator(navigator)
    , m_editor(editor)
    , m_actions(actions)
    , m_home(home)
    , m_view(new widgets::CardView(cardActions(actions)))
    , m_checker(session, navigator, editor, *m_view, actions)
{
    m_view->editor()->setReadOnly(!session.isWritable());
    m_view->atoms()->setReadOnly(!session.isWritable());
    m_view->commentField()->setVisible(session.isWritable());
    connect(&editor, &CardEditor::changed, this, &CardPane::show);
    connect(&editor, &CardEditor::refused, m_view, &widgets::CardView::showRefusal);
    connect(&session, &Session::agreementChanged, this, [this] { showState(CardEditor::Cause::Stored); });
    connect(&editor, &CardEditor::decided, this,
            [this] { m_lastVerdict = stateLabel(m_navigator.queue().at(m_navigator.sentence())); });
    connect(&m_checker, &CardChecker::checked, this, &CardPane::announce);
    const auto showGuidelines = [this] { m_view->showGuidelines(guidelinesOf(m_session.view())); };
    connect(&session, &Session::changed, this, [showGuidelines](const Changes& changes) {
        if (changes.everything) {
            showGuidelines();
        }
    });
    showGuidelines();
    connectFields();
    connectCommands();
    show(CardEditor::Cause::Moved);
}

void CardPane::connectFields()
{
    FormulaEditor* field = m_view->editor();
    connect(field, &FormulaEditor::edited, this, [this, field] { m_editor.typeFormulas(field->formulas()); });
    connect(field, &FormulaEditor::submitted, this, &CardPane::accept);
    connect(field, &FormulaEditor::escaped, this, [this, field] {
        field->tidy();
        m_editor.flush();
        m_home->setFocus();
    });
    // One undo too many while typing must not reach back into another card.
    connect(field, &FormulaEditor::undoExhausted, this, [this] {
        const History::Step* step = m_session.history().next(History::Direction::Undo);
        if (step && step->document == m_navigator.record().id() && step->sentence == m_navigator.sentence()) {
            m_session.travel(History::Direction::Undo);
        }
    });
    connect(m_view->atoms(), &widgets::AtomTable::meaningEdited, &m_editor, &CardEditor::typeMeaning);
    connect(m_view->atoms(), &widgets::AtomTable::submitted, this, [this, field] {
        m_editor.flush();
        if (QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier)) {
            field->append(u"\n"_s);
            field->beginEditing();
        } else {
            m_home->setFocus();
        }
    });
    connect(m_view->commentField(), &QLineEdit::textEdited, &m_editor, &CardEditor::typeComment);
    connect(m_view->commentField(), &QLineEdit::returnPressed, this, [this] {
        if (m_editor.leave()) {
            m_home->setFocus();
        }
    });
    connect(m_view->options(), &widgets::RowList::clicked, this, [this](int row) {
        if (m_session.isWritable()) {
            m_editor.pick(row);
        }
    });
}

void CardPane::connectCommands()
{
    m_actions.on(Command::Accept, this, &CardPane::accept);
    m_actions.on(Command::EditFormula, this, &CardPane::beginEditing);
    m_actions.on(Command::Mark, this, &CardPane::beginEditing);
    m_actions.on(Command::Reject, this, &CardPane::chooseReason);
    m_actions.on(Command::Unsure, this, [this] { m_editor.conclude(Kind::Unsure); });
    m_actions.on(Command::Category, this, &CardPane::chooseCategory);
    m_actions.on(Command::ScrollCard, m_view, &widgets::CardView::scrollOn);
    m_actions.on(Command::ClearCard, &m_editor, &CardEditor::clear);
    m_actions.on(Command::Comment, this, [this] {
        m_editor.begin();
        m_view->commentField()->setFocus();
        m_view->reveal(m_view->commentField());
    });
    m_actions.on(Command::JoinSentences, this, [this] {
        chooseSentences(m_view, m_navigator.record().sharedContent(), m_editor.specification().sentences,
                        [this](auto sentences) {
                            Specification specification = m_editor.specification();
                            specification.sentences = std::move(sentences);
                            m_editor.revise(tr("joining sentences"), specification);
                        });
    });
    for (int option = 0; option < Actions::maxPicks; ++option) {
        connect(m_actions.pick(option), &QAction::triggered, this, [this, option] { m_editor.pick(option); });
    }
}

void CardPane::show(CardEditor::Cause cause)
{
    if (m_editor.hasSentence()) {
        m_view->editor()->setFormulas(m_editor.specification().formulas);
        m_view->showWork(m_editor.card(), m_editor.work(), m_navigator.record().content(), m_session.glossary());
        m_view->showRefusal({});
        if (m_view->commentField()->text() != m_editor.typedComment()) {
            m_view->commentField()->setText(m_editor.typedComment());
        }
        showState(cause);
    }
    if (cause == CardEditor::Cause::Moved) {
        m_view->scrollToTop();
    }
    for (const Command command :
         {Command::Accept, Command::Reject, Command::Unsure, Command::Category, Command::JoinSentences,
          Command::ClearCard, Command::NameLetters, Command::LinkNames, Command::AddScope}) {
        m_actions.setApplicable(command, !m_editor.isBlank());
    }
    for (const Command command : {Command::Pattern, Command::FixFromExamples}) {
        m_actions.setApplicable(command, m_editor.specification().text.isEmpty());
    }
    m_checker.check(cause);
}

void CardPane::showState(CardEditor::Cause cause)
{
    if (!m_editor.hasSentence()) {
        return;
    }
    const int sentence = m_navigator.sentence();
    const CardState state = m_navigator.queue().at(sentence);
    const bool retyped = m_editor.work().verdict != m_editor.card().work.verdict;
    m_view->showState(retyped || (state == CardState::None && !m_editor.isBlank()) ? CardState::Open : state,
                      m_editor.isBlank(), widgets::placeLabel(m_navigator.record().content(), sentence));
    // The remarks are about stored work, and may take the solver, for which typing must not wait.
    if (cause != CardEditor::Cause::Typed) {
        m_view->showRemarks(remarksOn(m_editor.card(), m_navigator.record(), state, m_session.view().viewer()));
    }
}

void CardPane::announce()
{
    const QString verdict = std::exchange(m_lastVerdict, {});
    const QString card = m_editor.hasSentence() ? m_view->spoken() : QString();
    m_home->setAccessibleDescription(widgets::spokenText({verdict, card}));
}

void CardPane::beginEditing()
{
    if (!m_editor.specification().text.isEmpty()) {
        m_view->showRefusal(tr("A verified result cannot be edited here. Verify another on the Discover page."));
    } else if (m_session.isWritable()) {
        m_editor.begin();
        m_view->editor()->beginEditing();
        m_view->reveal(m_view->editor());
    }
}

void CardPane::toggleSentence(int sentence)
{
    Specification specification = m_editor.specification();
    if (m_session.isWritable() && sentence != specification.sentences.front()) {
        if (std::erase(specification.sentences, sentence) == 0) {
            specification.sentences.push_back(sentence);
        }
        m_editor.revise(tr("joining sentences"), specification);
    }
}

void CardPane::accept()
{
    if (!m_session.isWritable()) {
        return;
    }
    m_view->editor()->tidy();
    const Decision& work = m_editor.work();
    const Specification& said = work.specification;
    // A formula that cannot be accepted leaves the cursor at its fault.
    if (!work.isApproved() && (said.statements().isEmpty() || !parseAll(said.formulas))) {
        beginEditing();
    } else {
        m_home->setFocus();
        // Proposals that came without categories still take one key.
        if (!work.isApproved() && said.category == Category::None && said.text.isEmpty() && work.proposal.isNull()) {
            offerCategories(tr("Accept it in which category?"), std::bind_front(&CardEditor::acceptAs, &m_editor));
            return;
        }
    }
    m_editor.accept();
}

void CardPane::chooseReason()
{
    std::vector<Choice> choices;
    choices.reserve(allReasons.size());
    for (const Reason reason : allReasons) {
        choices.push_back({reasonLabel(reason), [this, reason] {
                               m_home->setFocus();
                               m_editor.conclude(Kind::Reject, reason);
                           }});
    }
    offerChoices(m_view, tr("Why reject it?"), choices);
}

void CardPane::chooseCategory()
{
    offerCategories(tr("Category"), [this](Category category) {
        Specification specification = m_editor.specification();
        specification.category = category;
        m_editor.revise(tr("the category"), specification);
    });
}

void CardPane::offerCategories(const QString& title, const std::function<void(Category)>& then)
{
    std::vector<Choice> choices;
    choices.reserve(allCategories.size());
    for (const Category category : allCategories) {
        choices.push_back(
            {categoryLabel(category), std::bind_front(then, category), category == m_editor.specification().category});
    }
    offerChoices(m_view, title, choices);
}

} // namespace app
