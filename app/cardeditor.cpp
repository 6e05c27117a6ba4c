#include "app/cardeditor.h"

#include "core/review/atoms.h"

namespace app {
namespace {

using namespace core;

Id lastEventOf(const History& history)
{
    const History::Step* step = history.next(History::Direction::Undo);
    return step ? step->events.back() : Id();
}

Decision revised(Decision decision, Specification specification)
{
    if (decision.reopened || specification.formulas != decision.specification.formulas) {
        decision.verdict = Kind::Draft;
    }
    decision.specification = std::move(specification);
    return decision;
}

} // namespace

CardEditor::CardEditor(Session& session, Navigator& navigator)
    : m_session(session)
    , m_navigator(navigator)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(typingPause);
    // A dialog would take the keys from someone who is still typing.
    connect(&m_pause, &QTimer::timeout, this, [this] { storeTyping(Session::OnFailure::OnlyReturn); });
    connect(&session, &Session::aboutToChangeAll, this, &CardEditor::leave);
    connect(&session, &Session::changed, this, &CardEditor::follow);
    connect(&navigator, &Navigator::moved, this, [this] { load(Cause::Moved); });
    navigator.setLeaveGuard([this] { return leave(); });
    load(Cause::Moved);
}

bool CardEditor::isBlank() const
{
    return !hasSentence() || (!m_begun && m_navigator.queue().at(m_navigator.sentence()) == CardState::None);
}

void CardEditor::load(Cause cause, const Card* earlier)
{
    if (cause == Cause::Moved) {
        m_begun = m_typed = false;
        m_hadCards = hasSentence() && m_navigator.queue().hasAny(Filter::All);
        m_typingStep = {};
    }
    m_card = hasSentence()
        ? readCard(m_session.view(), m_session.glossary(), m_navigator.record(), m_navigator.sentence(), earlier)
        : Card();
    std::erase_if(m_card.comments, [this](const Comment& comment) { return comment.subject == m_commentSubject; });
    // A reply that arrives must not replace what is being typed.
    if (!m_typed) {
        m_beforeTyping.reset();
        m_work = m_card.work;
    }
    emit changed(cause);
}

void CardEditor::follow(const Changes& changes)
{
    if (m_storing) {
        return;
    }
    const std::pair here(m_navigator.document(), m_navigator.sentence());
    if (changes.everything || std::ranges::count(changes.sentences, here) > 0) {
        load(Cause::Stored);
    }
    // The first marks in a document take a reviewer who is still at its top to the first of them.
    if (hasSentence() && !std::exchange(m_hadCards, m_navigator.queue().hasAny(Filter::All)) && isBlank()
        && here.second == 0) {
        m_navigator.stepOpen();
    }
}

Session::Edit CardEditor::edit(const QString& title, bool continues) const
{
    return {title, m_navigator.record().id(), m_navigator.sentence(), continues};
}

void CardEditor::begin()
{
    if (isBlank()) {
        m_begun = true;
        emit changed(Cause::Stored);
    }
}

void CardEditor::typed(Specification specification)
{
    if (specification != m_work.specification) {
        m_beforeTyping = m_beforeTyping.value_or(m_work);
        m_work = revised(*m_beforeTyping, m_session.glossary().linked(std::move(specification)));
        m_typed = true;
        m_pause.start();
        emit changed(Cause::Typed);
    }
}

void CardEditor::typeFormulas(const QStringList& formulas)
{
    Specification specification = m_work.specification;
    if (specification.formulas != formulas) {
        specification.formulas = formulas;
        std::erase_if(specification.atoms,
                      [](const Atom& atom) { return atom.meaning.isEmpty() && atom.origin.isEmpty(); });
        addFormulas(specification, {.atoms = atomsInUse(specification, {})});
        typed(std::move(specification));
    }
}

void CardEditor::typeMeaning(const QString& name, const QString& meaning)
{
    // With another meaning it is no longer the proposal's atom.
    typed(withAtomsReplaced(m_work.specification, {{name, {name, meaning}}}));
}

void CardEditor::typeComment(const QString& text)
{
    m_comment = text;
    m_commentSubject = m_commentSubject.isNull() ? Id::random() : m_commentSubject;
    m_commentTyped = true;
    m_pause.start();
}

