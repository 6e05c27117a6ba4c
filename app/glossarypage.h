#pragma once

#include "app/navigator.h"

#include <QWidget>

class QLabel;
class QStackedWidget;

namespace widgets {
class ItemList;
}

namespace app {

/// The project's names: add, edit, rename, merge and remove them.
class GlossaryPage : public QWidget {
    Q_OBJECT

public:
    GlossaryPage(Session& session, const Navigator& navigator);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* /*event*/) override { m_job.cancel(); }

private:
    void refresh();
    void showUses(const QHash<QString, int>& uses);
    /// `alike` gives the names that each entry resembles, by its id.
    void showRemarks(const QHash<QString, QStringList>& alike);
    void fillColumn(int column, const std::function<QString(const QString& id, const QString& name)>& textOf);
    void offerCommands();
    const core::logic::Entry* current() const;
    core::Id document() const;
    void open(const core::logic::Entry& entry);
    void edit();
    void merge();
    void remove();

    Session& m_session;
    const Navigator& m_navigator;
    widgets::ItemList* m_list;
    QLabel* m_summary;
    QAction* m_edit;
    QAction* m_merge;
    QAction* m_remove;
    QStringList m_ids; ///< Of each row's entry.
    QStackedWidget* m_stack;
    Job m_job;
};

} // namespace app
