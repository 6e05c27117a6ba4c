#pragma once

#include <QFontMetrics>
#include <QPainterPath>

#include <vector>

namespace core::synthesis {
class Alphabet;
struct Transducer;
} // namespace core::synthesis

namespace widgets {

/// Where the states and rules of a transducer are drawn: in columns from left to right, with each state's rules beside
/// it in their order. Of a large one, it holds the part that follows one state.
struct Diagram {
    struct Node {
        int state = 0;
        QString name;
        bool isCutOff = false; ///< Some of its rules are left out.
        QRectF box;
    };
    struct Arrow {
        int state = 0;
        int rule = 0;
        int target = 0; ///< An index into `nodes`.
        QString label;
        QRectF box;
        QPainterPath line; ///< From the state, under the label, to the target.
    };

    std::vector<Node> nodes; ///< The first is the one that it follows.
    std::vector<Arrow> arrows;
    QSizeF size;

    /// Null if the state is not drawn.
    const Node* nodeOf(int state) const;
};

Diagram diagramOf(const core::synthesis::Transducer& transducer, const core::synthesis::Alphabet& alphabet, int first,
                  const QFontMetrics& metrics);

} // namespace widgets
