#include "widgets/pages/emptypane.h"

#include "widgets/controls.h"

#include <QBoxLayout>
#include <QProgressBar>

namespace widgets {

EmptyPane::EmptyPane()
{
    setLayout(column({}));
}

void EmptyPane::say(const QString& title, const QString& text, const QList<QAction*>& actions)
{
    if (m_view) {
        m_view->hide();
        m_view->deleteLater(); // A click on its own button may have led here.
    }
    m_bar = nullptr;
    m_view = emptyView(title, text, actions);
    layout()->addWidget(m_view);
    m_view->show();
}

void EmptyPane::showProgress(const QString& title, int done, int total)
{
    if (!m_bar || m_bar->accessibleName() != title) {
        say(title, {});
        m_bar = new QProgressBar;
        m_bar->setAccessibleName(title);
        m_bar->setFixedSize(16 * fontMetrics().height(), 8);
        m_bar->setTextVisible(false);
        auto* lines = qobject_cast<QBoxLayout*>(m_view->layout());
        lines->insertWidget(lines->count() - 2, m_bar, 0, Qt::AlignHCenter);
        m_bar->show();
    }
    m_bar->setRange(0, total);
    m_bar->setValue(done);
}

} // namespace widgets
