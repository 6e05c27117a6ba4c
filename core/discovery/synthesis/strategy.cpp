#include "core/discovery/synthesis/strategy.h"

#include "core/base/text.h"
#include "core/discovery/synthesis/conditions.h"

#include <QSet>

#include <ranges>

namespace core::synthesis {
namespace {

/// The target of a rule that wins the play at once.
constexpr int done = -1;

struct Rule {
    int target = done;
    Bdd condition = Bdd::True;
    std::vector<std::pair<int, Bdd>> outputs;

    auto operator<=>(const Rule&) const = default;
};
using Rules = std::vector<Rule>;

class Writer {
public:
    Writer(Game& game, Automaton& automaton, Environment& environment)
        : m_game(game)
        , m_automaton(automaton)
        , m_bdds(automaton.bdds())
        , m_environment(environment)
        , m_alphabet(automaton.problem().alphabet)
    {
    }

    Transducer write()
    {
        const std::vector<int> nodes = nodesOnTheWay();
        if (const auto rule = soleRule(nodes)) {
            m_states = {{*rule}};
            return spelt(0);
        }
        // Later nodes come first, so that nodes that go on alike become one state.
        std::map<Rules, int> known;
        for (const int index : nodes | std::views::reverse) {
            const auto [entry, isNew] = known.try_emplace(rulesOf(m_game.node(index)), int(m_states.size()));
            if (isNew) {
                m_states.push_back(entry->first);
            }
            m_stateOfNode[index] = entry->second;
        }
        return spelt(m_stateOfNode[0]);
    }

private:
    /// Those that a play can reach, each before those that it leads to.
    std::vector<int> nodesOnTheWay() const
    {
        std::vector<int> nodes;
        QSet<int> reached{0};
        for (const int index : m_game.won() | std::views::reverse) {
            if (reached.contains(index)) {
                nodes.push_back(index);
                std::ranges::for_each(m_game.node(index).wins, [&](const Game::Edge& edge) { reached << edge.target; });
            }
        }
        return nodes;
    }

    /// A controller needs no memory if one answer is good in every node.
    std::optional<Rule> soleRule(const std::vector<int>& nodes)
    {
        Bdd good = Bdd::True;
        Bdd inputs = Bdd::False;
        for (const int index : nodes) {
            good = m_bdds.both(good, m_game.node(index).good);
            inputs = m_bdds.either(inputs, m_environment.inputsAt(m_game.node(index).position));
            if (!m_game.canForce(good)) {
                return std::nullopt;
            }
        }
        return Rule{0, Bdd::True, outputsWithin(good, inputs)};
    }

    Rules rulesOf(const Game::Node& node)
    {
        // A controller that moves first needs outputs that are good whatever the inputs are.
        const bool isBlind = m_automaton.problem().order == MoveOrder::Moore;
        const Bdd outputs = isBlind
            ? m_automaton.valuesOf(m_automaton.oneOf(m_bdds.every(node.good, inputKind)), outputKind)
            : Bdd::True;
        std::vector<std::pair<int, Bdd>> ways{{done, *node.accepted}};
        for (const Game::Edge& edge : node.wins) {
            const int target = m_stateOfNode[edge.target];
            if (ways.back().first == target) {
                ways.back().second = m_bdds.either(ways.back().second, edge.settled);
            } else {
                ways.emplace_back(target, edge.settled);
            }
        }
        Rules rules;
        Bdd left = m_environment.inputsAt(node.position);
        for (const auto& [target, way] : ways) {
            const Bdd letters = m_bdds.both(way, outputs);
            const Bdd answered = m_bdds.some(letters, outputKind);
            if (const Bdd inputs = m_bdds.both(answered, left); inputs != Bdd::False) {
                rules.push_back({target, m_bdds.simplified(answered, left), outputsWithin(letters, inputs)});
                left = m_bdds.both(left, !answered);
            }
        }
        return rules;
    }

    /// Conditions for the outputs that, on these inputs, make one of the letters.
    std::vector<std::pair<int, Bdd>> outputsWithin(Bdd letters, Bdd inputs)
    {
        const Bdd constant = !m_bdds.meet(inputs, !letters, inputKind);
        const Letter letter = constant == Bdd::False ? Letter() : m_automaton.oneOf(constant);
        std::vector<std::pair<int, Bdd>> outputs;
        for (int signal = m_alphabet.inputCount(); signal < m_alphabet.size(); ++signal) {
            Bdd condition = !letter.empty() && letter[size_t(signal)] ? Bdd::True : Bdd::False;
            if (constant == Bdd::False) {
                const Bdd output = m_automaton.signal(signal);
                const Bdd needed = m_bdds.both(inputs, !m_bdds.meet(letters, !output, outputKind));
                const Bdd banned = m_bdds.both(inputs, !m_bdds.meet(letters, output, outputKind));
                condition = m_bdds.simplified(needed, m_bdds.either(needed, banned));
                letters = m_bdds.both(letters, m_bdds.same(output, condition));
            }
            if (condition != Bdd::False) {
                outputs.emplace_back(signal, condition);
            }
        }
        return outputs;
    }

    /// Numbers the states as a reader meets them.
    Transducer spelt(int start)
    {
        Conditions conditions(m_automaton);
        Transducer transducer;
        std::vector<int> order{start};
        QHash<int, int> places{{start, 0}};
        int named = 0;
        size_t ruleCount = 0;
        for (size_t place = 0; place < order.size(); ++place) {
            const int index = order[place];
            Transducer::State& state
                = transducer.states.emplace_back(index == done ? u"done"_s : u"s%1"_s.arg(named++));
            for (const Rule& rule : index == done ? Rules() : m_states[size_t(index)]) {
                if (!places.contains(rule.target)) {
                    places.insert(rule.target, int(order.size()));
                    order.push_back(rule.target);
                }
                state.rules.push_back({places[rule.target], conditions.of(rule.condition)});
                for (const auto& [signal, condition] : rule.outputs) {
                    state.rules.back().outputs.push_back({signal, conditions.of(condition)});
                }
            }
            ruleCount += state.rules.size();
            if (ruleCount > Transducer::mostRules) {
                throw Interruption{Interruption::Cause::Size};
            }
        }
        return transducer;
    }

    Game& m_game;
    Automaton& m_automaton;
    Bdds& m_bdds;
    Environment& m_environment;
    const Alphabet& m_alphabet;
    std::vector<Rules> m_states;
    QHash<int, int> m_stateOfNode;
};

} // namespace

Transducer strategyOf(Game& game, Automaton& automaton, Environment& environment)
{
    return Writer(game, automaton, environment).write();
}

} // namespace core::synthesis
