#include "widgets/strategies/diagram.h"

#include "core/base/text.h"
#include "core/discovery/synthesis/syntax.h"
#include "core/discovery/synthesis/transducer.h"

#include <ranges>

namespace widgets {
namespace {

using namespace core::synthesis;

constexpr size_t mostArrows = 48;
constexpr int longestLabel = 1000;
constexpr int widestLabel = 21; ///< In heights of a line, like the next.
constexpr int widestName = 9;
constexpr qreal margin = 30;
constexpr qreal beforeLabels = 20;
constexpr qreal afterLabels = 46;
constexpr qreal channel = 9; ///< Between two lines that run side by side.

/// Through the points, with round corners.
void runThrough(QPainterPath& line, const QList<QPointF>& points)
{
    constexpr qreal radius = 7;
    const auto nearby = [](const QPointF& corner, const QPointF& other) {
        const QLineF way(corner, other);
        return way.pointAt(std::min(0.5, radius / std::max(way.length(), 1.0)));
    };
    for (qsizetype index = 0; index + 1 < points.size(); ++index) {
        line.lineTo(nearby(points[index], line.currentPosition()));
        line.quadTo(points[index], nearby(points[index], points[index + 1]));
    }
    line.lineTo(points.back());
}

void curveTo(QPainterPath& line, const QPointF& end)
{
    const QPointF start = line.currentPosition();
    const qreal middle = (start.x() + end.x()) / 2;
    line.cubicTo({middle, start.y()}, {middle, end.y()}, end);
}

class Draughtsman {
public:
    explicit Draughtsman(const QFontMetrics& metrics)
        : m_metrics(metrics)
        , m_rowHeight(metrics.height() + 12)
    {
    }

    void gather(const Transducer& transducer, const Alphabet& alphabet, int first)
    {
        const auto nodeFor = [&](int state) {
            if (!diagram.nodeOf(state)) {
                diagram.nodes.push_back({state, transducer.states[size_t(state)].name});
                m_places.emplace_back();
            }
            return int(diagram.nodeOf(state) - diagram.nodes.data());
        };
        for (size_t index = nodeFor(first); index < diagram.nodes.size(); ++index) {
            const int state = diagram.nodes[index].state;
            const std::vector<Transducer::Rule>& rules = transducer.states[size_t(state)].rules;
            const size_t shown = std::min(rules.size(), mostArrows - diagram.arrows.size());
            diagram.nodes[index].isCutOff = shown < rules.size();
            for (size_t rule = 0; rule < shown; ++rule) {
                const QString rank = rules.size() > 1 ? u"%1. "_s.arg(rule + 1) : QString();
                const int target = nodeFor(rules[rule].target);
                m_places[index].arrows.push_back(diagram.arrows.size());
                diagram.arrows.push_back(
                    {state, int(rule), target, rank + excerpt(labelOf(rules[rule], alphabet), longestLabel)});
            }
        }
    }

    /// Each state stands to the right of all that lead to it, except round a cycle.
    void rank()
    {
        std::vector<int> finished;
        visit(0, finished);
        for (const int index : finished | std::views::reverse) {
            for (const size_t arrow : m_places[index].arrows) {
                if (Place& target = m_places[diagram.arrows[arrow].target]; target.finish < m_places[index].finish) {
                    target.column = std::max(target.column, m_places[index].column + 1);
                }
            }
        }
    }

    /// Long lines run together and are hard to follow, so their labels say where they end.
    void nameFarTargets()
    {
        for (const Place& source : m_places) {
            for (const size_t each : source.arrows) {
                Diagram::Arrow& arrow = diagram.arrows[each];
                if (const Place& target = m_places[arrow.target];
                    &target != &source && target.column != source.column + 1) {
                    arrow.label += u" → "_s + diagram.nodes[arrow.target].name;
                }
            }
        }
    }

    void place()
    {
        const int last = std::ranges::max(m_places, {}, &Place::column).column;
        qreal left = margin;
        for (int column = 0; column <= last; ++column) {
            left = placeColumn(column, left) + afterLabels;
        }
        diagram.size.setWidth(left - margin / 2);
    }

