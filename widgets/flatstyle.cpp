#include "widgets/flatstyle.h"

#include "core/base/text.h"
#include "widgets/theme.h"

#include <QPainter>
#include <QStyleOption>

namespace widgets {
namespace {

void drawButton(const QStyleOption& option, QPainter& painter, const Theme& theme)
{
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
    const bool chosen = option.state.testAnyFlags(QStyle::State_On | QStyle::State_Sunken)
        || (button && button->features.testFlag(QStyleOptionButton::DefaultButton));
    const bool hovered = option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
    const bool flat = option.state.testFlag(QStyle::State_AutoRaise);
    QColor border = flat ? QColor() : theme.line;
    if (option.state.testFlag(QStyle::State_HasFocus)) {
        border = theme.accent.ink;
    }
    drawRounded(painter, option.rect, chosen ? theme.accent.wash : (hovered ? theme.neutral.wash : theme.raised),
                border, 5);
}

} // namespace

FlatStyle::FlatStyle()
    : QProxyStyle(u"fusion"_s)
{
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    const Theme& theme = Theme::of(widget);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    if (element == PE_PanelButtonCommand || element == PE_PanelButtonTool) {
        drawButton(*option, *painter, theme);
    } else if (element == PE_PanelLineEdit && frame && frame->lineWidth > 0) {
        const bool focused = option->state.testFlag(State_HasFocus);
        drawRounded(*painter, option->rect, theme.paper, focused ? theme.accent.ink : theme.line, 5);
    } else if (element == PE_Frame) {
        drawRounded(*painter, option->rect, {}, theme.line, 0);
    } else if (element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck) {
        // Fusion's outline vanishes on a dark ground.
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        drawRounded(*painter, option->rect, {}, theme.muted, 1);
    } else if (element != PE_FrameStatusBarItem) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    if (element == CE_Splitter) {
        painter->fillRect(option->rect, Theme::of(widget).line);
    } else if (element == CE_HeaderSection) {
        const Theme& theme = Theme::of(widget);
        painter->fillRect(option->rect, theme.line);
        painter->fillRect(option->rect.adjusted(0, 0, 0, -1), theme.window);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const
{
    if (control != CC_ScrollBar) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return;
    }
    const Theme& theme = Theme::of(widget);
    const QRect slider = subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2);
    const bool active = option->state.testAnyFlags(State_MouseOver | State_Sunken);
    painter->fillRect(option->rect, theme.window);
    if (const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option); bar && bar->maximum > bar->minimum) {
        drawRounded(*painter, slider, active ? theme.muted : theme.line, {}, 3);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const
{
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    if (type == CT_PushButton || type == CT_LineEdit || type == CT_ComboBox || type == CT_SpinBox) {
        return {usual.width() + (type == CT_PushButton ? 12 : 0), option->fontMetrics.height() + 12};
    }
    if (type == CT_ToolButton) {
        return {usual.width() + 8, option->fontMetrics.height() + 12};
    }
    return type == CT_ItemViewItem || type == CT_MenuItem ? usual + QSize(8, 5) : usual;
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    if (metric == PM_ScrollBarExtent) {
        return 11;
    }
    return metric == PM_SplitterWidth ? 1 : QProxyStyle::pixelMetric(metric, option, widget);
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* result) const
{
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText) {
        return 0;
    }
    return QProxyStyle::styleHint(hint, option, widget, result);
}

} // namespace widgets
