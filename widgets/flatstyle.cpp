#include "widgets/flatstyle.h"

#include "core/base/text.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QPainter>
#include <QStyleOption>

namespace widgets {
namespace {

constexpr int textInset = 3;

/// Whether it is the button that Enter presses.
bool isPrimary(const QStyleOption& option)
{
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
    return button && button->features.testFlag(QStyleOptionButton::DefaultButton)
        && option.state.testFlag(QStyle::State_Enabled);
}

void drawButton(const QStyleOption& option, QPainter& painter, const Theme& theme)
{
    const bool chosen = option.state.testAnyFlags(QStyle::State_On | QStyle::State_Sunken);
    const bool hovered = option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
    const bool focused = option.state.testFlag(QStyle::State_HasFocus);
    if (isPrimary(option)) {
        drawRounded(painter, option.rect, theme.accent.ink.darker(chosen || hovered ? 112 : 100), {}, 5);
        if (focused) {
            drawRounded(painter, option.rect.adjusted(2, 2, -2, -2), {}, theme.paper, 3);
        }
        return;
    }
    const QColor border = option.state.testFlag(QStyle::State_AutoRaise) ? QColor() : theme.line;
    drawRounded(painter, option.rect, chosen ? theme.accent.wash : (hovered ? theme.neutral.wash : theme.raised),
                focused ? theme.accent.ink : border, 5);
}

void drawField(const QStyleOption& option, QPainter& painter, const Theme& theme)
{
    drawRounded(painter, option.rect, option.palette.color(QPalette::Base),
                option.state.testFlag(QStyle::State_HasFocus) ? theme.accent.ink : theme.line, 5);
}

QColor faint(QColor colour)
{
    colour.setAlphaF(0.5F);
    return colour;
}

bool hasFrame(const QStyleOption* option)
{
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    return frame && frame->lineWidth > 0;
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
    if (element == PE_PanelButtonCommand || element == PE_PanelButtonTool) {
        drawButton(*option, *painter, theme);
    } else if (element == PE_PanelLineEdit && hasFrame(option)) {
        drawField(*option, *painter, theme);
    } else if (element == PE_FrameTabBarBase) {
        painter->fillRect(option->rect.adjusted(0, option->rect.height() - 1, 0, 0), theme.line);
    } else if (element == PE_PanelMenu || element == PE_PanelTipLabel) {
        // Fusion's outline vanishes on a dark ground.
        painter->fillRect(option->rect, theme.raised);
        drawRounded(*painter, option->rect, {}, faint(theme.muted), 0);
    } else if (element == PE_FrameFocusRect) {
        // Fusion lays a veil over the text, which pales it.
        if (option->state.testFlag(State_KeyboardFocusChange)) {
            drawRounded(*painter, option->rect, {},
                        option->state.testFlag(State_Item) ? faint(theme.text) : theme.accent.ink, 2);
        }
    } else if (element == PE_Frame) {
        drawRounded(*painter, option->rect, {}, theme.line, 0);
    } else if (element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck) {
        // Fusion's outline vanishes on a dark ground.
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        drawRounded(*painter, option->rect, {}, theme.muted, 1);
    } else if (element != PE_FrameStatusBarItem && element != PE_FrameMenu) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    const Theme& theme = Theme::of(widget);
    if (element == CE_Splitter) {
        painter->fillRect(option->rect, theme.line);
    } else if (element == CE_PushButtonLabel && isPrimary(*option)) {
        QStyleOptionButton button = *qstyleoption_cast<const QStyleOptionButton*>(option);
        button.palette.setColor(QPalette::ButtonText, theme.paper);
        QProxyStyle::drawControl(element, &button, painter, widget);
    } else if (element == CE_ProgressBarGroove) {
        drawRounded(*painter, option->rect, theme.line, {}, 2);
    } else if (element == CE_TabBarTabShape) {
        if (option->state.testFlag(State_Selected)) {
            painter->fillRect(option->rect.adjusted(0, option->rect.height() - 3, 0, 0), theme.accent.ink);
        }
    } else if (element == CE_HeaderSection) {
        painter->fillRect(option->rect, theme.line);
        painter->fillRect(option->rect.adjusted(0, 0, 0, -1), theme.window);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const
{
    const Theme& theme = Theme::of(widget);
    const auto drawArrow = [&](PrimitiveElement arrow, SubControl part) {
        QStyleOption place = *option;
        place.rect = subControlRect(control, option, part, widget);
        drawPrimitive(arrow, &place, painter, widget);
    };
    const auto* choice = qstyleoption_cast<const QStyleOptionComboBox*>(option);
    if (control == CC_SpinBox) {
        drawField(*option, *painter, theme);
        drawArrow(PE_IndicatorArrowUp, SC_SpinBoxUp);
        drawArrow(PE_IndicatorArrowDown, SC_SpinBoxDown);
    } else if (choice && choice->editable) {
        drawField(*option, *painter, theme);
        drawArrow(PE_IndicatorArrowDown, SC_ComboBoxArrow);
    } else if (control == CC_ScrollBar) {
        const QRect slider = subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2);
        const bool active = option->state.testAnyFlags(State_MouseOver | State_Sunken);
        painter->fillRect(option->rect, theme.window);
        if (const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
            bar && bar->maximum > bar->minimum) {
            drawRounded(*painter, slider, active ? theme.muted : theme.line, {}, 3);
        }
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const
{
    const QRect usual = QProxyStyle::subElementRect(element, option, widget);
    return element == SE_LineEditContents && hasFrame(option) ? usual.adjusted(textInset, 0, -textInset, 0) : usual;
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
    return type == CT_ItemViewItem || type == CT_MenuItem ? usual + QSize(type == CT_MenuItem ? 8 : 4, 5) : usual;
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    if (metric == PM_ScrollBarExtent) {
        return 11;
    }
    if (metric == PM_ToolTipLabelFrameWidth) {
        return textInset + 1;
    }
    if (metric == PM_TabBarTabShiftVertical) {
        return 0;
    }
    if (metric == PM_IndicatorWidth || metric == PM_IndicatorHeight) {
        return QFontMetrics(QApplication::font()).height() * 7 / 8; // A tick box grows with the zoom.
    }
    // These set the text of cells and of their headings in from the edge, by the same amount.
    if (metric == PM_FocusFrameHMargin || metric == PM_HeaderMargin) {
        return textInset + (metric == PM_HeaderMargin ? 2 : 1);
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
