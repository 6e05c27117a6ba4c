#pragma once

#include "core/discovery/task.h"

#include <QWidget>

class QPlainTextEdit;

namespace widgets {
class ItemList;
}

namespace app {

/// A loop's rounds, with all of the chosen one beside them.
class RoundsView : public QWidget {
    Q_OBJECT

public:
    RoundsView();

    const std::vector<core::discovery::Round>& rounds() const { return m_rounds; }
    void clear();
    /// It becomes the chosen one.
    void add(const core::discovery::Round& round);
    void choose(int index);

signals:
    /// Null for none.
    void chosen(const core::discovery::Round* round);

private:
    void showChosen();

    std::vector<core::discovery::Round> m_rounds;
    widgets::ItemList* m_list;
    QPlainTextEdit* m_details;
};

} // namespace app
