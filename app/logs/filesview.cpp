#include "app/logs/filesview.h"

#include "app/logs/logdialogs.h"
#include "core/base/text.h"
#include "core/logs/report.h"
#include "widgets/controls.h"

#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QTreeWidget>

namespace app {

using namespace core::logs;
using namespace widgets;

FilesView::FilesView(const Context& context)
    : SurveyView(context)
    , m_list(makeList(tr("Logs"), {{tr("Log"), 240}, {tr("Kept"), 240}, {tr("Holds"), 560}, {tr("Remarks"), 160}}))
    , m_notes(new QPlainTextEdit)
{
    m_notes->setAccessibleName(tr("Remarks"));
    m_notes->setReadOnly(true);
    m_notes->setTabChangesFocus(true);
    m_notes->setFixedHeight(150);
    QLabel* hint = paragraph(LabelRole::Muted);
    hint->setText(tr("A log of up to %1 MB is kept in the project. A larger one stays where it is.")
                      .arg(largestEmbeddedLog >> 20));
    QAction* editing = addEdit(tr("How to read it…"), Qt::Key_E, [this] { edit(); });
    setLayout(column({boxed(row({hint, new ActionButton(editing),
                                 new ActionButton(addEdit(tr("Remove"), Qt::Key_Delete, [this] { remove(); }))})),
                      m_list, m_notes},
                     8));
    connect(m_list, &QTreeWidget::itemActivated, editing, &QAction::trigger);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &FilesView::showNotes, Qt::QueuedConnection);
}

void FilesView::showSurvey()
{
    std::vector<QStringList> rows;
    for (const auto& [stored, log, problem] : survey()->logs) {
        QStringList remarks;
        if (log && !log->notes.isEmpty()) {
            remarks << core::counted(log->notes.size(), tr("%1 remark"), tr("%1 remarks"));
        }
        if (stored.ending == Ending::Finished) {
            remarks << tr("finished");
        }
        rows.push_back({stored.name, stored.content.isNull() ? stored.paths.value(0) : tr("in the project"),
                        log ? describe(*log) : tr("It could not be read"), remarks.join(", "_L1)});
    }
    fill(m_list, rows);
}

const SurveyedLog* FilesView::current() const
{
    const auto row = size_t(rowIn(m_list));
    return row < survey()->logs.size() ? &survey()->logs[row] : nullptr;
}

void FilesView::showNotes()
{
    const SurveyedLog* each = current();
    const QString notes = !each ? QString() : each->log ? each->log->notes.join(u'\n') : each->problem;
    m_notes->setPlainText(
        notes.isEmpty() ? tr("The signals in use have no missing values, gaps or timestamps out of order.") : notes);
}

void FilesView::edit()
{
    if (const SurveyedLog* each = current()) {
        askLayout(this, each->stored, each->problem, [this](const StoredLog& log) {
            return context().session.apply({tr("how to read %1").arg(log.name)}, changeLog(log));
        });
    }
}

void FilesView::remove()
{
    if (const SurveyedLog* each = current()) {
        (void)context().session.apply({tr("removing %1").arg(each->stored.name)}, removeLog(each->stored));
    }
}

} // namespace app
