#pragma once

#include <QAction>
#include <QPointer>
#include <QWidget>

#include <functional>

class QLabel;
class QLineEdit;
class QMainWindow;
class QTreeWidget;

namespace app {

/// A menu's text without its mnemonic, which Chinese writes as "(&F)".
QString withoutMark(QString text);

struct CommandEntry {
    QString text;
    QString group; ///< Its menu, or what kind of thing it is.
    QPointer<QAction> action;
    std::function<void()> run; ///< For an entry that has no action.
};

/// The commands of the page that is in sight, and then those of each menu.
std::vector<CommandEntry> commandsOf(const QMainWindow& window);

/// A search field over a list of commands with their keys. The focus stays in the field, and the arrows move in the
/// list.
class CommandList : public QWidget {
    Q_OBJECT

public:
    enum class Purpose { Running, ChangingKeys };

    CommandList(std::vector<CommandEntry> entries, Purpose purpose);

    /// Null if nothing matches.
    const CommandEntry* current() const;
    /// Shows the keys as they are now.
    void refreshKeys();

signals:
    void chosen();

protected:
    bool eventFilter(QObject* field, QEvent* event) override;

private:
    bool isUsable(const CommandEntry& entry) const;
    void search();

    std::vector<CommandEntry> m_entries;
    std::vector<size_t> m_shown;
    Purpose m_purpose;
    QLineEdit* m_field;
    QTreeWidget* m_list;
    QLabel* m_nothing;
};

} // namespace app
