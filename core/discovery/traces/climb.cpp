#include "core/discovery/traces/climb.h"

#include <map>

namespace core::traces {
namespace {

using enum Connective;

/// An operator or atom must be worth this much less error.
constexpr double costOfANode = 0.003;

/// A tree with the values of all its nodes, for trying others in the place of one.
class Draft {
public:
    struct Node {
        const Tree* tree = nullptr;
        int parent = -1;
        int size = 0; ///< Its first operand follows it, and its second follows all of the first.
        Values values;
    };

    Draft(const Tape& tape, Tree tree)
        : m_tape(tape)
        , m_tree(std::move(tree))
        , m_scratch{Values(tape.words()), Values(tape.words())}
    {
        add(m_tree, -1);
    }
    Q_DISABLE_COPY_MOVE(Draft)
    ~Draft() = default;

    int size() const { return int(m_nodes.size()); }
    const Node& operator[](int node) const { return m_nodes[size_t(node)]; }
    size_t work() const { return m_work; }

    /// The values of the whole if a node had these. They last until the next call.
    const Word* valuesWith(int node, const Word* values)
    {
        for (size_t turn = 0; node > 0; turn ^= 1) {
            const int parent = (*this)[node].parent;
            const Tree& tree = *(*this)[parent].tree;
            const int first = parent + 1;
            const Word* other = isBinary(tree.connective)
                ? (*this)[node == first ? first + (*this)[first].size : first].values.data()
                : nullptr;
            Word* out = m_scratch.at(turn).data();
            node == first ? m_tape.apply(tree, values, other, out) : m_tape.apply(tree, other, values, out);
            m_work += m_tape.words() * (tree.connective == Later ? 64 : 1);
            values = out;
            node = parent;
        }
        return values;
    }

    Tree with(int node, Tree part) const
    {
        Tree tree = m_tree;
        Tree* place = &tree;
        for (int at = 0; at != node;) {
            const int second = at + 1 + (*this)[at + 1].size;
            place = &place->operands[node < second ? 0 : 1];
            at = node < second ? at + 1 : second;
        }
        *place = std::move(part);
        return tree;
    }

private:
    void add(const Tree& tree, int parent)
    {
        const int index = size();
        m_nodes.push_back({&tree, parent});
        std::array<const Word*, 2> operands{};
        for (size_t place = 0; place < tree.operands.size(); ++place) {
            const int operand = size();
            add(tree.operands[place], index);
            operands.at(place) = (*this)[operand].values.data();
        }
        Node& node = m_nodes[size_t(index)];
        node.size = size() - index;
        node.values.resize(m_tape.words());
        m_tape.apply(tree, operands[0], operands[1], node.values.data());
        m_work += 8 * m_tape.words();
    }

    const Tape& m_tape;
    Tree m_tree;
    std::vector<Node> m_nodes;
    std::array<Values, 2> m_scratch;
    size_t m_work = 0;
};

class Climb {
public:
    Climb(const Table& table, int bound)
        : m_table(table)
        , m_tape(table.tape())
        , m_bound(bound)
        , m_inner(m_tape.words())
        , m_outer(m_tape.words())
    {
    }

    std::optional<Tree> run(int visits, const reasoning::Deadline& deadline)
    {
        constexpr size_t starts = 4;
        m_room = size_t(visits);
        for (const Tree& tree : nearest(m_table, starts)) {
            offer(m_tape.valuesOf(tree).data(), tree.size(), [&] { return tree; });
        }
        while (!m_found && !m_open.empty() && m_room > 0) {
            Draft draft(m_tape, std::move(m_open.extract(m_open.begin()).mapped()));
            --m_room;
            for (int node = 0; node < draft.size() && !deadline.expired(); ++node) {
                replace(draft, node);
                extend(draft, node);
            }
        }
        return m_found;
    }

private:
    template <typename Make>
    void offer(const Word* values, int size, const Make& make)
    {
        const double error = m_tape.error(values);
        const double cost = error + costOfANode * size;
        if (size >= m_bound) {
            return;
        }
        if (error == 0) {
            m_found = make();
            m_bound = size;
        } else if ((m_open.size() <= m_room || cost < m_open.rbegin()->first)
                   && m_seen.insert(m_tape.verdictHashOf(values) + 2 * Word(size))) {
            m_open.emplace(cost, make());
            if (m_open.size() > m_room + 1) {
                m_open.erase(std::prev(m_open.end()));
            }
        }
    }

    /// `growth` is by how much the part is larger than the node.
    template <typename Make>
    void tryPart(Draft& draft, int node, const Word* values, int growth, const Make& make)
    {
        if (draft.size() + growth < m_bound) {
            offer(draft.valuesWith(node, values), draft.size() + growth, [&] { return draft.with(node, make()); });
        }
    }

    void replace(Draft& draft, int node)
    {
        constexpr size_t mostParts = 200;
        const int size = draft[node].size;
        for (size_t part = 0, count = std::min(m_table.countUpTo(3), mostParts); part < count; ++part) {
            tryPart(draft, node, m_table.valuesAt(part), m_table.sizeAt(part) - size,
                    [&] { return m_table.treeAt(part); });
        }
        for (int inner = node + 1; inner < node + size; ++inner) {
            tryPart(draft, node, draft[inner].values.data(), draft[inner].size - size,
                    [&] { return *draft[inner].tree; });
        }
    }

