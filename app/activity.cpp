#include "app/activity.h"

#include "widgets/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QProgressBar>

namespace app {

Activity::Activity(QWidget* parent)
    : QWidget(parent)
    , m_label(widgets::label())
    , m_bar(new QProgressBar)
{
    QAction* stop = addAction(tr("Stop"), Qt::SHIFT | Qt::Key_Escape, this, [this] { m_job.requestStop(); });
    m_label->setWordWrap(false);
    m_bar->setFixedSize(140, 8);
    m_bar->setTextVisible(false);
    setLayout(
        widgets::row({m_label, m_bar, new widgets::ActionButton(stop, {}, widgets::ActionButton::Look::Quiet)}, 10));
    hide();
}

void Activity::begin(const QString& title)
{
    m_title = title;
    m_label->setText(title);
    m_bar->setRange(0, 0);
    show();
}

void Activity::setProgress(int done, int total)
{
    m_label->setText(tr("%1: %2 of %3").arg(m_title, QString::number(done), QString::number(total)));
    m_bar->setRange(0, total);
    m_bar->setValue(done);
}

} // namespace app
