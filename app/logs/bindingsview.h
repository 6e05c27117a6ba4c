#pragma once

#include "app/logs/surveyview.h"

class QLabel;

namespace widgets {
class ItemList;
}

namespace app {

/// The names that formulas use, and what each stands for in the logs.
class BindingsView : public SurveyView {
    Q_OBJECT

public:
    explicit BindingsView(const Context& context);

private:
    void showSurvey() override;
    const core::logs::NameUse* current() const;
    void offerCommands();
    void edit();
    void unbind();
    void takeSuggestion();
    void askTakeAll();
    void bind(const QString& title, const std::vector<std::pair<core::Atom, core::logs::Binding>>& bindings);

    QLabel* m_summary;
    widgets::ItemList* m_list;
    QAction* m_edit;
    QAction* m_take;
    QAction* m_takeSeveral;
    QAction* m_unbind;
};

} // namespace app
