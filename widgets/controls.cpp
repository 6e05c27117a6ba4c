#include "widgets/controls.h"

#include "core/base/text.h"
#include "widgets/theme.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QPainter>

namespace widgets {
namespace {

constexpr int padding = 9;
constexpr int keyGap = 7;

QBoxLayout* box(QBoxLayout::Direction direction, std::initializer_list<QWidget*> items, int spacing)
{
    auto* layout = new QBoxLayout(direction);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (QWidget* item : items) {
        item ? layout->addWidget(item) : layout->addStretch(1);
    }
    return layout;
}

/// Draws the editor's border, which shows whether keys go to it.
class EditorFrame : public QWidget {
public:
    explicit EditorFrame(QWidget* editor)
    {
        setLayout(column({editor}));
        layout()->setContentsMargins(4, 5, 4, 5);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        editor->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*editor*/, QEvent* event) override
    {
        if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
            update();
        }
        return false;
    }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme& theme = Theme::of(this);
        const bool focused = isAncestorOf(QApplication::focusWidget());
        QPainter painter(this);
        drawRounded(painter, rect(), theme.paper, focused ? theme.accent.ink : theme.line, 6, focused ? 2 : 1);
    }
};

/// QLabel sets its text at several widths to suggest a size, and again each time that it is asked for a height.
class Paragraph : public QLabel {
public:
    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override { return {1, fontMetrics().height()}; }

    int heightForWidth(int width) const override
    {
        if (std::exchange(m_text, text()) != text() || m_heights.size() > 8) {
            m_heights.clear();
        }
        int& height = m_heights[width];
        if (height == 0) {
            height = fontMetrics().boundingRect(0, 0, width, QWIDGETSIZE_MAX, Qt::TextWordWrap, m_text).height();
        }
        return height;
    }

protected:
    void changeEvent(QEvent* event) override
    {
        if (event->type() == QEvent::FontChange) {
            m_heights.clear();
        }
        QLabel::changeEvent(event);
    }

private:
    mutable QString m_text;
    mutable QHash<int, int> m_heights;
};

QLabel* dressed(QLabel* label, const QString& text, LabelRole role)
{
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(role != LabelRole::Heading);
    label->setText(text);
    if (role == LabelRole::Muted || role == LabelRole::Heading) {
        label->setForegroundRole(QPalette::PlaceholderText);
    } else if (role == LabelRole::Problem) {
        label->setForegroundRole(QPalette::BrightText);
    }
    if (role == LabelRole::Heading || role == LabelRole::Title) {
        label->setFont(scaled(label->font(), role == LabelRole::Title ? 1.5 : 0.92, QFont::DemiBold));
    }
    return label;
}

} // namespace

QLabel* label(const QString& text, LabelRole role)
{
    return dressed(new QLabel, text, role);
}

QLabel* paragraph(LabelRole role)
{
    return dressed(new Paragraph, {}, role);
}

void showText(QLabel* label, const QString& text)
{
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : u"<p style='white-space:pre-wrap'>%1</p>"_s.arg(text.toHtmlEscaped());
}

QString withoutMnemonics(QString text)
{
    return text.replace(u'&', "&&"_L1);
}

QString keyOf(const QAction* action)
{
    return action->shortcut().toString(QKeySequence::NativeText);
}

QBoxLayout* row(std::initializer_list<QWidget*> items, int spacing)
{
    return box(QBoxLayout::LeftToRight, items, spacing);
}

QBoxLayout* column(std::initializer_list<QWidget*> items, int spacing)
{
    return box(QBoxLayout::TopToBottom, items, spacing);
}

QWidget* boxed(QLayout* layout, const QMargins& margins)
{
    auto* widget = new QWidget;
    layout->setContentsMargins(margins);
    widget->setLayout(layout);
    return widget;
}

QWidget* framed(QWidget* editor)
{
    return new EditorFrame(editor);
}

