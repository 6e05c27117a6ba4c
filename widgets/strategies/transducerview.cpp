#include "widgets/strategies/transducerview.h"

#include "core/discovery/synthesis/transducer.h"
#include "widgets/controls.h"
#include "widgets/speech.h"
#include "widgets/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace widgets {
namespace {

void drawPointed(QPainter& painter, const QPainterPath& line, const QPen& pen)
{
    painter.strokePath(line, pen);
    const QPointF tip = line.currentPosition();
    const QPointF along = tip - QPointF(line.elementAt(line.elementCount() - 2));
    const QPointF back = along * (8 / along.manhattanLength());
    const QPointF across(back.y() / 2, -back.x() / 2);
    QPainterPath head;
    head.addPolygon({{tip, tip - back + across, tip - back - across}});
    painter.fillPath(head, pen.color());
}

void drawCentred(QPainter& painter, const QRectF& box, const QString& text, const QColor& ink)
{
    painter.setPen(ink);
    painter.drawText(box, Qt::AlignCenter,
                     painter.fontMetrics().elidedText(text, Qt::ElideMiddle, int(box.width()) - 8));
}

} // namespace

TransducerView::TransducerView()
{
    setAccessibleName(tr("The transducer"));
    setAccessibleRole(this, QAccessible::Graphic);
    horizontalScrollBar()->setSingleStep(30);
    verticalScrollBar()->setSingleStep(30);
    clear();
}

void TransducerView::clear()
{
    m_diagram = {};
    setAccessibleDescription({});
    m_note = tr("The chosen round's transducer is drawn here.");
    fitScrollBars();
    viewport()->update();
}

void TransducerView::draw(const core::synthesis::Transducer& transducer, const core::synthesis::Alphabet& alphabet,
                          const Place& place)
{
    m_place = place;
    for (const int first : {0, place.lastRule ? place.lastRule->first : 0, place.state}) {
        m_diagram = diagramOf(transducer, alphabet, first, fontMetrics());
        if (const Diagram::Node* node = m_diagram.nodeOf(place.state); node && !node->isCutOff) {
            break;
        }
    }
    const bool isWhole
        = m_diagram.nodes.front().state == 0 && std::ranges::none_of(m_diagram.nodes, &Diagram::Node::isCutOff);
    m_note = isWhole ? QString() : tr("A part of %L1 states. More is drawn as you step.").arg(transducer.states.size());
    QStringList spoken = {tr("It is in %1.").arg(m_diagram.nodeOf(place.state)->name)};
    for (const Diagram::Arrow& arrow : m_diagram.arrows) {
        spoken << tr("From %1 to %2: %3")
                      .arg(m_diagram.nodeOf(arrow.state)->name, m_diagram.nodes[size_t(arrow.target)].name,
                           arrow.label);
    }
    setAccessibleDescription(spokenText(spoken << m_note));
    m_diagram.size.rheight() += isWhole ? 0 : fontMetrics().height() + 6;
    fitScrollBars();
    const QPointF centre = m_diagram.nodeOf(place.state)->box.center();
    horizontalScrollBar()->setValue(int(centre.x()) - viewport()->width() / 3);
    verticalScrollBar()->setValue(int(centre.y()) - viewport()->height() / 3);
    viewport()->update();
}

void TransducerView::fitScrollBars()
{
    const QSize hidden = (m_diagram.size.toSize() - viewport()->size()).expandedTo({0, 0});
    horizontalScrollBar()->setRange(0, hidden.width());
    horizontalScrollBar()->setPageStep(viewport()->width());
    verticalScrollBar()->setRange(0, hidden.height());
    verticalScrollBar()->setPageStep(viewport()->height());
}

void TransducerView::resizeEvent(QResizeEvent* /*event*/)
{
    fitScrollBars();
}

QPointF TransducerView::origin() const
{
    const QSize spare = (viewport()->size() - m_diagram.size.toSize()).expandedTo({0, 0}) / 2;
    return QPoint(spare.width() - horizontalScrollBar()->value(), spare.height() - verticalScrollBar()->value());
}

bool TransducerView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip) {
        return QAbstractScrollArea::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto arrow = std::ranges::find_if(
        m_diagram.arrows, [&](const auto& each) { return each.box.contains(help->pos() - origin()); });
    QToolTip::showText(help->globalPos(), arrow == m_diagram.arrows.end() ? QString() : plainToolTip(arrow->label));
    return true;
}

void TransducerView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(origin());
    // Lines share stretches, so that of the last rule goes on top.
    for (const bool last : {false, true}) {
        for (const Diagram::Arrow& arrow : m_diagram.arrows) {
            if (isLast(arrow) == last) {
                drawLine(painter, arrow);
                drawLabel(painter, arrow);
            }
        }
    }
    for (const Diagram::Node& node : m_diagram.nodes) {
        drawNode(painter, node);
    }
    if (!m_note.isEmpty()) {
        painter.resetTransform();
        QRect box = viewport()->rect();
        box.setTop(m_diagram.nodes.empty() ? 0 : box.bottom() - fontMetrics().height() - 4);
        painter.fillRect(box, Theme::of(this).paper);
        drawCentred(painter, box, m_note, Theme::of(this).muted);
    }
}

void TransducerView::drawLine(QPainter& painter, const Diagram::Arrow& arrow) const
{
    const Theme& theme = Theme::of(this);
    drawPointed(painter, arrow.line, isLast(arrow) ? QPen(theme.accent.ink, 2.4) : QPen(theme.muted, 1.1));
}

void TransducerView::drawLabel(QPainter& painter, const Diagram::Arrow& arrow) const
{
    const Theme& theme = Theme::of(this);
    drawRounded(painter, arrow.box, theme.paper);
    if (isLast(arrow)) {
        drawRounded(painter, arrow.box, theme.accent.wash, theme.accent.ink, 4);
    }
    drawCentred(painter, arrow.box, arrow.label, theme.text);
}

void TransducerView::drawNode(QPainter& painter, const Diagram::Node& node) const
{
    const Theme& theme = Theme::of(this);
    const bool isCurrent = node.state == m_place.state;
    if (node.state == 0) {
        const QPointF door(node.box.left(), node.box.center().y());
        QPainterPath entry(door - QPointF(24, 0));
        entry.lineTo(door);
        drawPointed(painter, entry, {theme.muted, 1.1});
    }
    painter.setPen(QPen(isCurrent ? theme.accent.ink : theme.muted, 1.3, node.isCutOff ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(isCurrent ? theme.accent.ink : theme.raised);
    painter.drawRoundedRect(node.box, node.box.height() / 2, node.box.height() / 2);
    drawCentred(painter, node.box, node.name, isCurrent ? theme.paper : theme.text);
}

} // namespace widgets
