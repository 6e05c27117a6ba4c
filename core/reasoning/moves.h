#pragma once

#include "core/reasoning/encoding.h"

#include <deque>

namespace core::reasoning {

/// The steps that lead on from the tableau's states. They depend only on a state's shape, the slots that are due now,
/// so a bound of 10 and one of 10,000 take the same few SAT calls. Only moves with a minimal set of flags are listed.
class Moves {
public:
    struct Move {
        Letter letter;
        std::vector<Duty> added; ///< In order.
        std::vector<int> flags; ///< In order.
        std::vector<int> promises; ///< In order.
    };

    Moves(const Graph& graph, Theory& theory, Ref root, const Deadline& deadline);

    std::vector<Duty> initialState() const;
    /// Shapes are numbered from 0.
    int shapeOf(std::span<const Duty> state);
    /// Those found so far, the most promising of each batch first. They never move.
    const std::vector<const Move*>& known(int shape) const { return m_shapes[shape].moves; }
    /// Looks for more: No if there are none.
    Answer extend(int shape);
    /// Writes the state after the move to `next`: duties in order, none of which touch.
    void apply(const Move& move, std::span<const Duty> state, std::vector<Duty>& next) const;

    qint64 satCalls() const { return m_satCalls; }
    Cause cause() const { return m_encoding.cause(); }

private:
    struct Shape {
        int listing = 0; ///< Assuming this variable rules out the known moves.
        std::vector<const Move*> moves;
        bool complete = false;
    };

    Answer findMove(int shape);
    const Move* keep(Encoding::Move found);

    Encoding m_encoding;
    Interner<int> m_due;
    std::vector<Shape> m_shapes;
    std::deque<Move> m_moves;
    std::vector<int> m_scratch;
    qint64 m_satCalls = 0;
};

} // namespace core::reasoning