QWidget* rule()
{
    auto* line = new QWidget;
    line->setFixedHeight(1);
    line->setBackgroundRole(QPalette::Mid);
    line->setAutoFillBackground(true);
    return line;
}

QWidget* emptyView(const QString& title, const QString& text, const QList<QAction*>& actions)
{
    QBoxLayout* buttons = row({nullptr});
    for (QAction* action : actions) {
        buttons->addWidget(new ActionButton(
            action, {}, action == actions.front() ? ActionButton::Look::Primary : ActionButton::Look::Plain));
    }
    buttons->addStretch(1);
    const std::array texts = {label(title, LabelRole::Title), label(text, LabelRole::Muted)};
    for (QLabel* each : texts) {
        each->setAlignment(Qt::AlignCenter);
    }
    return boxed(column({nullptr, texts[0], texts[1], boxed(buttons, {0, 8, 0, 0}), nullptr}, 8), {40, 20, 40, 60});
}

ActionButton::ActionButton(QAction* action, const QString& text, Look look)
    : m_key(keyOf(action))
    , m_look(look)
{
    setText(text.isEmpty() ? action->iconText() : text);
    if (QString(action->toolTip()).remove(u'…') != this->text().remove(u'…')) {
        setToolTip(plainToolTip(action->toolTip()));
    }
    setFocusPolicy(Qt::NoFocus); // The key is the keyboard's way, and a click must leave the focus where keys work.
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setEnabled(action->isEnabled());
    connect(action, &QAction::enabledChanged, this, &QWidget::setEnabled);
    connect(action, &QAction::changed, this, [this, action] {
        if (std::exchange(m_key, keyOf(action)) != keyOf(action)) {
            updateGeometry();
            update();
        }
    });
    connect(this, &QAbstractButton::clicked, action, &QAction::trigger);
}

int ActionButton::keyWidth() const
{
    return m_key.isEmpty() ? 0 : fontMetrics().horizontalAdvance(m_key) + 8;
}

QSize ActionButton::sizeHint() const
{
    const bool quiet = m_look == Look::Quiet;
    return {fontMetrics().horizontalAdvance(text()) + (m_key.isEmpty() ? 0 : keyGap + keyWidth())
                + (quiet ? 10 : 2 * padding),
            fontMetrics().height() + (quiet ? 6 : 14)};
}

void ActionButton::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = Theme::of(this);
    const bool primary = m_look == Look::Primary && isEnabled();
    const bool quiet = m_look == Look::Quiet;
    const bool lit = isEnabled() && (underMouse() || isDown());
    QPainter painter(this);
    painter.setOpacity(isEnabled() ? 1 : 0.5);
    if (primary) {
        drawRounded(painter, rect(), theme.accent.ink.darker(lit ? 112 : 100), {}, 5);
    } else if (lit || !quiet) {
        drawRounded(painter, rect(), lit ? theme.neutral.wash : theme.raised, quiet ? QColor() : theme.line, 5);
    }
    const QRect inner = rect().adjusted((width() - sizeHint().width()) / 2 + (quiet ? 5 : padding), 0, 0, 0);
    painter.setPen(primary ? theme.paper : (quiet ? theme.accent.ink : theme.text));
    painter.drawText(inner, Qt::AlignVCenter, text());
    if (!m_key.isEmpty()) {
        const int high = fontMetrics().height() + 2;
        const QRect key(inner.left() + fontMetrics().horizontalAdvance(text()) + keyGap, (height() - high) / 2,
                        keyWidth(), high);
        // In the dark theme, the usual ground of a key is that of the button itself.
        const Tone plain = quiet || &theme == &Theme::light() ? theme.neutral : Tone{theme.neutral.ink, theme.window};
        drawBadge(painter, key, m_key, primary ? Tone{theme.paper, theme.accent.ink.darker(118)} : plain);
    }
}

} // namespace widgets