bool CardEditor::storeTyping(Session::OnFailure onFailure)
{
    const auto step = [&](const QString& title) {
        Session::Edit typing = edit(title, !m_typingStep.isNull() && m_typingStep == lastEventOf(m_session.history()));
        typing.onFailure = onFailure;
        return typing;
    };
    const auto stored = [this](const std::function<bool()>& attempt) {
        const Id before = lastEventOf(m_session.history());
        const bool done = attempt();
        m_typingStep = lastEventOf(m_session.history()) == before ? m_typingStep : lastEventOf(m_session.history());
        return done;
    };
    if (m_typed) {
        const auto beforeTyping = m_beforeTyping;
        m_typed = !stored([&] { return store(step(tr("typing")), m_work); });
        m_beforeTyping = beforeTyping;
    }
    if (m_commentTyped && !m_typed) {
        m_commentTyped = !stored([&] {
            return apply(step(tr("the comment")),
                         addComment(m_navigator.record(), m_navigator.sentence(), m_comment, m_commentSubject));
        });
    }
    return !m_typed && !m_commentTyped;
}

bool CardEditor::apply(const Session::Edit& edit, Result<Change> change)
{
    m_storing = true;
    const auto applied = m_session.apply(edit, std::move(change));
    m_storing = false;
    if (!applied) {
        emit refused(applied.error().message);
    }
    return applied.hasValue();
}

bool CardEditor::store(const Session::Edit& edit, const Decision& decision, Then then)
{
    if (!apply(edit, decide(m_session.view(), m_session.glossary(), m_navigator.record(), decision))) {
        return false;
    }
    m_typed = false;
    m_hadCards = true;
    if (then == Then::Advance) {
        emit decided();
        m_navigator.advance();
    }
    // A card that was left need not be shown again first.
    if (m_navigator.sentence() == edit.sentence) {
        load(Cause::Stored, &m_card);
    }
    return true;
}

bool CardEditor::revise(const QString& title, Specification specification, bool continues)
{
    return flush()
        && (specification == m_work.specification
            || store(edit(title, continues), revised(m_work, std::move(specification))));
}

void CardEditor::pick(int option)
{
    if (!flush() || option >= std::ssize(m_card.options)) {
        return;
    }
    const Decision decision = m_card.picked(m_work, m_card.options[size_t(option)]);
    if (decision.specification.statements() != specification().statements()
        || decision.specification.category != specification().category
        || decision.specification.atoms != specification().atoms
        || decision.specification.sentences != specification().sentences) {
        store(edit(tr("picking proposal %1").arg(option + 1)), decision);
    }
}

void CardEditor::accept()
{
    // Accepting several imported specifications on one card makes them one.
    if (m_work.isApproved() && !m_typed
        && ownWork(m_session.view(), m_navigator.record(), m_navigator.sentence()).size() == 1) {
        m_navigator.advance();
    } else {
        conclude(m_card.approvalOf(specification()));
    }
}

void CardEditor::acceptAs(Category category)
{
    Decision decision = m_work;
    decision.verdict = m_card.approvalOf(specification());
    decision.reason = Reason::None;
    decision.specification.category = category;
    store(edit(tr("accepting")), decision, Then::Advance);
}

void CardEditor::conclude(Kind verdict, Reason reason)
{
    Decision decision = m_work;
    decision.verdict = verdict;
    decision.reason = reason;
    const QString title
        = isApproval(verdict) ? tr("accepting") : (verdict == Kind::Reject ? tr("rejecting") : tr("marking as unsure"));
    store(edit(title), decision, Then::Advance);
}

bool CardEditor::leave()
{
    if (!flush()) {
        return false;
    }
    if (!std::exchange(m_commentSubject, {}).isNull()) {
        m_comment.clear();
        m_typingStep = {};
        load(Cause::Stored, &m_card);
    }
    return true;
}

void CardEditor::clear()
{
    if (flush()) {
        m_begun = false;
        (void)m_session.apply(edit(tr("clearing the card")),
                              clearCard(m_session.view(), m_navigator.record(), m_navigator.sentence()));
        load(Cause::Stored);
    }
}

} // namespace app
