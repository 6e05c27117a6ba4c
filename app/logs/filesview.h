#pragma once

#include "app/logs/surveyview.h"

class QPlainTextEdit;

namespace widgets {
class ItemList;
}

namespace app {

/// The project's logs, with how each was read and what is amiss in it.
class FilesView : public SurveyView {
    Q_OBJECT

public:
    explicit FilesView(const Context& context);

private:
    void showSurvey() override;
    const core::logs::SurveyedLog* current() const;
    void showNotes();
    void edit();
    void remove();

    widgets::ItemList* m_list;
    QPlainTextEdit* m_notes;
};

} // namespace app