    void extend(Draft& draft, int node)
    {
        const Tree& tree = *draft[node].tree;
        for (const Connective connective : m_table.unary()) {
            m_tape.apply(connective, draft[node].values.data(), nullptr, m_inner.data());
            tryPart(draft, node, m_inner.data(), 1, [&] { return Tree::of(connective, tree); });
        }
        for (size_t part = 0, count = m_table.countUpTo(std::min(2, m_bound - draft.size() - 2)); part < count;
             ++part) {
            for (const Connective connective : m_table.binary()) {
                join(draft, node, connective, part, Side::Right);
                if (connective != And && connective != Or) {
                    join(draft, node, connective, part, Side::Left);
                }
            }
        }
    }

    /// That on which the node stands.
    enum class Side { Left, Right };

    /// A junction seldom helps before its temporal operator is there too, so F(a ∧ ·) and G(a → ·) are single edits.
    void join(Draft& draft, int node, Connective connective, size_t part, Side side)
    {
        const Word* own = draft[node].values.data();
        const Word* other = m_table.valuesAt(part);
        const bool left = side == Side::Left;
        m_tape.apply(connective, left ? own : other, left ? other : own, m_inner.data());
        const auto make = [&] {
            return left ? Tree::of(connective, *draft[node].tree, m_table.treeAt(part))
                        : Tree::of(connective, m_table.treeAt(part), *draft[node].tree);
        };
        tryPart(draft, node, m_inner.data(), 1 + m_table.sizeAt(part), make);
        const Connective outer = connective == And ? Eventually : Always;
        if (connective < Until && std::ranges::count(m_table.unary(), outer) > 0) {
            m_tape.apply(outer, m_inner.data(), nullptr, m_outer.data());
            tryPart(draft, node, m_outer.data(), 2 + m_table.sizeAt(part), [&] { return Tree::of(outer, make()); });
        }
    }

    const Table& m_table;
    const Tape& m_tape;
    int m_bound;
    size_t m_room = 0; ///< Visits that are left.
    std::multimap<double, Tree> m_open; ///< By cost.
    HashSet m_seen;
    Values m_inner;
    Values m_outer;
    std::optional<Tree> m_found;
};

/// The smallest that will do of the first `parts` formulas of the table, or of the node's own nearest parts.
std::optional<Tree> smallerPart(const Table& table, Draft& draft, int node, size_t parts)
{
    constexpr int mostInner = 24;
    const auto fits = [&](const Word* values) { return table.tape().separates(draft.valuesWith(node, values)); };
    int bound = draft[node].size;
    std::optional<Tree> best;
    const int second = bound > 1 ? node + 1 + draft[node + 1].size : node;
    for (int inner = node + 1; inner < node + draft[node].size; ++inner) {
        if ((inner < node + mostInner || inner == second) && draft[inner].size < bound
            && fits(draft[inner].values.data())) {
            bound = draft[inner].size;
            best = *draft[inner].tree;
        }
    }
    for (size_t part = 0, count = std::min(table.countUpTo(bound - 1), parts); part < count; ++part) {
        if (fits(table.valuesAt(part))) {
            return table.treeAt(part);
        }
    }
    return best;
}

} // namespace

std::vector<Tree> nearest(const Table& table, size_t count)
{
    std::map<double, size_t> best;
    for (size_t index = 0; index < table.count(); ++index) {
        const double cost = table.tape().error(table.valuesAt(index)) + costOfANode * table.sizeAt(index);
        if (best.size() < count || cost < best.rbegin()->first) {
            best.emplace(cost, index);
        }
        if (best.size() > count) {
            best.erase(std::prev(best.end()));
        }
    }
    std::vector<Tree> trees;
    trees.reserve(best.size());
    for (const auto& [cost, index] : best) {
        trees.push_back(table.treeAt(index));
    }
    return trees;
}

std::optional<Tree> climb(const Table& table, int bound, int visits, const reasoning::Deadline& deadline)
{
    return Climb(table, bound).run(visits, deadline);
}

Tree shrunk(const Table& table, Tree tree, size_t effort, const reasoning::Deadline& deadline)
{
    // A node is about a quarter of the tree's size from its root, and half of the effort is for looking again.
    const auto size = size_t(tree.size());
    const size_t parts = std::max(effort / (table.tape().words() * size * (size / 2 + 1)), table.countUpTo(1));
    size_t work = 0;
    for (int node = 1, unchanged = 0; unchanged < tree.size() && work < effort && !deadline.expired();) {
        Draft draft(table.tape(), tree);
        std::optional<Tree> part;
        for (; !part && unchanged < draft.size() && work + draft.work() < effort; ++node, ++unchanged) {
            node %= draft.size();
            part = smallerPart(table, draft, node, parts);
        }
        work += draft.work();
        if (part) {
            tree = draft.with(--node, std::move(*part));
            unchanged = 0;
        }
    }
    return tree;
}

} // namespace core::traces
