#include "widgets/pages/viewtabs.h"

#include "widgets/controls.h"
#include "widgets/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QPainter>

namespace widgets {
namespace {

class Tab : public ActionButton {
public:
    Tab(QAction* action, const QString& title)
        : ActionButton(action, title, Look::Quiet)
    {
        setCheckable(true);
    }

    QSize minimumSizeHint() const override { return sizeHint() + QSize(10, 8); }

protected:
    void nextCheckState() override { } // It follows the view.

    void paintEvent(QPaintEvent* event) override
    {
        ActionButton::paintEvent(event);
        if (isChecked()) {
            QPainter painter(this);
            QColor tint = Theme::of(this).accent.ink;
            tint.setAlpha(24);
            drawRounded(painter, rect(), tint, Theme::of(this).accent.ink, 5);
        }
    }
};

} // namespace

ViewTabs::ViewTabs()
    : m_bar(boxed(row({}, 2)))
{
    connect(this, &QStackedWidget::currentChanged, this, [this] { setFocusProxy(currentWidget()); });
}

QAction* ViewTabs::addView(QWidget* view, const QString& title, const QString& command, const QKeySequence& key)
{
    QAction* action = m_bar->addAction(command, key, this, [this, view] {
        setCurrentWidget(view);
        setFocus();
    });
    auto* tab = new Tab(action, title);
    m_bar->layout()->addWidget(tab);
    connect(action, &QAction::visibleChanged, tab, [tab, action] { tab->setVisible(action->isVisible()); });
    connect(this, &QStackedWidget::currentChanged, tab,
            [this, tab, view] { tab->setChecked(currentWidget() == view); });
    addWidget(view);
    return action;
}

} // namespace widgets
