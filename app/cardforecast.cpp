#include "app/cardforecast.h"

#include "core/base/stablesort.h"

namespace app {

using namespace core;
using namespace std::chrono_literals;

CardQuestion::CardQuestion(const Card& card, const Decision& work, int rival, const DocumentRecord& record)
    : specification(work.specification)
    , other(rival < 0 ? std::nullopt : std::optional(card.options[size_t(rival)].specification))
    , document(record.sharedContent())
{
}

Analysis CardQuestion::answer(const Glossary& glossary, const std::stop_token& stop) const
{
    return analyse(specification, other, *document, glossary, {cardSolverTime, stop});
}

std::vector<int> rivalsOf(const Card& card, const Decision& work)
{
    const Option* basis = card.basisOf(work);
    std::vector<int> rivals;
    for (int index = 0; index < std::ssize(card.options); ++index) {
        const QStringList& formulas = card.options[size_t(index)].specification.formulas;
        if (!formulas.isEmpty() && formulas != work.specification.formulas && parseAll(formulas)) {
            rivals.push_back(index);
        }
    }
    // Another reviewer's version matters most, and then the original of an edit.
    sortStably(rivals, [&](int index) {
        const Option& option = card.options[size_t(index)];
        return std::pair(option.reviewer.isEmpty(), &option != basis);
    });
    return rivals;
}

CardForecast::CardForecast(Session& session, Navigator& navigator)
    : m_session(session)
    , m_navigator(navigator)
{
    m_idle.setSingleShot(true);
    m_idle.setInterval(5ms);
    connect(&m_idle, &QTimer::timeout, this, &CardForecast::start);
    connect(&session, &Session::changed, this, [this](const Changes& changes) {
        // The glossary is no part of the question.
        if (changes.everything) {
            forget();
        }
    });
}

std::optional<Analysis> CardForecast::take(const CardQuestion& question)
{
    Answered answered = std::move(m_answered);
    forget();
    return answered && answered->first == question ? std::optional(std::move(answered->second)) : std::nullopt;
}

void CardForecast::forget()
{
    m_idle.stop();
    m_job.cancel();
    m_answered.reset();
    m_sentence = -1;
}

void CardForecast::start()
{
    const int sentence = m_navigator.upcoming();
    if (sentence < 0 || std::exchange(m_sentence, sentence) == sentence) {
        return;
    }
    m_job.cancel();
    // The card is read here, since a decision would have to copy a view that the worker still shared.
    const DocumentRecord& record = m_navigator.record();
    const Card card = readCard(m_session.view(), m_session.glossary(), record, sentence);
    if (card.work.specification.formulas.isEmpty()) {
        return;
    }
    const std::vector<int> rivals = rivalsOf(card, card.work);
    const auto work = [question = CardQuestion(card, card.work, rivals.empty() ? -1 : rivals.front(), record),
                       glossary = m_session.glossary()](const std::stop_token& stop) -> Answered {
        return std::pair(question, question.answer(glossary, stop));
    };
    m_job.start(work, [this](Answered answered) { m_answered = std::move(answered); });
}

} // namespace app
