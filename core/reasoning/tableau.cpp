#include "core/reasoning/tableau.h"

#include "core/reasoning/moves.h"

#include <array>

namespace core::reasoning {

namespace {

using Move = Moves::Move;

constexpr int maxStates = 1'000'000;
constexpr size_t maxDuties = 8'000'000;
constexpr int stepsPerSatCall = 50;
constexpr int stepsPerPoll = 32;

/// Whether `state` has every duty that `easier` has.
bool covers(std::span<const Duty> state, std::span<const Duty> easier)
{
    auto own = state.begin();
    return std::ranges::all_of(easier, [&](const Duty& duty) {
        own = std::find_if(own, state.end(), [&](const Duty& candidate) {
            return std::pair(candidate.slot, candidate.last) >= std::pair(duty.slot, duty.last);
        });
        return own != state.end() && own->slot == duty.slot && own->first <= duty.first;
    });
}

/// Couvreur's search for a strongly connected component. States are numbered in the order of their first visit.
class Tableau {
public:
    Tableau(const Graph& graph, Theory& theory, Ref root, const Deadline& deadline)
        : m_moves(graph, theory, root, deadline)
        , m_deadline(deadline)
    {
    }

    Decision run(qint64 effort);

private:
    /// The number of a set of promises in m_promises, or this for all of them.
    static constexpr int everyPromise = -1;

    struct Status {
        int shape;
        bool dead; ///< No trace starts here.
    };
    struct Frame {
        int state;
        size_t nextMove;
    };
    struct Component {
        int root;
        const Move* entry;
        int putOff; ///< The promises that every step within it puts off.
    };

    bool follow(const Move* move);
    void retreat();
    bool isHarderThanDead(int state) const;
    int alsoPutOff(int promises, std::span<const int> others);
    bool isNone(int promises) const { return promises != everyPromise && m_promises[promises].empty(); }
    Decision witness();
    template <typename Goal>
    std::optional<int> walk(int from, int lowest, Goal isGoal, std::vector<const Move*>& path);

