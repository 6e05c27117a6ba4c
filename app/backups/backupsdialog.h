#pragma once

#include "app/dialogs/formdialog.h"
#include "app/job.h"
#include "core/project/backups.h"

class QPushButton;

namespace app {

class TextList;

/// Lists a project's backups. It is accepted when the reviewer has chosen one to restore.
class BackupsDialog : public FormDialog {
    Q_OBJECT

public:
    /// For a project that is open for writing.
    BackupsDialog(QWidget* parent, const QString& project);
    /// For one that cannot be opened.
    BackupsDialog(QWidget* parent, const QString& project, const core::Error& refusal, const core::Backup& offer);

    const core::Backup& chosen() const;
    void accept() override;

private:
    BackupsDialog(QWidget* parent, QString project, const QString& title, const QString& introduction);

    void list(int currentNumber);
    void backUpNow(QPushButton* button);

    QString m_project;
    std::vector<core::Backup> m_backups;
    TextList* m_list;
    QLabel* m_note;
    Job m_job;
};

} // namespace app
