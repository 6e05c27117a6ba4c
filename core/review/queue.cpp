#include "core/review/queue.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/review/proposal.h"
#include "core/review/revisions.h"

namespace core {
namespace {

CardState ownState(const Event& event, const View& view, const Glossary& glossary)
{
    switch (view.isContested(event.subject) || isReopened(event, view, glossary) ? Kind::Draft : event.kind) {
    case Kind::Accept: return CardState::Accepted;
    case Kind::Edit: return CardState::Edited;
    case Kind::Reject: return CardState::Rejected;
    case Kind::Unsure: return CardState::Unsure;
    default: return CardState::Open;
    }
}

bool mentions(const Specification& specification, const QString& text)
{
    const auto has = [&](const QString& each) { return each.contains(text, Qt::CaseInsensitive); };
    return std::ranges::any_of(specification.statements(), has)
        || std::ranges::any_of(specification.atoms, has, &Atom::meaning);
}

} // namespace

QString stateLabel(CardState state)
{
    switch (state) {
    case CardState::None: return tr("Not marked");
    case CardState::Open: return tr("Open");
    case CardState::Outdated: return tr("Sentence changed");
    case CardState::Accepted: return tr("Accepted");
    case CardState::Edited: return tr("Accepted with edits");
    case CardState::Rejected: return tr("Rejected");
    case CardState::Unsure: return tr("Unsure");
    case CardState::Joined: return tr("Part of another card");
    case CardState::Agreed: return tr("Agreed");
    case CardState::Disputed: return tr("Disputed");
    }
    Q_UNREACHABLE();
}

CardState stateOf(const View& view, const Glossary& glossary, const DocumentRecord& document, int sentence)
{
    std::optional<CardState> own;
    bool joined = false;
    bool offered = false;
    for (const auto& [event, part] : document.at(sentence)) {
        const bool mine = event->author == view.viewer() && isCardWork(event->kind);
        if (mine && part == 0) {
            if (!own || isApproval(event->kind)) {
                own = ownState(*event, view, glossary);
            }
        } else if (mine) {
            joined |= isApproval(event->kind);
        } else {
            offered |= event->kind == Kind::Annotation || event->kind == Kind::Comment
                || (event->kind == Kind::Proposal && part == 0);
        }
    }
    if (own.value_or(CardState::Open) == CardState::Open && !joined && document.hasEarlierVersions()
        && !earlierWork(view, document, sentence).empty()) {
        return CardState::Outdated;
    }
    return own.value_or(joined ? CardState::Joined : (offered ? CardState::Open : CardState::None));
}

Queue::Queue(const View& view, const Glossary& glossary, const DocumentRecord& document)
    : m_states(document.content().sentences.size(), CardState::None)
{
    m_counts[size_t(CardState::None)] = size();
    for (int sentence = 0; sentence < size(); ++sentence) {
        update(view, glossary, document, sentence);
    }
}

void Queue::update(const View& view, const Glossary& glossary, const DocumentRecord& document, int sentence)
{
    set(sentence, stateOf(view, glossary, document, sentence));
}

void Queue::showAgreement(const View& view, const Glossary& glossary, const DocumentRecord& document,
                          const Agreement& agreement)
{
    for (int sentence = 0; sentence < size(); ++sentence) {
        if (const auto card = agreement.cards.constFind(sentence); card != agreement.cards.constEnd()) {
            set(sentence, *card ? CardState::Agreed : CardState::Disputed);
        } else if (at(sentence) == CardState::Agreed || at(sentence) == CardState::Disputed) {
            update(view, glossary, document, sentence);
        }
    }
}

Progress Queue::progress() const
{
    const auto count = [this](CardState state) { return m_counts.at(size_t(state)); };
    return {size() - count(CardState::None), count(CardState::Open) + count(CardState::Outdated),
            count(CardState::Agreed), count(CardState::Disputed)};
}

bool Queue::hasAny(Filter filter) const
{
    return std::ranges::any_of(std::views::iota(size_t(0), m_counts.size()), [&](size_t state) {
        return m_counts.at(state) > 0 && passes(CardState(state), filter);
    });
}

void Queue::set(int sentence, CardState state)
{
    --m_counts.at(size_t(std::exchange(m_states[size_t(sentence)], state)));
    ++m_counts.at(size_t(state));
}

QString filterLabel(Filter filter)
{
    switch (filter) {
    case Filter::All: return tr("All cards");
    case Filter::Open: return stateLabel(CardState::Open);
    case Filter::Outdated: return stateLabel(CardState::Outdated);
    case Filter::Approved: return stateLabel(CardState::Accepted);
    case Filter::Rejected: return stateLabel(CardState::Rejected);
    case Filter::Unsure: return stateLabel(CardState::Unsure);
    case Filter::Agreed: return stateLabel(CardState::Agreed);
    case Filter::Disputed: return stateLabel(CardState::Disputed);
    }
    Q_UNREACHABLE();
}

bool passes(CardState state, Filter filter)
{
    switch (filter) {
    case Filter::All: return state != CardState::None;
    case Filter::Open: return state == CardState::Open || state == CardState::Outdated;
    case Filter::Outdated: return state == CardState::Outdated;
    case Filter::Approved:
        return state == CardState::Accepted || state == CardState::Edited || state == CardState::Agreed;
    case Filter::Rejected: return state == CardState::Rejected;
    case Filter::Unsure: return state == CardState::Unsure;
    case Filter::Agreed: return state == CardState::Agreed;
    case Filter::Disputed: return state == CardState::Disputed;
    }
    Q_UNREACHABLE();
}

std::vector<int> search(const View& view, const Glossary& glossary, const DocumentRecord& document, const QString& text,
                        const std::stop_token& stop)
{
    // An event need not be parsed if its stored form lacks the text, unless JSON or the glossary respell it.
    const bool respelt = text.contains(u'"') || text.contains(u'\\')
        || std::ranges::any_of(glossary.entries(), [&](const logic::Entry& entry) {
                             return mentions({.formulas = {entry.name, entry.meaning}}, text);
                         });
    const auto holds = [&](const Placed& placed) {
        const Event& event = *placed.event;
        if (event.kind == Kind::Annotation
            || (!respelt && !QString::fromUtf8(event.body).contains(text, Qt::CaseInsensitive))) {
            return false;
        }
        if (event.kind == Kind::Comment) {
            return textOf(event.fields(), "text").contains(text, Qt::CaseInsensitive);
        }
        if (placed.part == 0 && event.kind == Kind::Proposal) {
            return mentions(glossary.linkedByAnyName(readProposal(event, document).specification), text);
        }
        return placed.part == 0 && isCardWork(event.kind)
            && mentions(readDecision(event, view, glossary).specification, text);
    };
    std::vector<int> found;
    for (int sentence = 0; sentence < document.content().sentenceCount() && !stop.stop_requested(); ++sentence) {
        if (document.content().sentenceText(sentence).contains(text, Qt::CaseInsensitive)
            || document.content().requirementId(sentence).contains(text, Qt::CaseInsensitive)
            || std::ranges::any_of(document.at(sentence), holds)) {
            found.push_back(sentence);
        }
    }
    return found;
}

} // namespace core
