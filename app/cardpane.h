#pragma once

#include "app/cardchecker.h"

namespace app {

/// Keeps the card's view in step with the work on it, and turns the reviewing keys into changes.
class CardPane : public QObject {
    Q_OBJECT

public:
    /// `home` gets the focus back when the reviewer leaves a field.
    CardPane(Session& session, Navigator& navigator, CardEditor& editor, Actions& actions, QWidget* home);

    /// For the page to lay out, and so to own.
    widgets::CardView* view() const { return m_view; }
    const CardChecker& checker() const { return m_checker; }

    void beginEditing();
    /// Adds a sentence to the current card, or takes it out.
    void toggleSentence(int sentence);

private:
    void connectFields();
    void connectCommands();
    void show(CardEditor::Cause cause);
    void showState(CardEditor::Cause cause);
    /// Tells a screen reader, through the widget that has the keys, what was decided and what is on the card now.
    void announce();
    void accept();
    void chooseReason();
    void chooseCategory();
    void offerCategories(const QString& title, const std::function<void(core::Category)>& then);

    Session& m_session;
    Navigator& m_navigator;
    CardEditor& m_editor;
    Actions& m_actions;
    QWidget* m_home;
    widgets::CardView* m_view;
    CardChecker m_checker;
    QString m_lastVerdict; ///< Until it has been announced.
};

} // namespace app
