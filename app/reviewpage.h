#pragma once

#include "app/documentlistmodel.h"
#include "app/formulatools.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QListView;
class QStackedWidget;

namespace widgets {
class Banner;
class DocumentView;
} // namespace widgets

namespace app {

/// The documents, the current one as a page, and the card of the current sentence.
class ReviewPage : public QWidget {
    Q_OBJECT

public:
    ReviewPage(Session& session, Navigator& navigator, Actions& actions);

    CardEditor& editor() { return m_editor; }
    CardPane& pane() { return m_pane; }

private:
    QWidget* makeSidebar();
    QWidget* makeMiddle();
    void connectDocument();
    void connectCommands();
    QString key(Command command) const;
    void showKeys();
    void findUnread();
    void showPlace();
    void showProgress();
    Command stepAfterFinishing() const;
    void showNextStep();

    Session& m_session;
    Navigator& m_navigator;
    Actions& m_actions;
    std::vector<int> m_unread;
    std::tuple<core::Id, core::Roster, QString> m_unreadBasis; ///< The version, roster and viewer that it is for.
    widgets::DocumentView* m_document;
    QListView* m_list;
    QComboBox* m_filter;
    QLineEdit* m_search;
    QLabel* m_progress;
    widgets::Banner* m_nextStep;
    QStackedWidget* m_stack;
    DocumentListModel m_model;
    CardEditor m_editor;
    CardPane m_pane;
    FormulaTools m_tools;
};

} // namespace app
