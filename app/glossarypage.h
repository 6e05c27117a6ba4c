#pragma once

#include "app/navigator.h"

#include <QWidget>

class QLineEdit;
class QStackedWidget;
class QTreeWidget;

namespace app {

/// The project's names: add, edit, rename, merge and remove them.
class GlossaryPage : public QWidget {
    Q_OBJECT

public:
    GlossaryPage(Session& session, const Navigator& navigator);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// What takes a look at every card or every pair of entries.
    struct Survey {
        QHash<QString, int> uses;
        QHash<QString, QStringList> alike;
    };

    QAction* command(const QString& text, const QKeySequence& key, void (GlossaryPage::*handler)());
    void refresh();
    void showSurvey(const Survey& survey);
    void applyFilter();
    const core::logic::Entry* current() const;
    core::Id document() const;
    void open(const core::logic::Entry& entry);
    void add();
    void edit();
    void merge();
    void remove();

    Session& m_session;
    const Navigator& m_navigator;
    QTreeWidget* m_list;
    QLineEdit* m_search;
    QStackedWidget* m_stack;
    Job m_job;
};

} // namespace app
