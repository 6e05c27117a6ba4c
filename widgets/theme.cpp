#include "widgets/theme.h"

#include "core/base/text.h"

#include <QApplication>
#include <QPainter>
#include <QPainterPath>
#include <QPixmapCache>
#include <QWidget>
#include <qdrawutil.h>

namespace widgets {
namespace {

using core::CardState;

/// The strokes of a state's mark, within the square from -1 to 1.
QPainterPath strokesOf(CardState state)
{
    QPainterPath path;
    const auto stroke = [&path](std::initializer_list<QPointF> points) { path.addPolygon(QPolygonF(points)); };
    switch (state) {
    case CardState::Accepted:
    case CardState::Edited: stroke({{-0.45, 0.02}, {-0.12, 0.36}, {0.46, -0.32}}); break;
    case CardState::Rejected:
        stroke({{-0.35, -0.35}, {0.35, 0.35}});
        stroke({{0.35, -0.35}, {-0.35, 0.35}});
        break;
    case CardState::Unsure:
        path.moveTo(-0.3, -0.25);
        path.cubicTo(-0.3, -0.7, 0.65, -0.55, 0.15, -0.08);
        path.lineTo(0, 0.1);
        stroke({{0, 0.5}, {0, 0.52}});
        break;
    case CardState::Outdated:
        stroke({{0, -0.5}, {0, 0.1}});
        stroke({{0, 0.5}, {0, 0.52}});
        break;
    case CardState::Joined:
        stroke({{-0.42, 0}, {0.42, 0}});
        stroke({{0, -0.42}, {0, 0.42}});
        break;
    case CardState::Disputed: stroke({{0.22, -0.55}, {-0.22, 0.55}}); [[fallthrough]];
    case CardState::Agreed:
        stroke({{-0.45, -0.22}, {0.45, -0.22}});
        stroke({{-0.45, 0.22}, {0.45, 0.22}});
        break;
    case CardState::None:
    case CardState::Open: break;
    }
    return path;
}

/// Smooth shapes are slow to rasterise and recur from frame to frame, so each is drawn once and kept under `key`.
/// `size` is in the device's pixels.
QPixmap keptShape(const QPainter& painter, const QSize& size, std::initializer_list<uint> key,
                  const std::function<void(QPainter&, const QRectF&)>& draw)
{
    const qreal ratio = painter.device()->devicePixelRatioF();
    const size_t hash = qHashRange(key.begin(), key.end(), qHashMulti(0, size.width(), size.height(), ratio));
    const QString name = "countersign "_L1 + QString::number(hash);
    QPixmap shape;
    if (!size.isEmpty() && !QPixmapCache::find(name, &shape)) {
        shape = QPixmap(size);
        shape.setDevicePixelRatio(ratio);
        shape.fill(Qt::transparent);
        QPainter inner(&shape);
        inner.setRenderHint(QPainter::Antialiasing);
        draw(inner, QRectF({}, shape.deviceIndependentSize()));
        inner.end();
        QPixmapCache::insert(name, shape);
    }
    return shape;
}

} // namespace

const Theme& Theme::light()
{
    static const Theme theme{0xf3f4f6,
                             0xffffff,
                             0xffffff,
                             0xd9dce2,
                             0x1c2027,
                             0x626a77,
                             {0x2457d6, 0xe3ecff},
                             {0x17753b, 0xdcf3e3},
                             {0xbf2a2a, 0xfce5e3},
                             {0x8f5c00, 0xfff1c7},
                             {0x7340c4, 0xede4fc},
                             {0x0b7078, 0xd5f1f1},
                             {0x626a77, 0xebedf0}};
    return theme;
}

const Theme& Theme::dark()
{
    static const Theme theme{0x191b20,
                             0x22252b,
                             0x2d3139,
                             0x3c414b,
                             0xe5e7eb,
                             0x9ea6b3,
                             {0x86adff, 0x26365a},
                             {0x6fd394, 0x21402e},
                             {0xff9189, 0x4d2928},
                             {0xefc362, 0x3b3422},
                             {0xc4a5f7, 0x3b2f57},
                             {0x66d2d6, 0x1c4144},
                             {0x9ea6b3, 0x30343c}};
    return theme;
}

const Theme& Theme::of(const QWidget* widget)
{
    const QPalette colours = widget ? widget->palette() : QApplication::palette();
    return colours.color(QPalette::Window).lightness() < 128 ? dark() : light();
}

QPalette Theme::palette() const
{
    QPalette colours(raised, window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        colours.setColor(role, text);
        colours.setColor(QPalette::Disabled, role, QColor(muted.red(), muted.green(), muted.blue(), 150));
    }
    colours.setColor(QPalette::Base, paper);
    colours.setColor(QPalette::AlternateBase, window);
    colours.setColor(QPalette::ToolTipBase, raised);
    colours.setColor(QPalette::PlaceholderText, muted);
    colours.setColor(QPalette::Highlight, accent.ink);
    colours.setColor(QPalette::HighlightedText, paper);
    colours.setColor(QPalette::Link, accent.ink);
    colours.setColor(QPalette::BrightText, bad.ink);
    colours.setColor(QPalette::Mid, line);
    return colours;
}

Tone Theme::tone(CardState state) const
{
    switch (state) {
    case CardState::Open:
    case CardState::Outdated: return warning;
    case CardState::Accepted:
    case CardState::Edited:
    case CardState::Joined: return good;
    case CardState::Unsure: return violet;
    case CardState::Agreed: return teal;
    case CardState::Disputed: return bad;
    case CardState::None:
    case CardState::Rejected: break;
    }
    return neutral;
}

QFont interfaceFont(QFont desktop)
{
    // Left to itself, fontconfig sets Chinese in a Japanese face.
    desktop.setFamilies({u"Inter"_s, u"DejaVu Sans"_s, u"Noto Sans CJK SC"_s});
    desktop.setPointSizeF(std::max(desktop.pointSizeF(), 9.5));
    // Inter's ligatures would show a document's "->" as an arrow. Scripts that need shaping still get it.
    desktop.setStyleStrategy(QFont::PreferNoShaping);
    desktop.setHintingPreference(QFont::PreferVerticalHinting);
    return desktop;
}

QFont formulaFont()
{
    QFont font; // With no size of its own, it follows the zoom.
    font.setFamilies({u"DejaVu Sans Mono"_s, u"Noto Sans CJK SC"_s});
    return font;
}

QFont scaled(QFont font, qreal factor, QFont::Weight weight)
{
    if (factor != 1) {
        font.setPointSizeF(font.pointSizeF() * factor);
    }
    font.setWeight(weight);
    return font;
}

void drawStateMark(QPainter& painter, const QRectF& box, CardState state, const Theme& theme)
{
    const Tone tone = theme.tone(state);
    const auto draw = [&](QPainter& shape, const QRectF& whole) {
        const bool hollow = state == CardState::Open || state == CardState::None;
        const qreal rounding = state == CardState::Edited ? 0.3 : 0.9;
        shape.translate(whole.center());
        shape.scale(whole.width() / 2, whole.width() / 2);
        shape.setPen(QPen(tone.ink, 0.2, state == CardState::None ? Qt::DotLine : Qt::SolidLine));
        shape.setBrush(hollow ? tone.wash : tone.ink);
        shape.drawRoundedRect(QRectF(-0.9, -0.9, 1.8, 1.8), rounding, rounding);
        shape.strokePath(strokesOf(state), QPen(theme.paper, 0.23, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    };
    const QRect place = box.toRect();
    const QSize size = place.size() * painter.device()->devicePixelRatioF();
    painter.drawPixmap(place.topLeft(), keptShape(painter, size, {uint(state), tone.ink.rgba()}, draw));
}

void drawRounded(QPainter& painter, const QRectF& box, const QColor& fill, const QColor& border, qreal radius,
                 qreal borderWidth)
{
    const auto code = [](const QColor& colour) { return colour.isValid() ? colour.rgba() : 0U; };
    const auto draw = [&](QPainter& shape, const QRectF& whole) {
        const qreal inset = borderWidth / 2;
        shape.setPen(border.isValid() ? QPen(border, borderWidth) : QPen(Qt::NoPen));
        shape.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
        shape.drawRoundedRect(whole.adjusted(inset, inset, -inset, -inset), radius, radius);
    };
    // Boxes come in every size, so one small shape is kept, and what lies between its corners is stretched. That is
    // done in the device's pixels, or a scale such as 125% would leave seams.
    const QRectF exact = painter.deviceTransform().mapRect(QRectF(box.toRect()));
    const QRect place(exact.topLeft().toPoint(), exact.bottomRight().toPoint() - QPoint(1, 1));
    const int corner = qCeil((radius + borderWidth) * painter.device()->devicePixelRatioF());
    const QSize size = place.size().boundedTo({2 * corner + 4, 2 * corner + 4});
    const QPixmap shape
        = keptShape(painter, size, {code(fill), code(border), uint(radius * 10), uint(borderWidth * 10)}, draw);
    const int across = size.width() < place.width() ? corner : 0;
    const int down = size.height() < place.height() ? corner : 0;
    const QMargins fixed(across, down, across, down);
    const QTransform world = painter.worldTransform();
    painter.setWorldTransform(painter.deviceTransform().inverted() * world);
    qDrawBorderPixmap(&painter, place, fixed, shape);
    painter.setWorldTransform(world);
}

void drawBadge(QPainter& painter, const QRectF& box, const QString& text, const Tone& tone)
{
    drawRounded(painter, box, tone.wash, {}, 4);
    painter.save();
    painter.setFont(scaled(QApplication::font(), 0.9, QFont::DemiBold));
    painter.setPen(tone.ink);
    painter.drawText(box, Qt::AlignCenter, text);
    painter.restore();
}

} // namespace widgets
