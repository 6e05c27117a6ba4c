#include "core/reasoning/search.h"

#include "core/reasoning/encoding.h"

#include <map>
#include <numeric>

namespace core::reasoning {

namespace {

/// Freeing a longer trail would hold up a cancellation.
constexpr size_t maxVisits = 150'000;

/// Slots in order. As something learnt, it stands for every state that includes them.
using State = std::vector<int>;

bool includes(const State& state, const State& part)
{
    return std::ranges::includes(state, part);
}

/// What is known about one eventuality. From a state that includes a core of level n, every trace puts it off for the
/// next n steps. Level 0 stands for all states.
struct Levels {
    int promise = 0; ///< The literal that puts it off.
    std::vector<std::vector<State>> cores;
    std::vector<int> switches; ///< Assuming one forbids putting it off into a state of that level or above.
};

struct Visit {
    State state;
    Letter letter; ///< That of the step which led here.
    std::vector<int> owed; ///< The promises that were open when the round began and have been put off ever since.
    size_t roundStart = 0;
};

class Search {
public:
    Search(const Graph& graph, Theory& theory, Ref root, const Deadline& deadline)
        : m_encoding(graph, theory, root, deadline)
    {
    }

    Decision run();

private:
    void advance();
    void fulfil(int promise);
    bool fulfilWithin(int promise, Levels& levels, int depth);
    void raiseCores(Levels& levels, int depth);
    Answer leave(const State& state, Levels* levels, int level);
    State neededPart(const State& state);
    void learn(const State& state, Levels* levels, int level);
    void addCore(Levels& levels, const State& core, int level);
    int switchOf(Levels& levels, int level);
    std::vector<int> avoiding(const State& core) const;
    void bury(const State& core);
    Encoding::Move takeMove();
    void beginRound();
    void closeLoop(size_t latestStart);
    bool isRunning() const { return !m_decision; }

