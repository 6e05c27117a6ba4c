#include "app/backups/backupsdialog.h"

#include "app/release/textlist.h"
#include "widgets/controls.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

namespace app {

using namespace core;

BackupsDialog::BackupsDialog(QWidget* parent, QString project, const QString& title, const QString& introduction)
    : FormDialog(parent, title, introduction, tr("Restore"))
    , m_project(std::move(project))
    , m_list(new TextList(tr("Backups")))
    , m_note(widgets::label({}, widgets::LabelRole::Muted))
{
    form()->addRow(m_list);
    form()->addRow(m_note);
    connect(m_list, &TextList::doubleClicked, this, &QDialog::accept);
    resize(fontMetrics().averageCharWidth() * 105, fontMetrics().height() * 26);
}

BackupsDialog::BackupsDialog(QWidget* parent, const QString& project)
    : BackupsDialog(parent, project, tr("Backups"),
                    tr("The project is backed up before each merge and each upgrade of its file format. Restoring puts "
                       "a backup in its place, and keeps what it holds now as another backup."))
{
    QPushButton* button = buttons()->addButton(tr("&Back up now"), QDialogButtonBox::ActionRole);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, [this, button] { backUpNow(button); });
    list(0);
}

BackupsDialog::BackupsDialog(QWidget* parent, const QString& project, const Error& refusal, const Backup& offer)
    : BackupsDialog(parent, project, tr("The project cannot be opened"),
                    tr("%1\n\nYou can put one of its backups in its place. Nothing is deleted.").arg(refusal.message))
{
    list(offer.number);
}

const Backup& BackupsDialog::chosen() const
{
    return m_backups.at(size_t(m_list->currentRow()));
}

void BackupsDialog::accept()
{
    if (!m_job.isRunning()) {
        FormDialog::accept();
    }
}

void BackupsDialog::list(int currentNumber)
{
    using Style = TextList::Column::Style;
    m_backups = backupsOf(m_project);
    const auto texts = [backups = m_backups](int row) {
        const Backup& backup = backups.at(size_t(row));
        return QStringList{QString::number(backup.number), timeText(backup), causeLabel(backup.cause),
                           QLocale().formattedDataSize(backup.size, 1, QLocale::DataSizeSIFormat)};
    };
    const int unit = fontMetrics().averageCharWidth();
    const auto current = std::ranges::find(m_backups, currentNumber, &Backup::number);
    m_list->setRows(
        {{tr("Backup"), 12 * unit}, {tr("Made"), 24 * unit}, {tr("Why")}, {tr("Size"), 14 * unit, Style::Number}},
        int(m_backups.size()), texts, current == m_backups.end() ? 0 : int(current - m_backups.begin()));
    buttons()->button(QDialogButtonBox::Ok)->setEnabled(!m_backups.empty());
    m_note->setText(m_backups.empty() ? tr("There are no backups yet. You can make one now.")
                                      : tr("They are in %1. Of those that merges made, the newest %2 are kept.")
                                            .arg(backupFolder(m_project), QString::number(keptMergeBackups)));
}

void BackupsDialog::backUpNow(QPushButton* button)
{
    button->setEnabled(false);
    m_note->setText(tr("Backing up…"));
    m_job.start([project = m_project](const std::stop_token&) { return backUp(project, Backup::Cause::Request); },
                [this, button](const Result<Backup>& backup) {
                    button->setEnabled(true);
                    showProblem(backup ? QString() : backup.error().message);
                    list(0);
                    m_list->setFocus();
                });
}

} // namespace app
