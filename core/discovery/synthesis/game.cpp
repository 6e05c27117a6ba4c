#include "core/discovery/synthesis/game.h"

// Any operation on diagrams may pause the game, so each function changes it only after its last one.

namespace core::synthesis {

using Wish = Automaton::Wish;

Game::Game(Automaton& automaton, Environment& environment, Ref goal, Sight sight)
    : m_automaton(automaton)
    , m_bdds(automaton.bdds())
    , m_environment(environment)
    , m_goal(goal)
    , m_sight(sight)
    , m_isMealy(automaton.problem().order == MoveOrder::Mealy || sight == Sight::Hindsight)
{
}

Game::Winner Game::play(qint64 work)
{
    m_bdds.allow(work);
    Winner winner = Winner::Undecided;
    try {
        if (m_nodes.empty()) {
            enter(nodeFor(m_automaton.start(m_goal), 0));
        }
        while (!m_nodes.front().isWon && !(m_credits.empty() && m_path.empty() && m_woken.empty())) {
            m_bdds.work();
            step();
        }
        winner = m_nodes.front().isWon ? Winner::Controller : Winner::Environment;
    } catch (const Interruption& interruption) {
        if (interruption.cause != Interruption::Cause::Pause) {
            throw;
        }
    }
    m_bdds.allowAll();
    return winner;
}

bool Game::canForce(Bdd letters)
{
    return m_isMealy ? m_bdds.some(letters, outputKind) == Bdd::True : m_bdds.every(letters, inputKind) != Bdd::False;
}

void Game::step()
{
    if (!m_credits.empty()) {
        const auto place = std::ssize(m_credits) - 1;
        credit(Link(m_credits.back()));
        m_credits.erase(m_credits.begin() + place);
    } else if (!m_path.empty()) {
        examine(m_path.back());
    } else {
        enter(m_woken.back());
        m_woken.pop_back();
    }
}

void Game::examine(int index)
{
    Search& node = m_nodes[size_t(index)];
    if (!node.accepted) {
        const Bdd accepted = seen(m_automaton.accepted(node.state));
        node.good = m_bdds.either(accepted, !m_environment.inputsAt(node.position));
        if (canForce(node.good)) {
            win(index);
        }
        node.accepted = accepted;
    }
    if (!node.isWon) {
        unfold(node);
        if (const Bdd barred = m_bdds.both(barredIn(node), !node.good); canForce(!barred)) {
            explore(index, choose(node, barred));
            return;
        }
    }
    node.isAwake = false;
    node.isOnPath = false;
    m_path.pop_back();
}

Bdd Game::seen(Bdd function)
{
    return m_sight == Sight::Hindsight ? m_bdds.some(function, outputKind) : function;
}

void Game::unfold(Search& node)
{
    if (!node.moves) {
        const Bdd moves = seen(m_bdds.both(m_automaton.moves(node.state), m_environment.inputsAt(node.position)));
        node.futile = m_automaton.noEasier(moves, m_environment.isFree() ? node.state : Bdd::False);
        node.moves = moves;
    }
}

Bdd Game::barredIn(Search& node)
{
    if (!node.barred) {
        Bdd barred = node.futile;
        for (const Edge& edge : node.open) {
            barred = m_bdds.either(barred, edge.barred);
        }
        node.barred = barred;
    }
    return *node.barred;
}

/// A letter that is neither good nor barred. The first side keeps to its opening until that is refuted.
Automaton::Move Game::choose(Search& node, Bdd barred)
{
    const Kinds first = m_isMealy ? inputKind : outputKind;
    const Kinds second = letterKinds & ~first;
    const Bdd unrefuted = m_bdds.every(m_isMealy ? !node.good : !barred, second);
    if (m_bdds.both(node.opening, unrefuted) == Bdd::False) {
        const Bdd prospects
            = m_isMealy ? m_bdds.meet(*node.moves, unrefuted, second) : !m_bdds.meet(!*node.moves, !node.good, second);
        node.opening = m_automaton.extreme(prospects, unrefuted, first, m_isMealy ? Wish::Hard : Wish::Easy).values;
    }
    const Bdd replies = m_bdds.meet(m_isMealy ? !barred : !node.good, node.opening, first);
    const Automaton::Move reply = m_automaton.extreme(m_bdds.meet(*node.moves, node.opening, first), replies, second,
                                                      m_isMealy ? Wish::Easy : Wish::Hard);
    return {m_bdds.both(node.opening, reply.values), reply.state};
}

void Game::explore(int index, const Automaton::Move& move)
{
    Search& node = m_nodes[size_t(index)];
    const Environment::Branch branch = m_environment.follow(node.position, move.values);
    const Bdd moves = m_bdds.both(*node.moves, branch.inputs);
    Edge edge{.settled = m_automaton.noHarder(moves, move.state),
              .barred = m_bdds.both(m_automaton.noEasier(moves, move.state), branch.inputs)};
    const Bdd barred = m_bdds.either(*node.barred, edge.barred);

    edge.target = nodeFor(move.state, branch.position);
    const Link link{index, edge};
    if (Search& target = m_nodes[size_t(edge.target)]; target.isWon) {
        m_credits.push_back(link);
    } else {
        node.barred = barred;
        node.open.push_back(edge);
        target.sources.push_back(link);
        enter(edge.target);
    }
}

void Game::credit(const Link& link)
{
    Search& node = m_nodes[size_t(link.source)];
    if (node.isWon) {
        return;
    }
    const Edge& edge = link.edge;
    const Bdd good = m_bdds.either(node.good, edge.settled);
    const bool wins = canForce(good);

    node.good = good;
    node.wins.push_back(edge);
    if (std::erase_if(node.open, [&](const Edge& each) { return each.target == edge.target; }) > 0) {
        node.barred.reset();
    }
    if (wins) {
        win(link.source);
    } else if (!std::exchange(node.isAwake, true)) {
        m_woken.push_back(link.source);
    }
}

void Game::win(int index)
{
    Search& node = m_nodes[size_t(index)];
    node.isWon = true;
    m_won.push_back(index);
    m_credits.insert(m_credits.end(), node.sources.begin(), node.sources.end());
}

int Game::nodeFor(Bdd state, int position)
{
    const auto [entry, isNew] = m_indexes.try_emplace(quint64(state) << 32 | quint64(position), int(m_nodes.size()));
    if (isNew) {
        m_nodes.push_back({{state, position}});
    }
    return entry->second;
}

void Game::enter(int index)
{
    Search& node = m_nodes[size_t(index)];
    if (node.isAwake && !std::exchange(node.isOnPath, true)) {
        m_path.push_back(index);
    }
}

} // namespace core::synthesis
