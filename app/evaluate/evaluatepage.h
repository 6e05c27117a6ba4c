#pragma once

#include "app/context.h"
#include "core/evaluation/scores.h"

class QStackedWidget;

namespace app {

class FiguresPane;
class PairsPane;

/// Scores runs in the background whenever it is in sight, and shows the figures or the pairs behind one of them.
class EvaluatePage : public QWidget {
    Q_OBJECT

public:
    explicit EvaluatePage(const Context& context);

    bool isScoring() const { return m_comparing.isRunning() || m_counting.isRunning(); }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void build();
    void follow(const core::Changes& changes);
    void compareRuns();
    void count();
    void explain(const core::Error& problem);
    void turnTo(QWidget* pane);

    const Context& m_context;
    QStackedWidget* m_panes = nullptr;
    FiguresPane* m_figures = nullptr;
    PairsPane* m_pairs = nullptr;
    std::shared_ptr<const core::evaluation::Comparison> m_comparison; ///< Null while it is out of date.
    std::shared_ptr<const core::evaluation::Scorecard> m_scores;
    QList<const core::Event*> m_judgements; ///< Those that stood at the last change.
    core::TruthMemory m_truthMemory;
    core::evaluation::ComparisonMemory m_comparisonMemory;
    Job m_comparing; ///< Its work uses those two, and ends before they do.
    Job m_counting;
};

} // namespace app
