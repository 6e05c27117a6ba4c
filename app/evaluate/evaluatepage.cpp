#include "app/evaluate/evaluatepage.h"

#include "app/evaluate/figurespane.h"
#include "app/evaluate/pairspane.h"
#include "app/freedaside.h"
#include "core/evaluation/report.h"
#include "core/interchange/exporting.h"
#include "widgets/controls.h"

#include <QBoxLayout>
#include <QStackedWidget>

namespace app {

using namespace core;
using namespace core::evaluation;

EvaluatePage::EvaluatePage(const Context& context)
    : m_context(context)
{
}

void EvaluatePage::build()
{
    m_panes = new QStackedWidget;
    m_figures = new FiguresPane(m_context);
    m_pairs = new PairsPane(m_context);
    m_panes->addWidget(m_figures);
    m_panes->addWidget(m_pairs);
    setLayout(widgets::column({m_panes}));
    setFocusProxy(m_figures);
    m_judgements = m_context.session.view().standing(Kind::Judgement);

    connect(&m_context.session, &Session::changed, this, &EvaluatePage::follow);
    connect(m_figures, &FiguresPane::subjectChanged, this, &EvaluatePage::compareRuns);
    connect(m_figures, &FiguresPane::panelChanged, this, &EvaluatePage::count);
    connect(m_figures, &FiguresPane::stopWanted, this, [this] {
        m_comparing.cancel();
        explain({ErrorCode::Cancelled});
    });
    connect(m_figures, &FiguresPane::opened, this, [this](const Subset& subset) {
        m_pairs->open(m_scores, subset);
        turnTo(m_pairs);
    });
    connect(m_pairs, &PairsPane::closed, this, [this] { turnTo(m_figures); });
}

void EvaluatePage::showEvent(QShowEvent* /*event*/)
{
    if (!m_panes) {
        build();
    }
    m_comparison ? count() : compareRuns();
}

void EvaluatePage::hideEvent(QHideEvent* /*event*/)
{
    m_comparing.cancel();
    m_counting.cancel();
}

void EvaluatePage::turnTo(QWidget* pane)
{
    if (pane == m_figures && m_scores) {
        m_figures->showScores(m_scores);
    }
    m_panes->setCurrentWidget(pane);
    setFocusProxy(pane);
    pane->setFocus();
}

void EvaluatePage::follow(const Changes& changes)
{
    const auto before = std::exchange(m_judgements, m_context.session.view().standing(Kind::Judgement));
    const bool onlyJudged = !changes.everything && changes.sentences.empty() && before != m_judgements;
    if (!onlyJudged) {
        m_comparison.reset();
    }
    if (isVisible()) {
        onlyJudged ? count() : compareRuns();
    }
}

void EvaluatePage::explain(const Error& problem)
{
    m_scores.reset();
    if (m_panes->currentWidget() == m_pairs) {
        turnTo(m_figures);
    }
    m_figures->showProblem(problem);
}

void EvaluatePage::compareRuns()
{
    m_comparison.reset();
    m_comparing.cancel();
    m_counting.cancel();
    m_figures->listChoices();
    const View& view = m_context.session.view();
    const auto runs = m_figures->runs();
    const auto documents = runs ? findDocuments(view) : runs.error();
    if (!documents) {
        explain(documents.error());
        return;
    }
    m_figures->showProgress(0, 0);
    using Compared = Result<std::shared_ptr<const Comparison>>;
    const auto work = [this, workspace = m_context.session.workspace().snapshot(), standard = m_figures->standard(),
                       runs = *runs, documents = *documents](const std::stop_token& stop) -> Compared {
        auto reference = referenceOf(*workspace, standard, documents, stop, &m_truthMemory);
        if (!reference) {
            return reference.error();
        }
        const auto tell = [&](int done, int total) {
            m_comparing.post([this, stop, done, total] {
                if (!stop.stop_requested()) {
                    m_figures->showProgress(done, total);
                }
            });
        };
        return sharedAndFreedAside(
            compare(*workspace, std::move(*reference), runs, {.stop = stop}, tell, &m_comparisonMemory));
    };
    m_comparing.start(work, [this](const Compared& comparison) {
        if (const auto scorable = comparison ? checkScorable(**comparison) : comparison.error(); !scorable) {
            explain(scorable.error());
            return;
        }
        m_comparison = *comparison;
        count();
    });
}

void EvaluatePage::count()
{
    if (!m_comparison) {
        return;
    }
    constexpr std::chrono::milliseconds halfAFrame(8);
    const auto work = [comparison = m_comparison, view = m_context.session.view(),
                       panel = m_figures->panel()](const std::stop_token&) { return score(comparison, view, panel); };
    const auto done = [this](Scorecard scores) {
        m_scores = sharedAndFreedAside(std::move(scores));
        m_panes->currentWidget() == m_pairs ? m_pairs->follow(m_scores) : m_figures->showScores(m_scores);
    };
    m_counting.start(work, done, halfAFrame);
}

} // namespace app
