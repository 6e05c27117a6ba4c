#pragma once

#include "app/context.h"
#include "core/discovery/traces/marks.h"

class QLabel;
class QTreeWidgetItem;

namespace widgets {
class ItemList;
}

namespace app {

/// The project's logs and their cases, to be marked as good or bad examples or split by a condition.
class ExamplesView : public QWidget {
    Q_OBJECT

public:
    enum class Place { LogsPage, DiscoverPage };
    ExamplesView(const Context& context, Place place);

signals:
    /// The logs or their marks, as found while it is in sight.
    void changed();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void listCases(QTreeWidgetItem* item);
    void showMarks();
    const core::logs::StoredLog& logOf(const QTreeWidgetItem* item) const;
    void mark(core::traces::Mark mark);
    void askSplit();

    Session& m_session;
    QLabel* m_advice;
    widgets::ItemList* m_tree;
    std::vector<core::logs::StoredLog> m_logs;
    QHash<core::Id, core::traces::Marking> m_markings;
    Job m_job;
};

} // namespace app
