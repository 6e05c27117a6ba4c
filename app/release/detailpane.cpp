#include "app/release/detailpane.h"

#include "widgets/controls.h"

#include <QBoxLayout>

namespace app {

DetailPane::DetailPane(const QString& accessibleName)
    : m_rows(new widgets::RowList(accessibleName))
{
    setAccessibleName(accessibleName);
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidget(widgets::boxed(widgets::column({m_rows, nullptr})));
}

} // namespace app
