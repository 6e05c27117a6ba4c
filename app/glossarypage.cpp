#include "app/glossarypage.h"

#include "app/dialogs/entrydialog.h"
#include "app/dialogs/formdialog.h"
#include "core/base/listing.h"
#include "core/base/stablesort.h"
#include "core/base/text.h"
#include "core/insight/names.h"
#include "core/review/glossaryedits.h"
#include "widgets/controls.h"
#include "widgets/pages/itemlist.h"
#include "widgets/pages/parts.h"
#include "widgets/pages/toolrow.h"
#include "widgets/wording.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>
#include <QStackedWidget>

namespace app {
namespace {

using namespace core;
using namespace widgets;

enum Column { Name, Terms, Meaning, Uses, Remarks };

} // namespace

GlossaryPage::GlossaryPage(Session& session, const Navigator& navigator)
    : m_session(session)
    , m_navigator(navigator)
    , m_list(new ItemList(tr("Glossary"),
                          {{tr("Name"), 4, ItemList::Column::Style::Formula},
                           {tr("Kind"), 3},
                           {tr("Meaning"), 8},
                           {tr("Your cards")},
                           {tr("Remarks"), 6}}))
    , m_summary(paragraph(LabelRole::Muted))
    , m_edit(addAction(tr("Edit or rename the entry…"), Qt::Key_E, this, &GlossaryPage::edit))
    , m_merge(addAction(tr("Merge the entry into another…"), Qt::Key_M, this, &GlossaryPage::merge))
    , m_remove(addAction(tr("Remove the entry"), Qt::Key_Delete, this, &GlossaryPage::remove))
    , m_stack(new QStackedWidget)
{
    QAction* adding = addAction(tr("New glossary entry…"), Qt::Key_N, this, [this] { open({}); });
    adding->setEnabled(session.isWritable());
    QWidget* bar = toolRow({new ListFilter(m_list), m_summary, new ActionButton(adding, tr("New entry…")),
                            new ActionButton(m_edit, tr("Edit or rename…")),
                            new ActionButton(m_merge, tr("Merge into…")), new ActionButton(m_remove, tr("Remove"))},
                           8);
    m_stack->addWidget(boxed(column({bar, m_list}, 8), pageMargins));
    m_stack->addWidget(emptyView(tr("The glossary is empty"),
                                 tr("An entry gives a name one meaning, unit or value on every card.\n"
                                    "Link a name on its card to add it here, or make an entry from scratch."),
                                 {adding}));
    setLayout(column({m_stack}));
    setFocusPolicy(Qt::ClickFocus);

    connect(m_list, &QTreeWidget::itemActivated, m_edit, &QAction::trigger);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &GlossaryPage::offerCommands);
    connect(&session, &Session::changed, this, [this](const Changes& changes) {
        if (isVisible() && changes.everything) {
            refresh();
        }
    });
}

void GlossaryPage::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void GlossaryPage::refresh()
{
    const QString selected = m_ids.value(m_list->currentRow());
    std::vector<QStringList> rows;
    m_ids.clear();
    for (const logic::Entry& entry : m_session.glossary().entries()) {
        rows.push_back({entry.name, describe(entry), entry.meaning});
        m_ids << entry.id;
    }
    m_list->setRows(rows);
    if (QTreeWidgetItem* kept = m_list->topLevelItem(int(m_ids.indexOf(selected))); kept && !kept->isHidden()) {
        m_list->setCurrentItem(kept);
    }
    m_summary->setText(tr("Counting the cards…"));
    m_stack->setCurrentIndex(rows.empty() ? 1 : 0);
    setFocusProxy(rows.empty() ? nullptr : m_list);
    setFocus();
    offerCommands();

    m_job.start([view = m_session.view(),
                 glossary = m_session.glossary()](const std::stop_token&) { return usesOfEntries(view, glossary); },
                [this](const QHash<QString, int>& uses) { showUses(uses); });
}

void GlossaryPage::fillColumn(int column, const std::function<QString(const QString&, const QString&)>& textOf)
{
    const QSignalBlocker quiet(m_list->model()); // The list would otherwise look for each row that changes.
    for (int row = 0; row < m_ids.size(); ++row) {
        QTreeWidgetItem* item = m_list->topLevelItem(row);
        item->setText(column, textOf(m_ids[row], item->text(Name)));
    }
    m_list->viewport()->update();
}

