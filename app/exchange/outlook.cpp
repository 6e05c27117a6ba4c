#include "app/exchange/outlook.h"

#include "core/base/text.h"
#include "widgets/controls.h"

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
    m_remarks->setFixedHeight(fontMetrics().lineSpacing() * 6);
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
