#pragma once

#include "app/actions.h"
#include "app/cardeditor.h"
#include "app/cardforecast.h"
#include "widgets/cardview.h"
#include "widgets/timelineview.h"

namespace app {

/// Has the solver look at the current card whenever it changes, and carries out what follows from its answers:
/// fixes, changed timelines, and choosing between two formulas.
class CardChecker : public QObject {
    Q_OBJECT

public:
    CardChecker(Session& session, Navigator& navigator, CardEditor& editor, widgets::CardView& view, Actions& actions);

    /// Called once the view shows the card's new state.
    void check(CardEditor::Cause cause);
    bool isChecking() const { return m_job.isRunning() || m_traceJob.isRunning(); }

signals:
    /// The view shows the answers for the card as it is.
    void checked();
    void declarationWanted(const core::logic::Entry& entry);
    void fixAllWanted(core::insight::Code code);

private:
    /// The option that the work is compared with, or -1.
    int rival() const;
    void show(core::Analysis analysis, int rival);
    void offerActions();
    /// Runs `action` now, or as soon as the answers are those for the card as it is.
    void whenChecked(std::function<void()> action);
    void fix(const widgets::PlacedFinding& placed);
    void answer(bool allowed);
    void flip(const widgets::TimelineView::Cell& cell);
    const widgets::PlacedFinding* firstFix() const;
    const widgets::PlacedFinding* firstBulkFix() const;

    Session& m_session;
    Navigator& m_navigator;
    CardEditor& m_editor;
    widgets::CardView& m_view;
    Actions& m_actions;
    std::vector<widgets::PlacedFinding> m_findings;
    std::optional<core::Contrast> m_contrast;
    int m_rival = -1; ///< The one that m_contrast is about.
    int m_rivalsSkipped = 0;
    std::function<void()> m_pending;
    CardForecast m_forecast;
    Job m_job;
    Job m_traceJob;
};

} // namespace app
