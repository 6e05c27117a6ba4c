#include "app/cardchecker.h"

#include "core/base/stablesort.h"
#include "core/review/atoms.h"
#include "core/review/glossaryedits.h"
#include "widgets/rowlist.h"
#include "widgets/wording.h"

namespace app {
namespace {

using namespace core;
using namespace std::chrono_literals;
using widgets::PlacedFinding;

/// How long a new card waits for its findings, so that it need not be drawn twice. Typing never waits.
constexpr auto patience = 3ms;

} // namespace

CardChecker::CardChecker(Session& session, Navigator& navigator, CardEditor& editor, widgets::CardView& view,
                         Actions& actions)
    : m_session(session)
    , m_navigator(navigator)
    , m_editor(editor)
    , m_view(view)
    , m_actions(actions)
    , m_forecast(session, navigator)
{
    actions.on(Command::Fix, this, [this] {
        whenChecked([this] {
            if (const PlacedFinding* placed = firstFix()) {
                fix(PlacedFinding(*placed));
            } else {
                m_view.showRefusal(m_findings.empty() ? tr("There is nothing to fix.")
                                                      : tr("No fix is known for this. Edit the formula."));
            }
        });
    });
    actions.on(Command::FixAll, this, [this] {
        whenChecked([this] {
            if (const PlacedFinding* placed = firstBulkFix()) {
                emit fixAllWanted(placed->finding.code);
            }
        });
    });
    actions.on(Command::Allow, this, [this] { answer(true); });
    actions.on(Command::Forbid, this, [this] { answer(false); });
    actions.on(Command::CompareNext, this, [this] {
        ++m_rivalsSkipped;
        check(CardEditor::Cause::Stored);
        whenChecked([this] { QTimer::singleShot(0, &m_view, &widgets::CardView::revealContrast); });
    });
    connect(view.findings(), &widgets::RowList::clicked, this, [this](int row) {
        if (!m_job.isRunning() && m_session.isWritable()) {
            fix(PlacedFinding(m_findings.at(size_t(row))));
        }
    });
    connect(view.examples(), &widgets::TimelineView::flipRequested, this, &CardChecker::flip);
}

int CardChecker::rival() const
{
    const std::vector<int> rivals = rivalsOf(m_editor.card(), m_editor.work());
    return rivals.empty() ? -1 : rivals[size_t(m_rivalsSkipped) % rivals.size()];
}

void CardChecker::check(CardEditor::Cause cause)
{
    m_traceJob.cancel();
    m_pending = {};
    m_rivalsSkipped = cause == CardEditor::Cause::Moved ? 0 : m_rivalsSkipped;
    if (m_editor.isBlank() || m_editor.specification().formulas.isEmpty()) {
        m_job.cancel();
        show({}, -1);
        return;
    }
    const int other = rival();
    const CardQuestion question(m_editor.card(), m_editor.work(), other, m_navigator.record());
    if (auto foreseen = cause == CardEditor::Cause::Moved ? m_forecast.take(question) : std::nullopt) {
        m_job.cancel();
        show(std::move(*foreseen), other);
        return;
    }
    const auto work = [question, glossary = m_session.glossary()](const std::stop_token& stop) {
        return question.answer(glossary, stop);
    };
    m_job.start(
        work, [this, other](Analysis analysis) { show(std::move(analysis), other); },
        cause == CardEditor::Cause::Moved ? patience : 0ms);
    if (m_job.isRunning()) {
        // Another card's answers must not stay up. This card's earlier ones may, which spares a flicker at each key.
        cause == CardEditor::Cause::Moved ? show({}, -1) : offerActions();
    }
}

void CardChecker::show(Analysis analysis, int rival)
{
    m_findings.clear();
    QString unknown;
    for (int index = 0; index < std::ssize(analysis.checks); ++index) {
        insight::Check& check = analysis.checks[size_t(index)];
        unknown = check.verdict == insight::Verdict::Unknown && check.findings.empty() ? check.reason : unknown;
        for (insight::Finding& finding : check.findings) {
            m_findings.push_back({index, std::move(finding)});
        }
    }
    // The key takes the first offer. Mending the formula may make a change to the whole project needless.
    sortStably(m_findings, [](const PlacedFinding& placed) { return placed.isFixable() && !placed.finding.fix; });
    m_contrast = std::move(analysis.contrast);
    m_rival = rival;
    offerActions();

    QString other;
    if (rival >= 0) {
        const QString& reviewer = m_editor.card().options[size_t(rival)].reviewer;
        other = reviewer.isEmpty() ? tr("proposal %1").arg(rival + 1) : tr("%1's formula").arg(reviewer);
    }
    m_view.showFindings(m_findings, unknown, firstBulkFix() && m_session.isWritable());
    m_view.showExamples(analysis.examples);
    m_view.showContrast(m_contrast, other);
    if (!m_job.isRunning()) {
        m_forecast.begin();
        emit checked();
    }
    if (const auto pending = std::exchange(m_pending, {})) {
        pending();
    }
}

void CardChecker::offerActions()
{
    const bool waiting = m_job.isRunning();
    const bool asks = m_contrast && m_contrast->asks();
    m_actions.setApplicable(Command::Fix, !m_editor.isBlank());
    m_actions.setApplicable(Command::FixAll, waiting || firstBulkFix());
    m_actions.setApplicable(Command::Allow, asks);
    m_actions.setApplicable(Command::Forbid, asks);
    m_actions.setApplicable(Command::CompareNext, m_contrast && m_editor.card().options.size() > 1);
}

void CardChecker::whenChecked(std::function<void()> action)
{
    m_job.isRunning() ? void(m_pending = std::move(action)) : action();
}

const PlacedFinding* CardChecker::firstFix() const
{
    const auto found = std::ranges::find_if(m_findings, &PlacedFinding::isFixable);
    return found == m_findings.end() ? nullptr : &*found;
}

const PlacedFinding* CardChecker::firstBulkFix() const
{
    const PlacedFinding* first = firstFix();
    return first && first->finding.fix && first->finding.renamed.isEmpty() ? first : nullptr;
}

void CardChecker::fix(const PlacedFinding& placed)
{
    const insight::Finding& finding = placed.finding;
    if (finding.fix) {
        m_editor.revise(tr("the fix"), withFix(m_editor.specification(), placed.formula, finding));
    } else if (finding.entry) {
        emit declarationWanted(*finding.entry);
    } else if (m_editor.flush()) {
        const Glossary& glossary = m_session.glossary();
        (void)m_session.apply(m_editor.edit(tr("the new step")),
                              setTime(glossary, {finding.step, glossary.time().bareUnit}));
    }
}

void CardChecker::answer(bool allowed)
{
    if (m_job.isRunning() || !m_contrast) {
        return;
    }
    if (allowed == m_contrast->firstAllows) {
        m_contrast.reset();
        offerActions();
        m_view.showAnswered(tr("Then this formula is the better of the two."));
    } else {
        m_editor.pick(m_rival);
    }
}

void CardChecker::flip(const widgets::TimelineView::Cell& cell)
{
    auto panels = m_view.examples()->panels();
    const auto formulas = parseAll(m_editor.specification().formulas);
    if (m_job.isRunning() || !formulas) {
        return;
    }
    auto cells = panels[size_t(cell.panel)].trace.columns[size_t(cell.column)].cells.begin();
    cells[cell.row].flip();
    m_view.examples()->setPanels(panels);

    const auto work
        = [panels, formulas = *formulas,
           context = m_session.glossary().contextOf(m_editor.specification().atoms)](const std::stop_token& stop) {
              auto judged = panels;
              for (auto& panel : judged) {
                  panel.truth = reasoning::evaluate(formulas, panel.trace, context, {cardSolverTime, stop}).truth;
                  panel.title = widgets::verdictTitle(*panel.truth);
              }
              return judged;
          };
    m_traceJob.start(work, [this](auto judged) { m_view.examples()->setPanels(std::move(judged)); }, patience);
}

} // namespace app
