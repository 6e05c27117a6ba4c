#include "widgets/pages/emptypane.h"

#include "widgets/controls.h"

#include <QBoxLayout>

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
    m_view = emptyView(title, text, actions);
    layout()->addWidget(m_view);
    m_view->show();
}

} // namespace widgets