    Encoding m_encoding;
    std::vector<Visit> m_trail;
    Interner<int> m_roundStates;
    std::vector<size_t> m_firstVisit; ///< By round state. It may be out of date once the trail has been cut.
    std::map<int, Levels> m_levels; ///< By promise.
    std::optional<Decision> m_decision;
};

Decision Search::run()
{
    State& initial = m_trail.emplace_back().state;
    for (const Duty& duty : m_encoding.initialDuties()) {
        initial.push_back(duty.slot);
    }
    std::ranges::sort(initial);
    beginRound();
    while (isRunning()) {
        if (m_trail.size() > maxVisits) {
            m_decision = Decision::unknown(Cause::TooLarge);
        } else if (m_trail.back().owed.empty()) {
            advance();
        } else {
            fulfil(m_trail.back().owed.front());
        }
    }
    return std::move(*m_decision);
}

/// Takes any step.
void Search::advance()
{
    const Answer answer = leave(m_trail.back().state, nullptr, 0);
    if (answer == Answer::Yes) {
        takeMove();
    } else if (answer == Answer::No) {
        learn(m_trail.back().state, nullptr, 0);
    }
}

/// Extends the trail to a step that does not put the promise off, or cuts it back from a state that never can.
void Search::fulfil(int promise)
{
    Levels& levels = m_levels[promise];
    levels.promise = m_encoding.allFlags()[promise].literal;
    const size_t length = m_trail.size();
    int depth = 0;
    for (int level = 0; level < std::ssize(levels.cores); ++level) {
        const auto applies = [&](const State& core) { return includes(m_trail.back().state, core); };
        depth = std::ranges::any_of(levels.cores[level], applies) ? level : depth;
    }
    for (; isRunning() && m_trail.size() == length && !fulfilWithin(promise, levels, depth); ++depth) {
        raiseCores(levels, depth);
    }
}

/// Whether it can be done after putting it off `depth` times at most. If not, the trail is no longer than it was.
bool Search::fulfilWithin(int promise, Levels& levels, int depth)
{
    const size_t length = m_trail.size();
    while (isRunning() && m_trail.size() >= length) {
        const size_t reached = m_trail.size();
        const int level = depth - int(reached - length);
        const Answer answer = leave(m_trail.back().state, &levels, level);
        if (answer == Answer::Yes && !std::ranges::binary_search(takeMove().flags, promise)) {
            return true;
        }
        if (answer == Answer::No) {
            learn(m_trail.back().state, &levels, level);
            if (reached == length) {
                break;
            }
            m_trail.resize(std::min(m_trail.size(), reached - 1));
        }
    }
    return false;
}

/// Once a level is empty, the states above it lead only to each other, and so put the eventuality off for ever.
void Search::raiseCores(Levels& levels, int depth)
{
    for (int level = 1; level <= depth && isRunning(); ++level) {
        switchOf(levels, level + 1);
        for (const State& core : std::vector(levels.cores[level])) {
            const bool subsumed = std::ranges::find(levels.cores[level], core) == levels.cores[level].end();
            if (!subsumed && leave(core, &levels, level) == Answer::No) {
                addCore(levels, neededPart(core), level + 1);
            }
        }
        if (levels.cores[level].empty()) {
            for (std::vector<State>& cores : std::span(levels.cores).subspan(level)) {
                for (const State& core : std::exchange(cores, {})) {
                    bury(core);
                }
            }
            return;
        }
    }
}

/// Looks for a step from the state. With `levels`, one that fulfils their eventuality, or else leads below `level` and
/// to a state that does not include this one.
Answer Search::leave(const State& state, Levels* levels, int level)
{
    std::vector<int> assumptions = m_encoding.literalsOf(state);
    std::vector<int> progress;
    if (levels) {
        assumptions.insert(assumptions.begin(), switchOf(*levels, level));
        progress = avoiding(state);
        progress.push_back(-levels->promise);
    }
    const Answer answer = m_encoding.solve(assumptions, progress);
    if (answer == Answer::Unknown && isRunning()) {
        m_decision = Decision::unknown(m_encoding.cause());
    }
    return answer;
}

State Search::neededPart(const State& state)
{
    State core;
    std::ranges::copy_if(state, std::back_inserter(core),
                         [&](int slot) { return m_encoding.sat().wasNeeded(m_encoding.allSlots()[slot].literal); });
    return core;
}

/// Records, for as few of the state's slots as will do, that leave() has just found no step.
void Search::learn(const State& state, Levels* levels, int level)
{
    const auto atAnyLevel = [&] { return !levels || !m_encoding.sat().wasNeeded(switchOf(*levels, level)); };
    State core = neededPart(state);
    bool dead = atAnyLevel();
    for (const int slot : State(core)) {
        State rest = core;
        if (std::erase(rest, slot) > 0 && leave(rest, levels, level) == Answer::No && (!dead || atAnyLevel())) {
            core = neededPart(rest);
            dead = atAnyLevel();
        }
    }
    if (dead) {
        bury(core);
    } else {
        addCore(*levels, core, level + 1);
    }
}

void Search::addCore(Levels& levels, const State& core, int level)
{
    std::vector<int> clause = avoiding(core);
    clause.insert(clause.end(), {-levels.promise, -switchOf(levels, level)});
    m_encoding.sat().add(clause);
    for (std::vector<State>& cores : std::span(levels.cores).first(level + 1)) {
        std::erase_if(cores, [&](const State& other) { return includes(other, core); });
    }
    levels.cores[level].push_back(core);
}

int Search::switchOf(Levels& levels, int level)
{
    Sat& sat = m_encoding.sat();
    while (std::ssize(levels.switches) <= level) {
        const int added = sat.newVariable();
        if (levels.switches.empty()) {
            sat.add({-added, -levels.promise});
        } else {
            sat.add({-levels.switches.back(), added});
        }
        levels.switches.push_back(added);
        levels.cores.emplace_back();
    }
    return levels.switches[level];
}

/// The clause that the next state does not include the core.
std::vector<int> Search::avoiding(const State& core) const
{
    std::vector<int> clause;
    clause.reserve(core.size() + 2);
    for (const int slot : core) {
        clause.push_back(-m_encoding.allFlags()[m_encoding.allSlots()[slot].next].literal);
    }
    return clause;
}

/// No trace starts in a state that includes the core.
void Search::bury(const State& core)
{
    m_encoding.sat().add(avoiding(core));
    m_trail.erase(std::ranges::find_if(m_trail, [&](const Visit& visit) { return includes(visit.state, core); }),
                  m_trail.end());
    if (m_trail.empty()) {
        m_decision = Decision::no();
    }
}

Encoding::Move Search::takeMove()
{
    const Visit& from = m_trail.back();
    Encoding::Move move = m_encoding.move(from.state);
    Visit to{.letter = move.letter, .roundStart = from.roundStart};
    for (const int flag : move.flags) {
        if (const auto& duty = m_encoding.allFlags()[flag].duty) {
            to.state.push_back(duty->slot);
        }
    }
    std::ranges::sort(to.state);
    std::ranges::set_intersection(from.owed, move.flags, std::back_inserter(to.owed));
    m_trail.push_back(std::move(to));
    if (m_trail.back().owed.empty()) {
        closeLoop(m_trail.back().roundStart);
        beginRound();
    }
    return move;
}

void Search::beginRound()
{
    Visit& visit = m_trail.back();
    visit.roundStart = m_trail.size() - 1;
    for (const int slot : visit.state) {
        if (const int promise = m_encoding.allSlots()[slot].promise; promise >= 0) {
            visit.owed.push_back(promise);
        }
    }
    std::ranges::sort(visit.owed);
    const int id = m_roundStates.intern(visit.state);
    m_firstVisit.resize(m_roundStates.size());
    size_t& first = m_firstVisit[id];
    if (first > visit.roundStart || m_trail[first].state != visit.state) {
        first = visit.roundStart;
    }
}

/// A round has just ended. If an earlier state asked for all that this one does, the steps since then can repeat.
void Search::closeLoop(size_t latestStart)
{
    constexpr size_t recentVisits = 64;
    const State& state = m_trail.back().state;
    const int id = m_roundStates.find(state);
    std::vector<size_t> starts(std::min(recentVisits, latestStart + 1));
    std::iota(starts.rbegin(), starts.rend(), latestStart + 1 - starts.size());
    if (id >= 0 && m_firstVisit[id] <= latestStart) {
        starts.push_back(m_firstVisit[id]);
    }
    const auto start = std::ranges::find_if(starts, [&](size_t at) { return includes(m_trail[at].state, state); });
    if (start == starts.end()) {
        return;
    }
    Lasso lasso;
    for (size_t at = 0; at + 1 < m_trail.size(); ++at) {
        if (at == *start) {
            lasso.startLoop();
        }
        lasso.add(m_trail[at + 1].letter);
    }
    m_decision = Decision::yes(std::move(lasso));
}

} // namespace

Decision searchLasso(const Graph& graph, Theory& theory, Ref root, const Deadline& deadline)
{
    return Search(graph, theory, root, deadline).run();
}

} // namespace core::reasoning
