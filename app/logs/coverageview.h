#pragma once

#include "app/logs/surveyview.h"

class QLabel;

namespace widgets {
class ItemList;
}

namespace app {

/// The formulas that no log has triggered.
class CoverageView : public SurveyView {
    Q_OBJECT

public:
    explicit CoverageView(const Context& context);

private:
    void showSurvey() override;

    QLabel* m_summary;
    widgets::ItemList* m_list;
    std::vector<std::pair<core::Id, int>> m_cards; ///< The document and sentence of each row.
};

} // namespace app