    void route()
    {
        QHash<int, qreal> lanes; // Under everything, one for each state that is reached from afar.
        for (int index = 0; index < std::ssize(m_places); ++index) {
            const QRectF& from = diagram.nodes[index].box;
            const qreal right = m_places[index].right;
            for (const size_t each : m_places[index].arrows) {
                Diagram::Arrow& arrow = diagram.arrows[each];
                const QRectF& to = diagram.nodes[arrow.target].box;
                const QPointF door(to.left(), to.center().y());
                const qreal level = arrow.box.center().y();
                arrow.line.moveTo(from.right(), from.center().y());
                curveTo(arrow.line, {arrow.box.left(), level});
                if (arrow.target == index) {
                    const qreal above = from.top() - 14;
                    runThrough(arrow.line,
                               {{right + channel, level},
                                {right + channel, above},
                                {to.center().x(), above},
                                {to.center().x(), to.top()}});
                } else if (m_places[arrow.target].column == m_places[index].column + 1) {
                    arrow.line.lineTo(right + channel, level);
                    curveTo(arrow.line, door - QPointF(channel, 0));
                    arrow.line.lineTo(door);
                } else {
                    if (!lanes.contains(arrow.target)) {
                        lanes.insert(arrow.target, diagram.size.height());
                        diagram.size.rheight() += channel;
                    }
                    const qreal lane = lanes[arrow.target];
                    const qreal down = right + 2 * channel + arrow.target % 3 * channel / 2;
                    const qreal up = door.x() - 2 * channel;
                    runThrough(arrow.line, {{down, level}, {down, lane}, {up, lane}, {up, door.y()}, door});
                }
            }
        }
    }

    Diagram diagram;

private:
    struct Place {
        std::vector<size_t> arrows;
        bool isVisited = false;
        int finish = 0; ///< When a search in depth left it.
        int column = 0;
        qreal right = 0; ///< Of its column's labels.
    };

    void visit(int index, std::vector<int>& finished)
    {
        if (!std::exchange(m_places[index].isVisited, true)) {
            for (const size_t arrow : m_places[index].arrows) {
                visit(diagram.arrows[arrow].target, finished);
            }
            m_places[index].finish = int(finished.size());
            finished.push_back(index);
        }
    }

    /// Returns its right edge.
    qreal placeColumn(int column, qreal left)
    {
        auto members = std::views::iota(size_t(0), m_places.size())
            | std::views::filter([&](size_t index) { return m_places[index].column == column; });
        int nameWidth = 0;
        for (const size_t index : members) {
            nameWidth = std::max(
                nameWidth,
                std::min(m_metrics.horizontalAdvance(diagram.nodes[index].name), widestName * m_metrics.height()) + 26);
        }
        qreal right = left + nameWidth;
        qreal top = margin;
        for (const size_t index : members) {
            diagram.nodes[index].box = {left, top, qreal(nameWidth), m_rowHeight};
            for (const size_t each : m_places[index].arrows) {
                Diagram::Arrow& arrow = diagram.arrows[each];
                const qreal width
                    = std::min(m_metrics.horizontalAdvance(arrow.label), widestLabel * m_metrics.height()) + 14;
                arrow.box = {left + nameWidth + beforeLabels, top + 3, width, m_rowHeight - 6};
                right = std::max(right, arrow.box.right());
                top += m_rowHeight;
            }
            top += m_places[index].arrows.empty() ? m_rowHeight : 0;
            diagram.size.setHeight(std::max(diagram.size.height(), top + channel));
            top += 22;
        }
        std::ranges::for_each(members, [&](size_t index) { m_places[index].right = right; });
        return right;
    }

    const QFontMetrics& m_metrics;
    qreal m_rowHeight;
    std::vector<Place> m_places; ///< One for each node.
};

} // namespace

const Diagram::Node* Diagram::nodeOf(int state) const
{
    const auto node = std::ranges::find(nodes, state, &Node::state);
    return node == nodes.end() ? nullptr : &*node;
}

Diagram diagramOf(const Transducer& transducer, const Alphabet& alphabet, int first, const QFontMetrics& metrics)
{
    Draughtsman draughtsman(metrics);
    draughtsman.diagram.size = {0, 0};
    draughtsman.gather(transducer, alphabet, first);
    draughtsman.rank();
    draughtsman.nameFarTargets();
    draughtsman.place();
    draughtsman.route();
    return std::move(draughtsman.diagram);
}

} // namespace widgets
