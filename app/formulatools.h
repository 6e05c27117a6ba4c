#pragma once

#include "app/cardpane.h"
#include "core/review/bulk.h"

namespace app {

/// The commands that rewrite formulas: names, patterns and scopes, on one card or on many.
class FormulaTools : public QObject {
    Q_OBJECT

public:
    FormulaTools(Session& session, Navigator& navigator, CardEditor& editor, const CardPane& pane, Actions& actions);

private:
    void chooseName();
    void chooseLink(const QString& name, std::optional<QPoint> at = {});
    void link(const QString& name, const core::logic::Entry& entry, bool continues);
    /// Opens the dialog for an entry, and links the card's atom of that name to what comes of it.
    void declare(const core::logic::Entry& entry);
    void writeFromPattern();
    /// Adds the document's scope if the formula lacks it, and otherwise offers the modes of its surroundings.
    void chooseScope();
    void addScope(const core::Specification& scope);
    void scopeAll();
    void editScope(const std::function<void()>& then);
    void previewAll(const QString& title, const core::Rewrite& rewrite, std::optional<int> document);
    core::Specification scope() const;

    Session& m_session;
    Navigator& m_navigator;
    CardEditor& m_editor;
    widgets::CardView* m_view;
    QAction* m_addScope;
};

} // namespace app
