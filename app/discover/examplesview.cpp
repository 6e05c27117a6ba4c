#include "app/discover/examplesview.h"

#include "app/dialogs/formdialog.h"
#include "core/base/text.h"
#include "widgets/controls.h"
#include "widgets/pages/itemlist.h"
#include "widgets/pages/parts.h"
#include "widgets/pages/toolrow.h"

#include <QAction>
#include <QBoxLayout>
#include <QLineEdit>

namespace app {
namespace {

using namespace core;
using namespace core::traces;
using namespace widgets;

enum Column { Name, Marked, Events };

constexpr size_t mostCases = 10'000;
constexpr size_t mostEvents = 12;

/// Each case's name and first activities.
Result<std::vector<QStringList>> casesOf(const logs::StoredLog& stored, const QString& project,
                                         const std::stop_token& stop)
{
    const auto source = sourceOf(stored, project);
    const auto log = source ? readLog(*source, {.layout = stored.layout, .stop = stop}) : source.error();
    if (!log) {
        return log.error();
    }
    std::vector<QStringList> rows;
    for (const logs::Case& each : std::span(log->cases).first(std::min(log->cases.size(), mostCases))) {
        QStringList events;
        for (size_t index = 0; log->activity >= 0 && index < std::min(each.count, mostEvents); ++index) {
            const logs::Column& activities = log->columns()[size_t(log->activity)];
            const double cell = (*activities.cells)[each.begin + index];
            events << (logs::isWord(cell) ? activities.words[logs::codeOf(cell) - logs::firstWordCode] : u"?"_s);
        }
        rows.push_back({each.name, {}, events.join(", "_L1) + (each.count > mostEvents ? u", …"_s : QString())});
    }
    return rows;
}

} // namespace

ExamplesView::ExamplesView(const Context& context, Place place)
    : m_session(context.session)
    , m_advice(paragraph())
    , m_tree(new ItemList(
          tr("Logs and cases as examples"),
          {{tr("Log or case"), 3}, {tr("As an example"), 1}, {tr("Events"), place == Place::LogsPage ? 8 : 1}}))
{
    m_tree->setRootIsDecorated(true);
    m_tree->setSelectionMode(QAbstractItemView::ExtendedSelection);
    QList<QWidget*> tools = {m_advice};
    const auto add = [&](const QString& title, const QString& text, Qt::Key key, const auto& handler) {
        QAction* action = addAction(text, key, this, handler);
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        action->setEnabled(m_session.isWritable());
        tools << new ActionButton(action, title,
                                  place == Place::LogsPage ? ActionButton::Look::Plain : ActionButton::Look::Quiet);
    };
    add(tr("Good"), tr("Mark as a good example"), Qt::Key_G, [this] { mark(Mark::Good); });
    add(tr("Bad"), tr("Mark as a bad example"), Qt::Key_B, [this] { mark(Mark::Bad); });
    add(tr("Neither"), tr("Mark as no example"), Qt::Key_N, [this] { mark(Mark::None); });
    add(tr("Split…"), tr("Split the log's cases by a condition…"), Qt::Key_S, [this] { askSplit(); });
    if (place == Place::LogsPage) {
        tools << new ActionButton(context.actions[Command::DiscoverPage], tr("Learn a formula"),
                                  ActionButton::Look::Primary);
        setLayout(column({toolRow(tools), m_tree}, 8));
    } else {
        m_advice->setForegroundRole(QPalette::PlaceholderText);
        setLayout(column({m_advice, m_tree, toolRow(tools.sliced(1), 2)}, 8));
    }
    setFocusProxy(m_tree);
    connect(m_tree, &QTreeWidget::itemExpanded, this, &ExamplesView::listCases);
    connect(&m_session, &Session::changed, this, &ExamplesView::refresh);
}

void ExamplesView::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void ExamplesView::refresh()
{
    if (!isVisible()) {
        return;
    }
    const auto same = [](const logs::StoredLog& left, const logs::StoredLog& right) {
        return std::tie(left.subject, left.name, left.layout) == std::tie(right.subject, right.name, right.layout);
    };
    const auto before = std::exchange(m_logs, logs::logsOf(m_session.view()));
    const bool sameLogs = std::ranges::equal(before, m_logs, same);
    m_advice->setText(m_logs.empty() ? tr("The project has no logs. Add some on the Logs page.")
                                     : tr("Mark good and bad logs. Expand an event log to mark its cases."));
    if (!sameLogs) {
        m_job.cancel();
        m_tree->clear();
        for (const logs::StoredLog& log : m_logs) {
            (new QTreeWidgetItem(m_tree, {log.name}))->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
        }
        m_tree->setCurrentItem(m_tree->topLevelItem(0));
    }
    if (const auto marked = std::exchange(m_markings, markingsOf(m_session.view()));
        marked != m_markings || !sameLogs) {
        showMarks();
        emit changed();
    }
}

const logs::StoredLog& ExamplesView::logOf(const QTreeWidgetItem* item) const
{
    return m_logs[size_t(m_tree->indexFromItem(item->parent() ? item->parent() : item).row())];
}

void ExamplesView::listCases(QTreeWidgetItem* item)
{
    if (item->childCount() > 0) {
        return;
    }
    const auto work = [log = logOf(item), project = m_session.workspace().project().path()](
                          const std::stop_token& stop) { return casesOf(log, project, stop); };
    m_job.start(work, [this, item](const Result<std::vector<QStringList>>& rows) {
        item->setChildIndicatorPolicy(QTreeWidgetItem::DontShowIndicatorWhenChildless);
        if (!rows || rows->empty()) {
            item->setText(Events, rows ? tr("It has no cases") : rows.error().message);
            return;
        }
        QList<QTreeWidgetItem*> cases;
        std::ranges::transform(*rows, std::back_inserter(cases),
                               [](const QStringList& row) { return new QTreeWidgetItem(row); });
        item->addChildren(cases);
        item->setText(Events,
                      (rows->size() < mostCases ? tr("Cases: %L1") : tr("The first %L1 cases")).arg(rows->size()));
        showMarks();
    });
}

void ExamplesView::showMarks()
{
    for (int row = 0; row < m_tree->topLevelItemCount(); ++row) {
        QTreeWidgetItem* log = m_tree->topLevelItem(row);
        const Marking marking = m_markings.value(m_logs[size_t(row)].subject);
        log->setText(Marked, describe(marking));
        for (int index = 0; index < log->childCount(); ++index) {
            QTreeWidgetItem* each = log->child(index);
            const auto mark = marking.cases.find(each->text(Name));
            each->setText(Marked, mark == marking.cases.end() ? QString() : markLabel(*mark));
        }
    }
}

void ExamplesView::mark(Mark mark)
{
    Change change;
    for (const QTreeWidgetItem* item : m_tree->selectedItems()) {
        change.append(setMark(m_session.view(), logOf(item), item->parent() ? item->text(Name) : QString(), mark));
    }
    QTreeWidgetItem* next = m_tree->itemBelow(m_tree->currentItem());
    if (m_session.apply({tr("marking examples")}, std::move(change)) && next) {
        m_tree->setCurrentItem(next, Name, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    }
}

void ExamplesView::askSplit()
{
    if (!m_tree->currentItem()) {
        return;
    }
    const logs::StoredLog& log = logOf(m_tree->currentItem());
    auto* dialog = new FormDialog(this, tr("Split %1").arg(log.name),
                                  tr("A case is a good example if this condition on its attributes or activities holds "
                                     "at some time, and otherwise a bad one. The formula will not use its names."),
                                  tr("Split"));
    QLineEdit* field = dialog->addField(tr("&Good if"), m_markings.value(log.subject).split, u"Age >= 65"_s);
    dialog->ask([this, field, log] {
        return m_session.apply({tr("splitting the log")}, setSplit(m_session.view(), log, field->text()));
    });
}

} // namespace app
