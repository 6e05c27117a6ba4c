#include "widgets/banner.h"

#include "core/base/text.h"
#include "widgets/controls.h"
#include "widgets/speech.h"

#include <QBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace widgets {

Banner::Banner(Closing closing, QWidget* parent)
    : QWidget(parent)
    , m_label(label())
    , m_layout(row({}, 10))
{
    setAccessibleRole(this, QAccessible::AlertMessage);
    m_layout->addWidget(m_label, 1);
    m_layout->setContentsMargins(14, 6, 8, 6);
    setLayout(m_layout);
    if (closing == Closing::ByUser) {
        auto* close = new QToolButton;
        close->setText(u"×"_s);
        close->setAccessibleName(tr("Close the message"));
        close->setAutoRaise(true);
        close->setFocusPolicy(Qt::NoFocus);
        m_layout->addWidget(close);
        connect(close, &QToolButton::clicked, this, [this] { say({}); });
    }
    hide();
}

void Banner::say(const QString& text, Tone Theme::* tone, QAction* action)
{
    if (std::exchange(m_action, action) != action) {
        if (m_button) {
            m_button->hide();
            m_button->deleteLater(); // Its own click may have led here.
        }
        m_button = action ? new ActionButton(action) : nullptr;
        if (m_button) {
            m_layout->insertWidget(1, m_button);
        }
    }
    if (std::exchange(m_tone, tone) != tone) {
        update();
    }
    if (text == m_label->text()) {
        return;
    }
    m_label->setText(text);
    setAccessibleName(text);
    setVisible(!text.isEmpty());
    if (isVisible()) {
        alert(this);
    }
}

void Banner::dismissGoodNews()
{
    if (m_tone == &Theme::good) {
        say({});
    }
}

QString Banner::text() const
{
    return m_label->text();
}

void Banner::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), (Theme::of(this).*m_tone).wash);
    painter.fillRect(QRect(0, 0, 3, height()), (Theme::of(this).*m_tone).ink);
}

} // namespace widgets
