#pragma once

#include "app/context.h"
#include "app/dialogs/formdialog.h"
#include "app/exchange/doneonce.h"
#include "core/exports/exportfile.h"

namespace app {

class Outlook;

/// Asks what to export and in which format, and says what that would hold and leave out.
class ExportDialog : public FormDialog {
    Q_OBJECT

public:
    /// It starts at the release with this id, if there is one. `job` outlives it, so that its work can go on.
    ExportDialog(QWidget* parent, Job& job, Session& session, const QString& openDocument, const core::Id& release);

    core::ExportRequest request() const;
    QString suggestedName() const;
    /// The export as it is chosen. The dialog has begun it, to say what it would hold.
    const Stoppable<core::ExportFile>& work() const { return m_work; }

private:
    struct Source {
        QString label;
        QString fileSuffix;
        core::Party party;
        QString release;
    };

    void foresee();

    Session& m_session;
    std::vector<Source> m_sources;
    std::vector<core::ExportFormat> m_formats = core::exportFormats();
    QComboBox* m_what = nullptr;
    QComboBox* m_from = nullptr;
    QComboBox* m_format = nullptr;
    Outlook* m_outlook;
    Job& m_job;
    Stoppable<core::ExportFile> m_work;
};

} // namespace app
