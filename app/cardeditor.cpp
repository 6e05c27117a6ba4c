#include "app/cardeditor.h"

#include "core/review/atoms.h"

namespace app {
namespace {

using namespace core;
using namespace std::chrono_literals;

constexpr auto typingPause = 700ms;

Id lastEventOf(const History& history)
{
    const History::Step* step = history.next(History::Direction::Undo);
    return step ? step->events.back() : Id();
}

} // namespace

CardEditor::CardEditor(Session& session, Navigator& navigator)
    : m_session(session)
    , m_navigator(navigator)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(typingPause);
    connect(&m_pause, &QTimer::timeout, this, &CardEditor::flush);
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

void CardEditor::load(Cause cause)
{
    if (cause == Cause::Moved) {
        m_begun = m_typed = false;
        m_hadCards = hasSentence() && m_navigator.queue().hasAny(Filter::All);
        m_typingStep = {};
    }
    m_card = hasSentence()
        ? readCard(m_session.view(), m_session.glossary(), m_navigator.record(), m_navigator.sentence())
        : Card();
    // A reply that arrives must not replace what is being typed.
    if (!m_typed) {
        m_work = m_card.work;
    }
    emit changed(cause);
}

void CardEditor::follow(const Changes& changes)
{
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

Decision CardEditor::revised(Specification specification) const
{
    Decision decision = m_work;
    if (decision.reopened || specification.formulas != m_work.specification.formulas) {
        decision.verdict = Kind::Draft;
    }
    decision.specification = std::move(specification);
    return decision;
}

void CardEditor::typed(Specification specification)
{
    if (specification != m_work.specification) {
        m_work = revised(m_session.glossary().linked(std::move(specification)));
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

bool CardEditor::flush()
{
    if (!m_typed) {
        return true;
    }
    const Id before = lastEventOf(m_session.history());
    if (!store(edit(tr("typing"), !before.isNull() && before == m_typingStep), m_work)) {
        return false;
    }
    if (const Id after = lastEventOf(m_session.history()); after != before) {
        m_typingStep = after;
    }
    return true;
}

bool CardEditor::store(const Session::Edit& edit, const Decision& decision)
{
    const bool typed = std::exchange(m_typed, false);
    const auto applied
        = m_session.apply(edit, decide(m_session.view(), m_session.glossary(), m_navigator.record(), decision));
    if (applied) {
        m_pause.stop();
    } else {
        m_typed = typed;
        emit refused(applied.error().message);
    }
    return applied.hasValue();
}

bool CardEditor::revise(const QString& title, Specification specification, bool continues)
{
    return flush()
        && (specification == m_work.specification || store(edit(title, continues), revised(std::move(specification))));
}

void CardEditor::pick(int option)
{
    if (!flush() || option >= std::ssize(m_card.options)) {
        return;
    }
    const Decision decision = picked(m_work, m_card.options[size_t(option)]);
    if (decision.specification.formulas != specification().formulas
        || decision.specification.category != specification().category
        || decision.specification.atoms != specification().atoms
        || decision.specification.sentences != specification().sentences) {
        store(edit(tr("picking proposal %1").arg(option + 1)), decision);
    }
}

void CardEditor::accept()
{
    if (m_work.isApproved() && !m_typed) {
        m_navigator.advance();
    } else {
        conclude(m_card.approvalOf(specification()));
    }
}

void CardEditor::conclude(Kind verdict, Reason reason)
{
    Decision decision = m_work;
    decision.verdict = verdict;
    decision.reason = reason;
    const QString title
        = isApproval(verdict) ? tr("accepting") : (verdict == Kind::Reject ? tr("rejecting") : tr("marking as unsure"));
    if (store(edit(title), decision)) {
        emit decided();
        m_navigator.advance();
    }
}

bool CardEditor::leave()
{
    if (!flush()) {
        return false;
    }
    const QString text = std::exchange(m_comment, {});
    if (!text.isEmpty()
        && !m_session.apply(edit(tr("the comment")), addComment(m_navigator.record(), m_navigator.sentence(), text))) {
        m_comment = text;
    }
    return m_comment.isEmpty();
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
