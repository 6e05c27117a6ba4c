#include "app/shell/commandlist.h"

#include "app/shell/keymap.h"
#include "core/base/stablesort.h"
#include "core/base/text.h"
#include "widgets/controls.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTreeWidget>

namespace app {
namespace {

using namespace widgets;

enum Column { Name, Group, Key };
constexpr size_t mostShown = 200;

void addMenu(std::vector<CommandEntry>& entries, const QMenu& menu)
{
    for (QAction* action : menu.actions()) {
        if (action->menu()) {
            addMenu(entries, *action->menu());
        } else if (!action->isSeparator() && action->isVisible()) {
            entries.push_back({withoutMark(action->text()), withoutMark(menu.title()), action});
        }
    }
}

/// Lower for a better match, and nothing for none.
std::optional<int> rankOf(const CommandEntry& entry, const QString& query)
{
    const QStringList words = query.split(u' ', Qt::SkipEmptyParts);
    const auto holds = [&words](const QString& text, const QString& before) {
        return std::ranges::all_of(
            words, [&](const QString& word) { return text.contains(before + word, Qt::CaseInsensitive); });
    };
    const std::array tests = {entry.text.startsWith(query, Qt::CaseInsensitive),
                              entry.action && keyOf(entry.action).compare(query, Qt::CaseInsensitive) == 0,
                              holds(u' ' + entry.text, u" "_s), holds(entry.text, {}),
                              query.size() > 2 && holds(entry.text + u' ' + entry.group, {})};
    const auto* passed = std::ranges::find(tests, true);
    return passed == tests.end() ? std::nullopt : std::optional(int(passed - tests.begin()));
}

} // namespace

QString withoutMark(QString text)
{
    static const QRegularExpression mark(uR"(\(&\w\)|&(.))"_s);
    return text.replace(mark, uR"(\1)"_s);
}

std::vector<CommandEntry> commandsOf(const QMainWindow& window)
{
    std::vector<CommandEntry> inMenus;
    for (const QAction* menu : window.menuBar()->actions()) {
        addMenu(inMenus, *menu->menu());
    }
    std::vector<CommandEntry> entries;
    for (const QWidget* widget : window.centralWidget()->findChildren<QWidget*>()) {
        for (QAction* action : widget->isVisible() ? widget->actions() : QList<QAction*>()) {
            const QString text = withoutMark(action->text());
            const auto same = [action](const CommandEntry& entry) { return entry.action == action; };
            if (Keymap::isChangeable(action) && !text.isEmpty() && std::ranges::none_of(inMenus, same)
                && std::ranges::count(entries, text, &CommandEntry::text) == 0) {
                entries.push_back({text, CommandList::tr("On this page"), action});
            }
        }
    }
    entries.insert(entries.end(), inMenus.begin(), inMenus.end());
    return entries;
}

CommandList::CommandList(std::vector<CommandEntry> entries, Purpose purpose)
    : m_entries(std::move(entries))
    , m_purpose(purpose)
    , m_field(new QLineEdit)
    , m_list(new QTreeWidget)
    , m_nothing(label(tr("Nothing matches. Try fewer words."), LabelRole::Muted))
{
    m_field->setPlaceholderText(purpose == Purpose::Running ? tr("Type a command, a document or a recent project")
                                                            : tr("Type a command or a key"));
    m_field->setAccessibleName(m_field->placeholderText());
    m_field->installEventFilter(this);
    m_list->setAccessibleName(tr("Commands"));
    m_list->setColumnCount(3);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(Name, QHeaderView::Stretch);
    setLayout(column({m_field, m_nothing, m_list}, 8));
    setFocusProxy(m_field);
    connect(m_field, &QLineEdit::textChanged, this, &CommandList::search);
    connect(m_list, purpose == Purpose::Running ? &QTreeWidget::itemClicked : &QTreeWidget::itemDoubleClicked, this,
            &CommandList::chosen);
    // The focus is elsewhere, so a screen reader would not follow the list by itself.
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        m_field->setAccessibleDescription(item ? item->text(Name) + u' ' + item->text(Key) : QString());
    });
    search();
}

const CommandEntry* CommandList::current() const
{
    const int row = m_list->currentIndex().row();
    return row < 0 ? nullptr : &m_entries[m_shown[size_t(row)]];
}

bool CommandList::isUsable(const CommandEntry& entry) const
{
    return m_purpose == Purpose::ChangingKeys || entry.run || (entry.action && entry.action->isEnabled());
}

void CommandList::search()
{
    const QString query = m_field->text().simplified();
    std::vector<std::pair<bool, int>> ranks(m_entries.size());
    m_shown.clear();
    for (size_t index = 0; index < m_entries.size(); ++index) {
        // What cannot be done here is shown to those who ask for it, so that they know that it exists.
        const bool usable = isUsable(m_entries[index]);
        if (const auto rank = rankOf(m_entries[index], query); rank && (usable || !query.isEmpty())) {
            ranks[index] = {!usable, *rank};
            m_shown.push_back(index);
        }
    }
    core::sortStably(m_shown, [&ranks](size_t index) { return ranks[index]; });
    m_shown.resize(std::min(m_shown.size(), mostShown));

    m_list->clear();
    for (const size_t index : m_shown) {
        const CommandEntry& entry = m_entries[index];
        auto* item
            = new QTreeWidgetItem(m_list, {entry.text, isUsable(entry) ? entry.group : tr("Not available here")});
        item->setSizeHint(Name, {0, 7 * fontMetrics().height() / 4});
        item->setForeground(Group, Theme::of(this).muted);
        item->setTextAlignment(Key, Qt::AlignRight | Qt::AlignVCenter);
        item->setFont(Key, scaled(QFont(), 1, QFont::DemiBold));
        item->setDisabled(!isUsable(entry));
    }
    refreshKeys();
    if (!m_shown.empty() && isUsable(m_entries[m_shown.front()])) {
        m_list->setCurrentItem(m_list->topLevelItem(0));
    }
    m_nothing->setVisible(m_shown.empty());
}

void CommandList::refreshKeys()
{
    for (size_t row = 0; row < m_shown.size(); ++row) {
        if (const QAction* action = m_entries[m_shown[row]].action) {
            const bool marked = m_purpose == Purpose::ChangingKeys && Keymap::isChanged(action);
            const QString changed
                = keyOf(action).isEmpty() ? tr("none (changed)") : tr("%1 (changed)").arg(keyOf(action));
            m_list->topLevelItem(int(row))->setText(Key, marked ? changed : keyOf(action));
        }
    }
}

bool CommandList::eventFilter(QObject* /*field*/, QEvent* event)
{
    const auto* press = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    switch (press ? press->key() : 0) {
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown: QCoreApplication::sendEvent(m_list, event); return true;
    case Qt::Key_Return:
    case Qt::Key_Enter: emit chosen(); return true;
    default: return false;
    }
}

} // namespace app
