#include "app/activity.h"

#include "widgets/controls.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QProgressBar>
#include <QTimer>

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
    layout()->setContentsMargins(14, 4, 14, 4);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    hide();
}

void Activity::enqueue(const QString& title, std::function<void()> start)
{
    m_queue.push_back({title, std::move(start)});
    if (m_queue.size() == 1) {
        begin();
    }
}

void Activity::begin()
{
    setVisible(!m_queue.empty());
    if (!m_queue.empty()) {
        m_label->setText(m_queue.front().title);
        m_bar->setRange(0, 0);
        m_queue.front().start();
    }
}

void Activity::finish(const std::function<void()>& deliver)
{
    if (QApplication::activeModalWidget() || QApplication::activePopupWidget()) {
        QTimer::singleShot(100, this, [this, deliver] { finish(deliver); });
        return;
    }
    m_queue.pop_front();
    begin();
    deliver();
}

void Activity::setProgress(int done, int total)
{
    m_label->setText(tr("%1: %2 of %3").arg(m_queue.front().title, QString::number(done), QString::number(total)));
    m_bar->setRange(0, total);
    m_bar->setValue(done);
}

} // namespace app
