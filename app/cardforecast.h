#pragma once

#include "app/navigator.h"
#include "core/review/analysis.h"
#include "core/review/card.h"

#include <QTimer>

namespace app {

constexpr std::chrono::seconds cardSolverTime(3);

/// What the solver is asked about a card.
struct CardQuestion {
    core::Specification specification;
    std::optional<core::Specification> other; ///< What to contrast it with.
    std::shared_ptr<const core::Document> document;

    /// `rival` is an index into the card's options, or -1.
    CardQuestion(const core::Card& card, const core::Decision& work, int rival, const core::DocumentRecord& record);

    core::Analysis answer(const core::Glossary& glossary, const std::stop_token& stop) const;
    bool operator==(const CardQuestion&) const = default;
};

/// The options of a card that `work` can be contrasted with, the most telling first.
std::vector<int> rivalsOf(const core::Card& card, const core::Decision& work);

/// Has the solver look at the card that a decision leads to, while the reviewer still reads this one.
class CardForecast : public QObject {
public:
    CardForecast(Session& session, Navigator& navigator);

    /// It starts once the window has been drawn.
    void begin() { m_idle.start(); }
    /// Stops the work, and gives its answer if that is ready and is to this question.
    std::optional<core::Analysis> take(const CardQuestion& question);
    bool isRunning() const { return m_idle.isActive() || m_job.isRunning(); }

private:
    using Answered = std::optional<std::pair<CardQuestion, core::Analysis>>;

    void start();
    void forget();

    Session& m_session;
    Navigator& m_navigator;
    QTimer m_idle;
    int m_sentence = -1; ///< Whose card the work or the answer is about.
    Answered m_answered;
    Job m_job;
};

} // namespace app
