#include "app/exchange/outlook.h"

#include "core/base/text.h"
#include "widgets/controls.h"

#include "widgets/pages/parts.h"
#include <QBoxLayout>
#include <QPlainTextEdit>

namespace app {

Outlook::Outlook()
    : m_summary(widgets::label())
    , m_remarks(new QPlainTextEdit)
{
    m_remarks->setReadOnly(true);
    m_remarks->setTabChangesFocus(true);
    m_remarks->setAccessibleName(tr("Remarks"));
    widgets::followFont(this, [this] { m_remarks->setFixedHeight(widgets::ems(this, 6)); });
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_remarks->hide();
    setLayout(widgets::column({m_summary, m_remarks}));
}

void Outlook::say(const QString& summary, const QStringList& remarks)
{
    constexpr qsizetype mostShown = 500;
    QStringList shown = remarks.mid(0, mostShown);
    if (remarks.size() > mostShown) {
        shown << tr("… and %1 more.").arg(remarks.size() - mostShown);
    }
    m_summary->setText(summary);
    m_remarks->setPlainText(u"• "_s + shown.join(u"\n• "));
    m_remarks->setVisible(!remarks.isEmpty());
}

} // namespace app
