#include "widgets/pages/parts.h"

#include "core/base/text.h"
#include "widgets/controls.h"
#include "widgets/pages/toolrow.h"

#include <QAction>
#include <QBoxLayout>
#include <QEvent>
#include <QProgressBar>
#include <QScrollArea>

namespace widgets {
namespace {

class FontWatcher : public QObject {
public:
    FontWatcher(QWidget* widget, std::function<void()> fit)
        : QObject(widget)
        , m_fit(std::move(fit))
    {
        widget->installEventFilter(this);
    }

    bool eventFilter(QObject* /*widget*/, QEvent* event) override
    {
        if (event->type() == QEvent::FontChange) {
            m_fit();
        }
        return false;
    }

private:
    std::function<void()> m_fit;
};

} // namespace

int ems(const QWidget* widget, qreal count)
{
    return qRound(widget->fontMetrics().height() * count);
}

void followFont(QWidget* widget, const std::function<void()>& fit)
{
    new FontWatcher(widget, fit);
    fit();
}

void setWidthInEms(QWidget* widget, qreal count)
{
    followFont(widget, [widget, count] { widget->setFixedWidth(ems(widget, count)); });
}

void followKey(QAction* action, QWidget* owner, const std::function<void(const QString& key)>& show)
{
    QObject::connect(action, &QAction::changed, owner, [action, show] { show(keyOf(action)); });
    show(keyOf(action));
}

QWidget* quietButton(QAction* action, const QString& text)
{
    return new ActionButton(action, text, ActionButton::Look::Quiet);
}

QWidget* headed(const QString& heading, QWidget* field, const QList<QWidget*>& buttons)
{
    (field->focusProxy() ? field->focusProxy() : field)->setAccessibleName(heading);
    QWidget* top = toolRow(QList<QWidget*>{label(heading, LabelRole::Heading), nullptr} + buttons, 2);
    QWidget* whole = boxed(column({top, field}, 3));
    whole->setFocusProxy(field);
    return whole;
}

QScrollArea* scrolled(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setFocusProxy(content);
    return area;
}

QWidget* stoppable(QProgressBar* progress, QAction* stop)
{
    setWidthInEms(progress, 10);
    progress->setFixedHeight(8);
    progress->setTextVisible(false);
    progress->setAccessibleName(core::tr("Progress"));
    QWidget* both = boxed(row({progress, new ActionButton(stop, core::tr("Stop"))}));
    QObject::connect(stop, &QAction::enabledChanged, both, &QWidget::setVisible);
    stop->setEnabled(false);
    return both;
}

} // namespace widgets
