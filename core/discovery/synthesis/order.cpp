#include "core/base/stablesort.h"
#include "core/discovery/synthesis/circuit.h"

namespace core::synthesis {
namespace {

using Kind = Circuit::Kind;

/// A node with more signals than this is wide, and any other is a clause.
constexpr size_t mostSignalsOfAClause = 4;

/// Lines up the signals as the clauses name them, starting within the largest part of the formula.
class Lineup {
public:
    Lineup(const Circuit& circuit, Ref root)
        : m_circuit(circuit)
        , m_nodes(size_t(circuit.size()))
    {
        for (int node = 0; node < circuit.size(); ++node) {
            measure(Ref(node));
        }
        visit(root);
        for (Ref ref = Circuit::signal(0); ref.node() < circuit.size() && circuit.kind(ref) == Kind::Signal;
             ref = Ref(ref.node() + 1)) {
            visit(ref);
        }
    }

    const std::vector<Ref>& line() const { return m_line; }
    bool isWide(Ref ref) const { return m_nodes[ref.node()].named.size() > mostSignalsOfAClause; }

private:
    struct Node {
        std::vector<Ref> named; ///< Its signals, or enough to make it wide.
        double weight = 1;
        bool isVisited = false;
        bool isPlaced = false;
    };

    void measure(Ref ref)
    {
        Node& node = m_nodes[ref.node()];
        if (m_circuit.kind(ref) == Kind::Signal) {
            node.named = {ref};
        }
        for (const Ref operand : m_circuit.operands(ref)) {
            node.weight += m_nodes[operand.node()].weight;
            for (const Ref signal : m_nodes[operand.node()].named) {
                if (!isWide(ref) && std::ranges::count(node.named, signal) == 0) {
                    node.named.push_back(signal);
                }
            }
        }
    }

    void visit(Ref ref)
    {
        if (std::exchange(m_nodes[ref.node()].isVisited, true)) {
            return;
        }
        if (!isWide(ref)) {
            place(m_nodes[ref.node()].named);
            return;
        }
        std::vector<Ref> operands(m_circuit.operands(ref).begin(), m_circuit.operands(ref).end());
        sortStably(operands, [this](Ref operand) { return isWide(operand) ? -m_nodes[operand.node()].weight : 0; });
        std::ranges::for_each(operands, [this](Ref operand) { visit(operand); });
    }

    void place(const std::vector<Ref>& clause)
    {
        std::vector<Ref> added;
        std::ranges::copy_if(clause, std::back_inserter(added),
                             [this](Ref signal) { return !std::exchange(m_nodes[signal.node()].isPlaced, true); });
        // A lone newcomer joins the rest of its clause.
        const auto after = added.size() == 1 && clause.size() > 1
            ? std::find_first_of(m_line.rbegin(), m_line.rend(), clause.begin(), clause.end()).base()
            : m_line.end();
        m_line.insert(after, added.begin(), added.end());
    }

    const Circuit& m_circuit;
    std::vector<Node> m_nodes;
    std::vector<Ref> m_line;
};

} // namespace

std::vector<Ref> orderOf(const Circuit& circuit, Ref root)
{
    const Lineup lineup(circuit, root);
    std::vector<Ref> order = lineup.line();
    // The places of each node's first and last signals.
    std::vector<int> firsts(size_t(circuit.size()), int(order.size()));
    std::vector<int> lasts(size_t(circuit.size()), 0);
    for (int place = 0; place < std::ssize(order); ++place) {
        firsts[order[place].node()] = lasts[order[place].node()] = place;
    }
    for (int node = 0; node < circuit.size(); ++node) {
        for (const Ref operand : circuit.operands(Ref(node))) {
            firsts[node] = std::min(firsts[node], firsts[operand.node()]);
            lasts[node] = std::max(lasts[node], lasts[operand.node()]);
        }
        if (circuit.kind(Ref(node)) > Kind::And) {
            order.emplace_back(node);
        }
    }
    // Above its signals, a wide node is unfolded in one pass, with what the state says of them already in place.
    sortStably(order, [&](Ref ref) { return lineup.isWide(ref) ? 2 * firsts[ref.node()] - 1 : 2 * lasts[ref.node()]; });
    return order;
}

} // namespace core::synthesis
