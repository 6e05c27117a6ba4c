#include "app/conflictspage.h"

#include "core/base/text.h"
#include "core/review/atoms.h"
#include "core/review/premises.h"
#include "widgets/controls.h"
#include "widgets/formulaeditor.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QProgressBar>
#include <QTreeWidget>

namespace app {
namespace {

using namespace core;
using namespace widgets;
using namespace std::chrono_literals;

constexpr auto timeAllowed = 10min;

} // namespace

ConflictsPage::ConflictsPage(Session& session)
    : m_session(session)
    , m_assumptions(new FormulaEditor)
    , m_problem(label({}, LabelRole::Problem))
    , m_status(label())
    , m_progress(new QProgressBar)
    , m_stop(addAction(tr("Stop"), Qt::CTRL | Qt::Key_Period, this, [this] { m_job.requestStop(); }))
    , m_list(new QTreeWidget)
{
    m_assumptions->setAccessibleName(tr("Assumptions, one a line"));
    m_assumptions->setReadOnly(!session.isWritable());
    m_problem->hide();
    m_progress->setFixedSize(200, 8);
    m_progress->setTextVisible(false);
    m_list->setAccessibleName(tr("What the check found"));
    m_list->setHeaderLabels({tr("Sentence"), tr("Formula"), tr("Document")});
    m_list->setUniformRowHeights(true);
    m_list->setAllColumnsShowFocus(true);
    m_list->setColumnWidth(0, 580);
    m_list->setColumnWidth(1, 520);

    auto* stop = new ActionButton(m_stop);
    connect(m_stop, &QAction::enabledChanged, stop, &QWidget::setVisible);
    connect(m_stop, &QAction::enabledChanged, m_progress, &QWidget::setVisible);
    QBoxLayout* status = row({m_progress, stop});
    status->insertWidget(0, m_status, 1);
    QAction* assume = addAction(tr("Edit"), Qt::Key_E, m_assumptions, &FormulaEditor::beginEditing);
    setLayout(column({boxed(row({label(tr("Assumptions"), LabelRole::Heading), nullptr,
                                 new ActionButton(assume, {}, ActionButton::Look::Quiet)})),
                      framed(m_assumptions), m_problem,
                      label(tr("What holds anyway, one formula a line, such as G ¬(heating ∧ drying) for two modes "
                               "that exclude each other. "
                               "Shift+Enter adds a line, and Enter checks again."),
                            LabelRole::Muted),
                      boxed(status, {0, 10, 0, 0}), m_list}));
    layout()->setContentsMargins(14, 10, 14, 14);
    setFocusProxy(m_list);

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
            m_list->setFocus();
        });
    }
    connect(m_list, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        item = item->childCount() > 0 ? item->child(0) : item;
        emit cardWanted(Id::fromString(item->data(0, Qt::UserRole).toString()), item->data(1, Qt::UserRole).toInt());
    });
    connect(&session, &Session::changed, this, [this] {
        if (isVisible()) {
            check();
        }
    });
}

void ConflictsPage::showEvent(QShowEvent* /*event*/)
{
    check();
}

void ConflictsPage::hideEvent(QHideEvent* /*event*/)
{
    m_job.cancel();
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
    m_progress->setRange(0, 0);
    m_stop->setEnabled(true);

    const auto work = [this, view = m_session.view(), glossary = m_session.glossary()](const std::stop_token& stop) {
        return checkConsistency(view, glossary, {timeAllowed, stop}, [this](int done, int total) {
            m_job.post([this, done, total] {
                m_progress->setRange(0, total);
                m_progress->setValue(done);
            });
        });
    };
    m_job.start(work, [this](const ConsistencyReport& report) { showReport(report); });
}

void ConflictsPage::showReport(const ConsistencyReport& report)
{
    m_stop->setEnabled(false);
    m_list->clear();
    const auto add = [this](const Inconsistency& found, const QString& message) {
        auto* heading = new QTreeWidgetItem(m_list, {message});
        heading->setFirstColumnSpanned(true);
        heading->setFont(0, scaled(font(), 1, QFont::DemiBold));
        for (const Suspect& suspect : found.suspects) {
            const int index = m_session.view().indexOf(suspect.document);
            const DocumentRecord* document = index < 0 ? nullptr : &m_session.view().documents()[index];
            auto* item = new QTreeWidgetItem(
                heading,
                {document ? document->content().sentenceText(suspect.sentence).toString() : tr("Your assumption"),
                 suspect.formulas, document ? document->name() : QString()});
            item->setData(0, Qt::UserRole, suspect.document.toString());
            item->setData(1, Qt::UserRole, suspect.sentence);
            item->setFont(1, formulaFont());
            for (const int column : {0, 1}) {
                item->setToolTip(column, plainToolTip(item->text(column)));
            }
        }
    };
    for (const Inconsistency& found : report.found) {
        add(found, found.message);
    }
    for (const Inconsistency& open : report.undecided) {
        add(open, tr("Not fully checked. %1").arg(open.message));
    }
    m_list->expandAll();
    m_list->setCurrentItem(m_list->topLevelItem(0));

    const QString rules = counted(report.rules, tr("%1 accepted rule"), tr("%1 accepted rules"));
    if (!report.interrupted.isEmpty()) {
        m_status->setText(tr("The check ended early, and may have missed more. %1").arg(report.interrupted));
    } else if (report.rules == 0) {
        m_status->setText(tr(
            "Accept some cards first. This page then finds rules that conflict, repeat each other or can never fire."));
    } else if (report.found.empty()) {
        m_status->setText(
            tr("Nothing was found among %1. Rules meet through glossary entries and through names spelt alike.")
                .arg(rules));
    } else {
        m_status->setText(tr("%1 among %2. Enter opens a card.")
                              .arg(counted(std::ssize(report.found), tr("%1 finding"), tr("%1 findings")), rules));
    }
}

} // namespace app
