#include "app/glossarypage.h"

#include "app/dialogs/entrydialog.h"
#include "app/dialogs/formdialog.h"
#include "core/base/stablesort.h"
#include "core/base/text.h"
#include "core/insight/names.h"
#include "core/review/glossaryedits.h"
#include "widgets/controls.h"
#include "widgets/theme.h"
#include "widgets/wording.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QStackedWidget>
#include <QTreeWidget>

namespace app {
namespace {

using namespace core;
using namespace widgets;

enum Column { Name, Terms, Meaning, Uses, Remarks };

std::vector<logic::Entry> lookAlikes(const logic::Entry& entry, const QHash<QString, logic::Entry>& all)
{
    auto alike = insight::similarEntries(entry.name, entry.meaning, all);
    std::erase_if(alike, [&](const logic::Entry& other) { return other.id == entry.id; });
    return alike;
}

} // namespace

GlossaryPage::GlossaryPage(Session& session, const Navigator& navigator)
    : m_session(session)
    , m_navigator(navigator)
    , m_list(new QTreeWidget)
    , m_search(new QLineEdit)
    , m_stack(new QStackedWidget)
{
    m_list->setAccessibleName(tr("Glossary"));
    m_list->setHeaderLabels({tr("Name"), tr("Kind"), tr("Meaning"), tr("Your cards"), tr("Remarks")});
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setAllColumnsShowFocus(true);
    for (const auto& [column, width] : {std::pair{Name, 230}, {Terms, 220}, {Meaning, 440}, {Uses, 100}}) {
        m_list->setColumnWidth(column, width);
    }
    m_search->setPlaceholderText(tr("Filter; Esc ends it"));
    m_search->setAccessibleName(tr("Filter the entries"));
    m_search->setMaximumWidth(240);

    QAction* adding = command(tr("New entry…"), Qt::Key_N, &GlossaryPage::add);
    QAction* editing = command(tr("Edit or rename…"), Qt::Key_E, &GlossaryPage::edit);
    QWidget* bar = boxed(row({m_search, nullptr, new ActionButton(adding), new ActionButton(editing),
                              new ActionButton(command(tr("Merge into…"), Qt::Key_M, &GlossaryPage::merge)),
                              new ActionButton(command(tr("Remove"), Qt::Key_Delete, &GlossaryPage::remove))}));
    m_stack->addWidget(boxed(column({bar, m_list}, 8), {14, 10, 14, 14}));
    m_stack->addWidget(emptyView(
        tr("The glossary is empty"),
        tr("An entry gives a name one meaning, unit or value on every card. Press G on a card to add its names."),
        {adding}));
    setLayout(column({m_stack}));
    setFocusPolicy(Qt::ClickFocus);

    connect(m_list, &QTreeWidget::itemActivated, editing, &QAction::trigger);
    connect(m_search, &QLineEdit::returnPressed, m_list, qOverload<>(&QWidget::setFocus));
    addAction(tr("End the filter"), Qt::Key_Escape, this, [this] {
        m_search->clear();
        setFocus();
    });
    connect(m_search, &QLineEdit::textChanged, this, &GlossaryPage::applyFilter);
    connect(&session, &Session::changed, this, [this](const Changes& changes) {
        if (isVisible() && changes.everything) {
            refresh();
        }
    });
}

QAction* GlossaryPage::command(const QString& text, const QKeySequence& key, void (GlossaryPage::*handler)())
{
    QAction* action = addAction(text, key, this, handler);
    action->setEnabled(m_session.isWritable());
    return action;
}

void GlossaryPage::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void GlossaryPage::refresh()
{
    const QString selected
        = m_list->currentItem() ? m_list->currentItem()->data(Name, Qt::UserRole).toString() : QString();
    m_list->clear();
    for (const logic::Entry& entry : m_session.glossary().entries()) {
        auto* item = new QTreeWidgetItem(m_list, {entry.name, describe(entry), entry.meaning});
        item->setData(Name, Qt::UserRole, entry.id);
        item->setFont(Name, formulaFont());
        if (entry.id == selected || !m_list->currentItem()) {
            m_list->setCurrentItem(item);
        }
    }
    const bool any = m_list->topLevelItemCount() > 0;
    m_stack->setCurrentIndex(any ? 0 : 1);
    setFocusProxy(any ? m_list : nullptr);
    setFocus();
    applyFilter();

    const auto work = [view = m_session.view(), glossary = m_session.glossary()](const std::stop_token& stop) {
        Survey survey{usesOfEntries(view, glossary)};
        const auto all = glossary.context().glossary;
        for (const logic::Entry& entry : glossary.entries()) {
            for (const logic::Entry& other :
                 stop.stop_requested() ? std::vector<logic::Entry>() : lookAlikes(entry, all)) {
                survey.alike[entry.id] << other.name;
            }
        }
        return survey;
    };
    m_job.start(work, [this](const Survey& survey) { showSurvey(survey); });
}

void GlossaryPage::showSurvey(const Survey& survey)
{
    for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = m_list->topLevelItem(row);
        const QString id = item->data(Name, Qt::UserRole).toString();
        item->setText(Uses, QString::number(survey.uses.value(id)));
        const QStringList alike = survey.alike.value(id);
        if (m_session.glossary().isContested(id)) {
            item->setText(Remarks, tr("Two reviewers changed it. Press E to settle it."));
        } else if (std::ranges::count(m_session.glossary().entries(), item->text(Name), &logic::Entry::name) > 1) {
            item->setText(Remarks, tr("Two reviewers added this name. Press M to merge them."));
        } else if (!alike.isEmpty()) {
            item->setText(Remarks, tr("Looks like %1").arg(alike.join(", "_L1)));
        }
    }
}

void GlossaryPage::applyFilter()
{
    for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = m_list->topLevelItem(row);
        item->setHidden(
            !QString(item->text(Name) + u' ' + item->text(Meaning)).contains(m_search->text(), Qt::CaseInsensitive));
    }
}

const logic::Entry* GlossaryPage::current() const
{
    const QTreeWidgetItem* item = m_list->currentItem();
    return item && !item->isHidden() ? m_session.glossary().find(item->data(Name, Qt::UserRole).toString()) : nullptr;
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

void GlossaryPage::add()
{
    open({});
}

void GlossaryPage::edit()
{
    if (const logic::Entry* entry = current()) {
        open(*entry);
    }
}

void GlossaryPage::merge()
{
    if (!current() || m_session.glossary().entries().size() < 2) {
        return;
    }
    const logic::Entry from = *current();
    std::vector<logic::Entry> targets = lookAlikes(from, m_session.glossary().context().glossary);
    for (const logic::Entry& entry : m_session.glossary().entries()) {
        if (entry.id != from.id && std::ranges::count(targets, entry) == 0) {
            targets.push_back(entry);
        }
    }
    sortStably(targets, [&](const logic::Entry& entry) { return entry.name != from.name; });
    auto* dialog = new FormDialog(this, tr("Merge %1").arg(from.name),
                                  tr("Every formula that uses it will use the other name instead."), tr("Merge"));
    auto* choice = new QComboBox;
    for (const logic::Entry& entry : targets) {
        choice->addItem(u"%1: %2"_s.arg(entry.name, entry.meaning.left(60)));
    }
    dialog->form()->addRow(tr("&Into"), choice);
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
