#pragma once

#include "core/discovery/synthesis/environment.h"

#include <deque>

namespace core::synthesis {

/// Decides who wins, looking at as few states as it can. Each side tries only its best letters: a state that is won
/// settles every letter that leads to an easier one, and a state not yet won bars every letter that leads to a harder
/// one. Once the environment can force a barred letter in every state that is not won, it can do so for ever.
class Game {
public:
    enum class Sight {
        Ordinary,
        /// The controller may put off its choice of outputs until the play ends. If it loses even so, it loses.
        Hindsight,
    };
    enum class Winner { Undecided, Controller, Environment };

    struct Edge {
        int target = 0;
        Bdd settled = Bdd::False; ///< The letters that win if the target does.
        Bdd barred = Bdd::False; ///< Those that lose if it does.
    };
    struct Node {
        Bdd state = Bdd::False;
        int position = 0;
        std::optional<Bdd> accepted;
        Bdd good = Bdd::False; ///< The letters that are known to win, or whose inputs cannot occur.
        std::vector<Edge> wins; ///< Their targets were all won before this node was.
        bool isWon = false;
    };

    /// Both must outlive it.
    Game(Automaton& automaton, Environment& environment, Ref goal, Sight sight = Sight::Ordinary);

    /// Goes on for this much work. It may throw an Interruption other than Pause.
    Winner play(qint64 work);

    /// The first is where the game starts.
    const Node& node(int index) const { return m_nodes[size_t(index)]; }
    /// In the order in which they were won.
    const std::vector<int>& won() const { return m_won; }
    /// Whether the controller can see to it that a step's letter is one of these.
    bool canForce(Bdd letters);

private:
    struct Link {
        int source;
        Edge edge;
    };
    struct Search : Node {
        std::optional<Bdd> moves;
        Bdd futile = Bdd::False; ///< The letters that lead nowhere, or no further.
        std::optional<Bdd> barred; ///< Nothing once an edge's target has been won.
        Bdd opening = Bdd::False; ///< What the side that moves first is trying.
        std::vector<Edge> open; ///< Those whose targets are not won.
        std::vector<Link> sources;
        bool isAwake = true; ///< It is not known to be barred.
        bool isOnPath = false;
    };

    void step();
    void examine(int index);
    void unfold(Search& node);
    Bdd barredIn(Search& node);
    Automaton::Move choose(Search& node, Bdd barred);
    void explore(int index, const Automaton::Move& move);
    void credit(const Link& link);
    void win(int index);
    int nodeFor(Bdd state, int position);
    void enter(int index);
    Bdd seen(Bdd function);

    Automaton& m_automaton;
    Bdds& m_bdds;
    Environment& m_environment;
    Ref m_goal;
    Sight m_sight;
    bool m_isMealy;
    std::deque<Search> m_nodes;
    std::unordered_map<quint64, int> m_indexes;
    std::vector<int> m_path;
    std::vector<int> m_woken;
    std::vector<Link> m_credits; ///< Edges whose targets are won, of which their sources know nothing yet.
    std::vector<int> m_won;
};

} // namespace core::synthesis
