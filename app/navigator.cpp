#include "app/navigator.h"

namespace app {

using namespace core;

Navigator::Navigator(Session& session)
    : m_session(session)
{
    connect(&session, &Session::changed, this, &Navigator::follow);
    connect(&session, &Session::travelledTo, this,
            [this](const Id& document, int sentence) { goTo(m_session.view().indexOf(document), sentence); });
    const int count = int(session.view().documents().size());
    int first = 0;
    while (first < count && session.queue(first).progress().open == 0) {
        ++first;
    }
    goToDocument(first < count ? first : 0);
}

void Navigator::goTo(int document, int sentence)
{
    const auto& documents = m_session.view().documents();
    if (document < 0 || document >= documents.size() || sentence < 0
        || sentence >= documents[document].content().sentenceCount()) {
        return;
    }
    const bool sameText = documents[document].event().id == m_version;
    if ((sameText && sentence == m_sentence) || (m_document >= 0 && m_mayLeave && !m_mayLeave())) {
        return;
    }
    m_document = document;
    m_documentId = record().id();
    m_version = record().event().id;
    m_lastSentences[m_version] = m_sentence = sentence;
    if (!sameText) {
        m_found.clear();
        runSearch(Then::Stay);
    }
    emit moved();
}

void Navigator::goToDocument(int document)
{
    if (document < 0 || document >= m_session.view().documents().size()) {
        return;
    }
    const Queue& cards = m_session.queue(document);
    const Filter wanted = cards.progress().open > 0 ? Filter::Open : Filter::All;
    int first = 0;
    while (first < cards.size() && !passes(cards.at(first), wanted)) {
        ++first;
    }
    goTo(document, m_lastSentences.value(m_session.view().documents()[document].event().id, first % cards.size()));
}

template <typename Wanted>
int Navigator::find(Direction direction, const Wanted& wanted) const
{
    const int count = queue().size();
    for (int distance = 1; distance < count; ++distance) {
        if (const int sentence = (m_sentence + count + distance * int(direction)) % count; wanted(sentence)) {
            return sentence;
        }
    }
    return -1;
}

bool Navigator::stepTo(int sentence)
{
    goTo(m_document, sentence);
    return sentence >= 0;
}

bool Navigator::stepCard(Direction direction)
{
    return stepTo(find(direction, [this](int sentence) { return isListed(sentence); }));
}

bool Navigator::stepOpen()
{
    return stepTo(find(Direction::Forward, [this](int sentence) { return isWaiting(sentence); }));
}

bool Navigator::isWaiting(int sentence) const
{
    // Once the reviews are open to each other, a card that nobody decided is settled: it was left out.
    return passes(queue().at(sentence),
                  record().roster().isOverFor(m_session.view().viewer()) ? Filter::Disputed : Filter::Open);
}

void Navigator::advance()
{
    stepTo(upcoming());
}

int Navigator::upcoming() const
{
    const auto comesNext
        = [this](int sentence) { return isListed(sentence) && (m_filter != Filter::All || isWaiting(sentence)); };
    return m_document < 0 ? -1 : find(Direction::Forward, comesNext);
}

bool Navigator::isListed(int sentence) const
{
    // A search finds unmarked sentences too, since that is how a missed one is looked for.
    return (!isSearching() || isFound(sentence))
        && (passes(queue().at(sentence), m_filter) || (isSearching() && m_filter == Filter::All));
}

void Navigator::setFilter(Filter filter)
{
    m_filter = filter;
    if (m_document >= 0 && !isListed(m_sentence)) {
        stepCard(Direction::Forward);
    }
    emit listChanged();
}

void Navigator::setSearch(const QString& text)
{
    m_search = text.simplified();
    runSearch(Then::GoToFound);
}

void Navigator::runSearch(Then then)
{
    if (m_search.isEmpty() || m_document < 0) {
        m_searchJob.cancel();
        m_found.clear();
        emit listChanged();
        return;
    }
    m_searchJob.start(
        [view = m_session.view(), glossary = m_session.glossary(), document = m_document,
         text = m_search](const auto& stop) { return search(view, glossary, view.documents()[document], text, stop); },
        [this, then](std::vector<int> found) {
            m_found = std::move(found);
            if (then == Then::GoToFound && !isListed(m_sentence)) {
                stepCard(Direction::Forward);
            }
            emit listChanged();
        });
}

void Navigator::follow(const Changes& changes)
{
    if (!changes.everything) {
        return;
    }
    const View& view = m_session.view();
    const int before = std::exchange(m_document, view.indexOf(m_documentId));
    if (m_document >= 0 && record().event().id == m_version) {
        return;
    }
    const int target = m_document >= 0 ? m_document : std::min(std::max(before, 0), int(view.documents().size()) - 1);
    m_document = -1;
    m_version = {};
    if (target >= 0) {
        goToDocument(target);
    } else {
        m_searchJob.cancel();
        emit moved();
    }
}

} // namespace app