void GlossaryPage::showUses(const QHash<QString, int>& uses)
{
    fillColumn(Uses, [&](const QString& id, const QString&) { return QString::number(uses.value(id)); });
    m_summary->setText(tr("Comparing the entries…"));
    const auto work = [glossary = m_session.glossary()](const std::stop_token& stop) {
        return insight::lookAlikes(glossary.context().glossary, stop);
    };
    m_job.start(work, [this](const QHash<QString, QStringList>& alike) { showRemarks(alike); });
}

void GlossaryPage::showRemarks(const QHash<QString, QStringList>& alike)
{
    QHash<QString, int> entriesNamed;
    for (const logic::Entry& entry : m_session.glossary().entries()) {
        ++entriesNamed[entry.name];
    }
    fillColumn(Remarks, [&](const QString& id, const QString& name) {
        if (m_session.glossary().isContested(id)) {
            return tr("Two reviewers changed it. Edit it to settle that.");
        }
        if (entriesNamed.value(name) > 1) {
            return tr("Two reviewers added this name. Merge their entries.");
        }
        const QStringList others = alike.value(id);
        return others.isEmpty() ? QString() : tr("Looks like %1").arg(commaList(others));
    });
    m_summary->setText(counted(m_ids.size(), tr("%1 entry"), tr("%1 entries")));
}

void GlossaryPage::offerCommands()
{
    const bool canChange = current() && m_session.isWritable();
    m_edit->setEnabled(canChange);
    m_merge->setEnabled(canChange && m_ids.size() > 1);
    m_remove->setEnabled(canChange);
}

const logic::Entry* GlossaryPage::current() const
{
    const QString id = m_ids.value(m_list->currentRow());
    return id.isEmpty() ? nullptr : m_session.glossary().find(id);
}

Id GlossaryPage::document() const
{
    return m_navigator.document() < 0 ? Id() : m_navigator.record().id();
}

void GlossaryPage::open(const logic::Entry& entry)
{
    editEntry(this, entry, [this](const logic::Entry& edited) {
        auto applied = m_session.apply({tr("the entry %1").arg(edited.name)},
                                       defineEntry(m_session.view(), m_session.glossary(), edited, document()));
        if (applied && edited.id.isEmpty()) {
            m_list->setCurrentItem(m_list->findItems(edited.name, Qt::MatchExactly).value(0));
        }
        return applied;
    });
}

void GlossaryPage::edit()
{
    if (const logic::Entry* entry = current()) {
        open(*entry);
    }
}

void GlossaryPage::merge()
{
    if (!current()) {
        return;
    }
    const logic::Entry from = *current();
    std::vector<logic::Entry> targets
        = insight::similarEntries(from.name, from.meaning, m_session.glossary().context().glossary);
    std::erase_if(targets, [&](const logic::Entry& entry) { return entry.id == from.id; });
    const std::vector<logic::Entry> alike = targets;
    for (const logic::Entry& entry : m_session.glossary().entries()) {
        if (entry.id != from.id && std::ranges::count(alike, entry) == 0) {
            targets.push_back(entry);
        }
    }
    sortStably(targets, [&](const logic::Entry& entry) { return entry.name != from.name; });
    auto* dialog = new FormDialog(this, tr("Merge %1").arg(from.name),
                                  tr("Every formula that uses it will use the other name instead."), tr("Merge"));
    QComboBox* choice = dialog->addChoice(tr("&Into"), {});
    for (const logic::Entry& entry : targets) {
        choice->addItem(u"%1: %2"_s.arg(entry.name, entry.meaning.left(60)));
    }
    QLabel* warning = label({}, LabelRole::Problem);
    dialog->form()->addRow(warning);
    const auto warn = [from, targets, warning](int index) {
        const logic::Entry into = index < 0 ? from : targets.at(size_t(index));
        showText(
            warning,
            sameTerms(from, into)
                ? QString()
                : tr("%1 (%2) differs from %3 (%4). No number is converted, and accepted cards that use %1 open again.")
                      .arg(from.name, describe(from), into.name, describe(into)));
    };
    connect(choice, &QComboBox::currentIndexChanged, dialog, warn);
    warn(choice->currentIndex());
    dialog->ask([this, from, targets, choice] {
        return m_session.apply({tr("merging %1").arg(from.name)},
                               mergeEntry(m_session.view(), m_session.glossary(), from,
                                          targets.at(size_t(choice->currentIndex())), document()));
    });
}

void GlossaryPage::remove()
{
    if (const logic::Entry* entry = current()) {
        (void)m_session.apply({tr("removing %1").arg(entry->name)}, removeEntry(m_session.view(), *entry, document()));
    }
}

} // namespace app