    Moves m_moves;
    Deadline m_deadline;
    Interner<Duty> m_states;
    Interner<int> m_promises;
    std::vector<Status> m_status;
    std::vector<Frame> m_frames;
    std::vector<Component> m_components;
    std::vector<int> m_live;
    std::vector<std::array<int, 4>> m_lastDead; ///< By shape, newest first, and -1 for none.
    std::vector<Duty> m_next;
    std::vector<int> m_common;
};

Decision Tableau::run(qint64 effort)
{
    m_next = m_moves.initialState();
    follow(nullptr);
    for (qint64 step = 0; !m_frames.empty(); ++step) {
        if (step % stepsPerPoll == 0 && m_deadline.expired()) {
            return Decision::unknown(m_deadline.cause());
        }
        if (step + m_moves.satCalls() * stepsPerSatCall > effort || m_states.size() > maxStates
            || m_states.itemCount() > maxDuties) {
            return Decision::unknown(Cause::TooLarge);
        }
        Frame& frame = m_frames.back();
        const int shape = m_status[frame.state].shape;
        const Answer more = frame.nextMove < m_moves.known(shape).size() ? Answer::Yes : m_moves.extend(shape);
        if (more == Answer::Unknown) {
            return Decision::unknown(m_moves.cause());
        }
        if (more == Answer::No) {
            retreat();
            continue;
        }
        const Move* move = m_moves.known(shape)[frame.nextMove++];
        m_moves.apply(*move, m_states[frame.state], m_next);
        if (follow(move)) {
            return witness();
        }
    }
    return Decision::no();
}

/// Takes the move that leads to m_next. True if the newest component now keeps every promise.
bool Tableau::follow(const Move* move)
{
    const int state = m_states.intern(m_next);
    if (state == std::ssize(m_status)) {
        m_status.push_back({m_moves.shapeOf(m_next), false});
        m_lastDead.resize(std::max<size_t>(m_lastDead.size(), m_status.back().shape + 1), {-1, -1, -1, -1});
        m_status.back().dead = isHarderThanDead(state);
        if (!m_status.back().dead) {
            m_frames.push_back({state, 0});
            m_components.push_back({state, move, everyPromise});
            m_live.push_back(state);
        }
        return false;
    }
    if (m_status[state].dead) {
        return false;
    }
    int putOff = m_promises.intern(move->promises);
    while (true) {
        Component& component = m_components.back();
        putOff = alsoPutOff(component.putOff, m_promises[putOff]);
        if (component.root <= state) {
            component.putOff = putOff;
            return isNone(putOff);
        }
        putOff = alsoPutOff(putOff, component.entry->promises);
        m_components.pop_back();
    }
}

void Tableau::retreat()
{
    const int state = m_frames.back().state;
    m_frames.pop_back();
    if (m_components.back().root != state) {
        return;
    }
    m_components.pop_back();
    for (; !m_live.empty() && m_live.back() >= state; m_live.pop_back()) {
        Status& status = m_status[m_live.back()];
        status.dead = true;
        auto& latest = m_lastDead[status.shape];
        std::shift_right(latest.begin(), latest.end(), 1);
        latest[0] = m_live.back();
    }
}

/// Looking at a few recent dead ends is enough to keep chained deadlines from multiplying.
bool Tableau::isHarderThanDead(int state) const
{
    return std::ranges::any_of(m_lastDead[m_status[state].shape],
                               [&](int dead) { return dead >= 0 && covers(m_states[state], m_states[dead]); });
}

int Tableau::alsoPutOff(int promises, std::span<const int> others)
{
    if (promises == everyPromise) {
        return m_promises.intern(others);
    }
    m_common.clear();
    std::ranges::set_intersection(m_promises[promises], others, std::back_inserter(m_common));
    return m_promises.intern(m_common);
}

/// Adds to `path` a shortest way through live states from `lowest` on whose last step is a goal, and gives its end.
/// Nothing if the deadline expires.
template <typename Goal>
std::optional<int> Tableau::walk(int from, int lowest, Goal isGoal, std::vector<const Move*>& path)
{
    struct Arrival {
        int state;
        int previous;
        const Move* move;
    };
    std::vector<Arrival> queue{{from, -1, nullptr}};
    std::vector<bool> seen(m_status.size());
    for (int at = 0; at < std::ssize(queue) && (at % stepsPerPoll != 0 || !m_deadline.expired()); ++at) {
        const int state = queue[at].state;
        for (const Move* move : m_moves.known(m_status[state].shape)) {
            m_moves.apply(*move, m_states[state], m_next);
            const int target = m_states.find(m_next);
            if (target < lowest || m_status[target].dead) {
                continue;
            }
            if (isGoal(*move, target)) {
                const auto start = std::ssize(path);
                for (Arrival step{target, at, move}; step.move; step = queue[step.previous]) {
                    path.push_back(step.move);
                }
                std::reverse(path.begin() + start, path.end());
                return target;
            }
            if (!seen[target]) {
                seen[target] = true;
                queue.push_back({target, at, move});
            }
        }
    }
    return std::nullopt;
}

Decision Tableau::witness()
{
    const int root = m_components.back().root;
    std::vector<const Move*> path;
    const auto entersComponent = [&](const Move&, int target) { return target >= root; };
    const std::optional<int> start = root == 0 ? 0 : walk(0, 0, entersComponent, path);
    const size_t prefix = path.size();

    std::optional<int> at = start;
    int putOff = everyPromise;
    const auto keepsPromise = [&](const Move& move, int) { return alsoPutOff(putOff, move.promises) != putOff; };
    while (at && !isNone(putOff)) {
        at = walk(*at, root, keepsPromise, path);
        putOff = at ? alsoPutOff(putOff, path.back()->promises) : putOff;
    }
    if (at && at != start) {
        at = walk(*at, root, [&](const Move&, int target) { return target == start; }, path);
    }
    if (!at) {
        return Decision::unknown(m_deadline.expired() ? m_deadline.cause() : Cause::Internal);
    }
    Lasso lasso;
    for (size_t step = 0; step < path.size(); ++step) {
        if (step == prefix) {
            lasso.startLoop();
        }
        lasso.add(path[step]->letter);
    }
    return Decision::yes(std::move(lasso));
}

} // namespace

Decision exploreTableau(const Graph& graph, Theory& theory, Ref root, const Deadline& deadline, qint64 effort)
{
    return Tableau(graph, theory, root, deadline).run(effort);
}

} // namespace core::reasoning
