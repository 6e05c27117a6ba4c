#pragma once

#include "app/dialogs/formdialog.h"
#include "app/job.h"
#include "core/documents/excerpt.h"

class QStackedWidget;

namespace app {

class SourcePage;

/// Shows a sentence where it stands in the project's copy of its file.
class SourceDialog : public FormDialog {
    Q_OBJECT

public:
    SourceDialog(QWidget* parent, core::SourceFile source, std::shared_ptr<const core::Document> document,
                 int sentence);

    /// What is on show, once it has been read.
    const std::optional<core::Excerpt>& excerpt() const { return m_excerpt; }

private:
    void load();
    void turn(int pages);
    void display(const core::TextExcerpt& excerpt);
    void display(const core::GridExcerpt& excerpt);
    void display(const core::PageExcerpt& excerpt);
    void raise(QWidget* view);
    void saveCopy();

    core::SourceFile m_source;
    std::shared_ptr<const core::Document> m_document;
    int m_sentence;
    int m_pageNumber = 0;
    std::optional<core::Excerpt> m_excerpt;
    QStackedWidget* m_stack;
    QLabel* m_status;
    SourcePage* m_page = nullptr;
    Job m_job;
};

} // namespace app
