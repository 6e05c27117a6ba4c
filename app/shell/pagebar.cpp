#include "app/shell/pagebar.h"

#include "widgets/controls.h"

#include <QBoxLayout>
#include <QEvent>
#include <QToolButton>

#include <ranges>

namespace app {
namespace {

constexpr int spacing = 4;
constexpr int narrowestTab = 40;

} // namespace

PageBar::PageBar(const QList<QAction*>& pages, const QList<QWidget*>& buttons)
    : m_buttons(buttons)
{
    QBoxLayout* bar = widgets::row({}, spacing);
    for (QAction* page : pages) {
        auto* tab = new QToolButton;
        tab->setDefaultAction(page);
        tab->setAutoRaise(true);
        tab->setFocusPolicy(Qt::NoFocus);
        tab->setMinimumWidth(narrowestTab);
        tab->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
        bar->addWidget(m_tabs.emplace_back(tab));
    }
    bar->addStretch(1);
    for (QWidget* button : buttons) {
        bar->addWidget(button);
    }
    bar->setContentsMargins(8, 4, 10, 6);
    setLayout(bar);
}

QSize PageBar::minimumSizeHint() const
{
    return {narrowestTab, sizeHint().height()};
}

bool PageBar::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        fit();
    }
    return QWidget::event(event);
}

void PageBar::fit()
{
    int room = layout()->contentsRect().width();
    for (const QWidget* tab : std::as_const(m_tabs)) {
        room -= tab->sizeHint().width() + spacing;
    }
    for (QWidget* button : m_buttons | std::views::reverse) {
        room -= button->sizeHint().width() + spacing;
        if (button->isHidden() != (room < 0)) {
            button->setHidden(room < 0);
        }
    }
}

} // namespace app
