#include "app/logs/filesview.h"

#include "app/logs/logdialogs.h"
#include "core/base/listing.h"
#include "core/base/text.h"
#include "core/logs/report.h"
#include "widgets/controls.h"
#include "widgets/pages/itemlist.h"
#include "widgets/pages/parts.h"
#include "widgets/pages/toolrow.h"

#include <QAction>
#include <QBoxLayout>
#include <QPlainTextEdit>

namespace app {

using namespace core::logs;
using namespace widgets;

FilesView::FilesView(const Context& context)
    : SurveyView(context)
    , m_list(new ItemList(tr("Logs"), {{tr("Log"), 3}, {tr("Kept"), 3}, {tr("Holds"), 8}, {tr("Remarks"), 2}}))
    , m_notes(new QPlainTextEdit)
{
    m_notes->setReadOnly(true);
    m_notes->setTabChangesFocus(true);
    QLabel* hint = paragraph();
    hint->setText(tr("A log of up to %1 MB is kept in the project. A larger one stays where it is.")
                      .arg(largestEmbeddedLog >> 20));
    QAction* editing = addAction(tr("Change how the log is read…"), Qt::Key_E, this, &FilesView::edit);
    QAction* removing = addAction(tr("Remove the log"), Qt::Key_Delete, this, &FilesView::remove);
    editing->setEnabled(isWritable());
    removing->setEnabled(isWritable());
    QBoxLayout* layout = column(
        {toolRow({hint, new ActionButton(editing, tr("How to read it…")), new ActionButton(removing, tr("Remove"))})},
        8);
    layout->addWidget(m_list, 3);
    layout->addWidget(headed(tr("Remarks on the chosen log"), m_notes), 1);
    setLayout(layout);
    setFocusProxy(m_list);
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
                        log ? describe(*log) : tr("It could not be read"), core::commaList(remarks)});
    }
    m_list->setRows(rows);
}

const SurveyedLog* FilesView::current() const
{
    const auto row = size_t(m_list->currentRow());
    return survey() && row < survey()->logs.size() ? &survey()->logs[row] : nullptr;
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
