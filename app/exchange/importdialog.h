#pragma once

#include "app/dialogs/formdialog.h"
#include "app/exchange/doneonce.h"
#include "app/job.h"
#include "core/interchange/importing.h"

namespace app {

class Outlook;
class SheetPreview;

/// What to import, and where to.
struct ImportPlan {
    std::shared_ptr<const std::vector<core::ImportFile>> files;
    core::Party party;
    core::ImportChoices choices;
    int document = core::namedDocuments;
    QString newDocument; ///< If set, a document of this name is made of the files' sentences, and they go there.

    using Work = Stoppable<core::Import>;
    Work begun; ///< What workIn() gave the dialog. Null for a new document.

    Work workIn(const core::View& view) const;
};

/// Shows what files hold, asks whose work they are, and says what would come of importing them.
class ImportDialog : public FormDialog {
    Q_OBJECT

public:
    /// `document` is the one that is open. `job` outlives the dialog, so that its work can go on.
    ImportDialog(QWidget* parent, Job& job, const core::View& view, int document, std::vector<core::ImportFile> files);

    ImportPlan plan() const;
    core::Result<> check() const;

private:
    void addParts();
    void showPart();
    void foresee();

    core::View m_view;
    int m_document;
    std::shared_ptr<const std::vector<core::ImportFile>> m_files;
    QComboBox* m_part = nullptr;
    SheetPreview* m_preview = nullptr;
    QComboBox* m_role = nullptr;
    QLineEdit* m_run = nullptr;
    QComboBox* m_target = nullptr;
    Outlook* m_outlook;
    Job& m_job;
    ImportPlan::Work m_begun;
};

} // namespace app
