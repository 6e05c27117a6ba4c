#include "core/reasoning/moves.h"

namespace core::reasoning {

namespace {

/// Joins the duties of a slot that overlap or touch. They must be in order.
void join(std::vector<Duty>& duties)
{
    size_t count = 0;
    for (const Duty duty : duties) {
        if (count > 0 && duties[count - 1].slot == duty.slot && duty.first - 1 <= duties[count - 1].last) {
            duties[count - 1].last = std::max(duties[count - 1].last, duty.last);
        } else {
            duties[count++] = duty;
        }
    }
    duties.resize(count);
}

} // namespace

Moves::Moves(const Graph& graph, Theory& theory, Ref root, const Deadline& deadline)
    : m_encoding(graph, theory, root, deadline)
{
}

std::vector<Duty> Moves::initialState() const
{
    std::vector<Duty> state = m_encoding.initialDuties();
    std::ranges::sort(state);
    return state;
}

int Moves::shapeOf(std::span<const Duty> state)
{
    m_scratch.clear();
    for (const Duty& duty : state) {
        if (duty.first == 0) {
            m_scratch.push_back(duty.slot);
        }
    }
    const int shape = m_due.intern(m_scratch);
    m_shapes.resize(m_due.size());
    return shape;
}

Answer Moves::extend(int shape)
{
    constexpr size_t batch = 6;
    std::vector<const Move*>& moves = m_shapes[shape].moves;
    const size_t before = moves.size();
    while (!m_shapes[shape].complete && moves.size() < before + batch) {
        if (findMove(shape) == Answer::Unknown) {
            return Answer::Unknown;
        }
    }
    // Keeping promises finds a witness soonest. Taking on new duties as late as possible meets the easiest states
    // first, and when those are dead ends, so are the others.
    const auto isNew
        = [&](const Duty& duty) { return duty.first == 0 && !std::ranges::binary_search(m_due[shape], duty.slot); };
    std::ranges::sort(std::span(moves).subspan(before), {}, [&](const Move* move) {
        return std::tuple(move->promises.size(), std::ranges::count_if(move->added, isNew), move->flags.size());
    });
    return moves.size() > before ? Answer::Yes : Answer::No;
}

Answer Moves::findMove(int shape)
{
    Shape& entry = m_shapes[shape];
    if (entry.listing == 0) {
        entry.listing = m_encoding.sat().newVariable();
    }
    const auto& flags = m_encoding.allFlags();
    std::optional<Encoding::Move> best;
    std::vector<int> fewer;
    do {
        std::vector<int> assumptions = m_encoding.literalsOf(m_due[shape]);
        assumptions.push_back(entry.listing);
        for (int flag = 0; best && flag < std::ssize(flags); ++flag) {
            if (!std::ranges::binary_search(best->flags, flag)) {
                assumptions.push_back(-flags[flag].literal);
            }
        }
        ++m_satCalls;
        const Answer answer = m_encoding.solve(assumptions, fewer);
        if (answer == Answer::Unknown) {
            return answer;
        }
        if (answer == Answer::No) {
            break;
        }
        best = m_encoding.move(m_due[shape]);
        fewer.clear();
        std::ranges::transform(best->flags, std::back_inserter(fewer), [&](int flag) { return -flags[flag].literal; });
    } while (!fewer.empty());

    entry.complete = fewer.empty();
    fewer.push_back(-entry.listing);
    m_encoding.sat().add(fewer);
    if (!best) {
        return Answer::No;
    }
    entry.moves.push_back(keep(std::move(*best)));
    return Answer::Yes;
}

const Moves::Move* Moves::keep(Encoding::Move found)
{
    Move& move = m_moves.emplace_back(Move{.letter = std::move(found.letter), .flags = std::move(found.flags)});
    for (const int index : move.flags) {
        const Encoding::Flag& flag = m_encoding.allFlags()[index];
        if (flag.duty) {
            move.added.push_back(*flag.duty);
        }
        if (flag.isPromise) {
            move.promises.push_back(index);
        }
    }
    std::ranges::sort(move.added);
    return &move;
}

void Moves::apply(const Move& move, std::span<const Duty> state, std::vector<Duty>& next) const
{
    next.clear();
    auto added = move.added.begin();
    for (const Duty& duty : state) {
        const int keep = m_encoding.allSlots()[duty.slot].keep;
        if (duty.last == 0 || (keep >= 0 && !std::ranges::binary_search(move.flags, keep))) {
            continue;
        }
        const Duty later{duty.slot, std::max(duty.first - 1, 0), duty.last == unlimited ? unlimited : duty.last - 1};
        for (; added != move.added.end() && *added < later; ++added) {
            next.push_back(*added);
        }
        next.push_back(later);
    }
    next.insert(next.end(), added, move.added.end());
    join(next);
}

} // namespace core::reasoning
