#include "app/conflictspage.h"

#include "core/base/text.h"
#include "core/review/atoms.h"
#include "core/review/premises.h"
#include "widgets/controls.h"
#include "widgets/formulaeditor.h"
#include "widgets/pages/emptypane.h"
#include "widgets/pages/itemlist.h"
#include "widgets/pages/parts.h"
#include "widgets/pages/toolrow.h"
#include "widgets/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QDeadlineTimer>
#include <QHideEvent>
#include <QProgressBar>
#include <QStackedWidget>

#include <map>

namespace app {
namespace {

using namespace core;
using namespace widgets;
using namespace std::chrono_literals;

/// Each question has a limit of its own, and the reviewer can stop the whole.
constexpr auto timeAllowed = std::chrono::milliseconds::max();
constexpr auto betweenUpdates = 250ms;

enum Role { DocumentRole = Qt::UserRole, SentenceRole };

} // namespace

ConflictsPage::ConflictsPage(Session& session)
    : m_session(session)
    , m_assumptions(new FormulaEditor)
    , m_problem(label({}, LabelRole::Problem))
    , m_status(paragraph())
    , m_progress(new QProgressBar)
    , m_stop(addAction(tr("Stop looking for conflicts"), Qt::Key_Escape, this, [this] { m_job.requestStop(); }))
    , m_open(addAction(tr("Open the rule's card"), Qt::Key_O, this, &ConflictsPage::openCurrent))
    , m_list(new ItemList(
          tr("What the check found"),
          {{tr("Sentence"), 9}, {tr("Formula"), 8, ItemList::Column::Style::Formula}, {tr("Document"), 2}}))
    , m_empty(new EmptyPane)
    , m_stack(new QStackedWidget)
{
    m_list->setItemsExpandable(false);
    m_open->setEnabled(false);
    m_stack->addWidget(m_empty);
    m_stack->addWidget(m_list);
    QAction* again = addAction(tr("Look for conflicts again"), Qt::Key_F5, this, &ConflictsPage::check);
    QBoxLayout* layout
        = column({toolRow({m_status, stoppable(m_progress, m_stop), quietButton(again, tr("Check again")),
                           new ActionButton(m_open, tr("Open the card"))})},
                 8);
    layout->addWidget(m_stack, 1);
    layout->addWidget(makeAssumptions());
    layout->setContentsMargins(pageMargins);
    setLayout(layout);
    setFocusPolicy(Qt::ClickFocus);

    connect(m_list, &QTreeWidget::itemActivated, m_open, &QAction::trigger);
    connect(&session, &Session::changed, this, [this] {
        m_isStale = true;
        if (isVisible()) {
            check();
        } else {
            m_job.cancel();
        }
    });
}

QWidget* ConflictsPage::makeAssumptions()
{
    m_assumptions->setReadOnly(!m_session.isWritable());
    m_problem->hide();
    connect(m_assumptions, &FormulaEditor::edited, this, [this] {
        m_typed = true;
        m_pause.start();
    });
    m_pause.setSingleShot(true);
    m_pause.setInterval(typingPause);
    connect(&m_pause, &QTimer::timeout, this, [this] { storeAssumptions(Session::OnFailure::OnlyReturn); });
    for (const auto signal : {&FormulaEditor::submitted, &FormulaEditor::escaped}) {
        connect(m_assumptions, signal, this, [this] {
            m_assumptions->tidy();
            storeAssumptions();
            setFocus();
        });
    }
    QAction* edit = addAction(tr("Edit the assumptions"), Qt::Key_E, m_assumptions, &FormulaEditor::beginEditing);
    QWidget* frame = framed(m_assumptions);
    frame->setFocusProxy(m_assumptions);
    return boxed(column({headed(tr("Assumptions"), frame, {quietButton(edit, tr("Edit"))}), m_problem,
                         label(tr("What holds anyway, one formula a line, such as G ¬(heating ∧ drying) for two modes "
                                  "that exclude each other. Shift+Enter adds a line, and Enter checks again."),
                               LabelRole::Muted)}));
}

void ConflictsPage::showEvent(QShowEvent* /*event*/)
{
    m_gate.open();
    if (m_isStale) {
        check();
    }
}

void ConflictsPage::hideEvent(QHideEvent* event)
{
    if (!event->spontaneous()) { // In a minimised window it goes on.
        m_gate.close();
    }
}

void ConflictsPage::storeAssumptions(Session::OnFailure onFailure)
{
    if (m_typed) {
        const auto stored
            = m_session.apply({.title = tr("the assumptions"), .onFailure = onFailure},
                              setAssumptions(m_session.view(), m_session.glossary(), m_assumptions->formulas()));
        m_typed = !stored;
        if (!stored) {
            showText(m_problem, stored.error().message);
        }
    }
}

void ConflictsPage::check()
{
    m_isStale = false;
    m_listed = 0;
    if (!m_typed) {
        m_assumptions->setFormulas(assumptionsOf(m_session.view(), m_session.glossary()).formulas);
    }
    showText(m_problem,
             parseAll(m_assumptions->formulas()) ? QString()
                                                 : tr("An underlined assumption does not parse, and is left out."));
    std::vector<Atom> names;
    std::ranges::transform(m_session.glossary().entries(), std::back_inserter(names), atomFor);
    m_assumptions->setNames(std::move(names));
    m_status->setText(tr("Checking your accepted rules against each other…"));
    m_empty->say(tr("Looking for conflicts…"), tr("It pauses while you are on another page."));
    m_progress->setRange(0, 0);
    m_stop->setEnabled(true);

    const auto work = [this, view = m_session.view(), glossary = m_session.glossary()](const std::stop_token& stop) {
        QDeadlineTimer nextUpdate(betweenUpdates);
        size_t sent = 0;
        return checkConsistency(view, glossary, {timeAllowed, stop}, [&](const ConsistencyReport& soFar) {
            m_gate.pass(stop);
            if (nextUpdate.hasExpired()) {
                nextUpdate.setRemainingTime(betweenUpdates);
                const auto fresh = std::span(soFar.found).subspan(std::exchange(sent, soFar.found.size()));
                const ConsistencyReport news{soFar.rules, soFar.checked, soFar.putOff, {fresh.begin(), fresh.end()}};
                m_job.post([this, stop, news] { stop.stop_requested() ? void() : showProgress(news); });
            }
        });
    };
    m_job.start(work, [this](const ConsistencyReport& report) { showReport(report); });
}

QTreeWidgetItem* ConflictsPage::itemOf(const Inconsistency& found) const
{
    auto* heading = new QTreeWidgetItem({found.message});
    heading->setFont(0, scaled({}, 1, QFont::DemiBold));
    for (const Suspect& suspect : found.suspects) {
        const int index = m_session.view().indexOf(suspect.document);
        const DocumentRecord* document = index < 0 ? nullptr : &m_session.view().documents()[index];
        auto* item = new QTreeWidgetItem(
            heading,
            {document ? document->content().sentenceText(suspect.sentence).toString() : tr("Your assumption"),
             suspect.formulas, document ? document->name() : QString()});
        item->setData(0, DocumentRole, document ? suspect.document.toString() : QVariant());
        item->setData(0, SentenceRole, suspect.sentence);
    }
    return heading;
}

/// The rows of the check before stay until now, so that a quick one does not flicker.
void ConflictsPage::append(std::span<const Inconsistency> found)
{
    if (m_listed == 0) {
        m_list->clear();
    }
    m_listed += found.size();
    QList<QTreeWidgetItem*> headings;
    std::ranges::transform(found, std::back_inserter(headings), [this](const auto& each) { return itemOf(each); });
    m_list->addTopLevelItems(headings);
    for (QTreeWidgetItem* heading : std::as_const(headings)) {
        heading->setFirstColumnSpanned(true);
        heading->setExpanded(true);
    }
    if (!m_list->currentItem()) {
        m_list->setCurrentRow(0);
    }
    const bool any = m_listed > 0;
    const bool hadFocus = hasFocus();
    m_open->setEnabled(any);
    m_stack->setCurrentIndex(any ? 1 : 0);
    setFocusProxy(any ? m_list : nullptr);
    if (hadFocus) {
        setFocus();
    }
}

/// `news` has only the findings since the last call.
void ConflictsPage::showProgress(const ConsistencyReport& news)
{
    append(news.found);
    m_progress->setRange(0, news.rules);
    m_progress->setValue(news.checked);
    const bool onlyHardOnes = news.putOff > 0 && news.checked + news.putOff == news.rules;
    m_status->setText(
        onlyHardOnes
            ? tr("Hard rules left: %L1, with a second for each question. Findings: %L2.").arg(news.putOff).arg(m_listed)
            : tr("Rules checked: %L1 of %L2. Findings: %L3.").arg(news.checked).arg(news.rules).arg(m_listed));
}

void ConflictsPage::showReport(const ConsistencyReport& report)
{
    m_stop->setEnabled(false);
    std::map<QString, Inconsistency> byReason;
    for (const Inconsistency& open : report.undecided) {
        std::ranges::copy(open.suspects, std::back_inserter(byReason[open.message].suspects));
    }
    std::vector rest(report.found.begin() + std::ptrdiff_t(m_listed), report.found.end());
    for (auto& [reason, open] : byReason) {
        rest.push_back({tr("Not fully checked. %1").arg(reason), std::move(open.suspects)});
    }
    append(rest);

    QString status;
    if (!report.interrupted.isEmpty()) {
        status = tr("The check ended early, and may have missed more. %1").arg(report.interrupted);
        m_empty->say(tr("Nothing was found so far"), tr("Check again to go through all rules."));
    } else if (report.rules == 0) {
        m_empty->say(tr("There is no rule to check yet"),
                     tr("Accept some cards on the Review page. This page then finds rules that conflict, repeat each "
                        "other or can never fire."));
    } else if (m_listed == 0) {
        status = counted(report.rules, tr("Nothing was found in %1 accepted rule."),
                         tr("Nothing was found among %1 accepted rules."));
        m_empty->say(tr("No conflict was found"),
                     tr("Rules meet through glossary entries and through names spelt alike.\n"
                        "To find more, say below what holds anyway."));
    } else {
        status = tr("Accepted rules: %L1. Findings: %L2.").arg(report.rules).arg(report.found.size());
    }
    m_status->setText(status);
}

void ConflictsPage::openCurrent()
{
    const QTreeWidgetItem* item = m_list->currentItem();
    item = item && item->childCount() > 0 ? item->child(0) : item;
    if (item && item->data(0, DocumentRole).isValid()) {
        emit cardWanted(Id::fromString(item->data(0, DocumentRole).toString()), item->data(0, SentenceRole).toInt());
    } else {
        m_assumptions->beginEditing();
    }
}

} // namespace app
