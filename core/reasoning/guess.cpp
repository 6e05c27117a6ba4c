#include "core/reasoning/guess.h"

#include <array>
#include <bit>

namespace core::reasoning {

namespace {

using Kind = Graph::Kind;
/// One bit for each of 64 lassos.
using Lanes = quint64;

constexpr Lanes everyLane = ~Lanes(0);

constexpr std::array infiniteOutlines{Outline{1, 0}, Outline{2, 1}, Outline{3, 2}, Outline{4, 2}, Outline{6, 2}};
/// The last step stands for the time after the end.
constexpr std::array finiteOutlines{Outline{2, 1}, Outline{3, 2}, Outline{4, 3}, Outline{5, 4}, Outline{6, 5}};
constexpr int maxLength = 6;

class Guesses {
public:
    Guesses(const Graph& graph, const Theory& theory, Ref alive)
        : m_graph(graph)
        , m_theory(theory)
        , m_alive(alive)
        , m_nodes(graph.size())
        , m_atoms(graph.atomCount())
    {
    }

    /// Draws 64 lassos and gives those that satisfy the formula.
    Lanes draw(Outline outline, Ref root, std::span<const Ref> cone);
    Lasso lasso(int lane) const;

private:
    using Steps = std::array<Lanes, maxLength>;

    Lanes random();
    void drawAtoms(std::span<const Ref> cone);
    Steps evaluate(Ref node) const;
    Steps evaluateUntil(Ref node) const;
    Lanes at(Ref ref, int step) const { return m_nodes[ref.node()][step] ^ (ref.negated() ? everyLane : 0); }

    const Graph& m_graph;
    const Theory& m_theory;
    Ref m_alive;
    Outline m_outline;
    std::vector<Steps> m_nodes;
    std::vector<Steps> m_atoms;
    quint64 m_seed = 0x9e3779b97f4a7c15;
};

Lanes Guesses::random()
{
    m_seed ^= m_seed << 13;
    m_seed ^= m_seed >> 7;
    m_seed ^= m_seed << 17;
    return m_seed;
}

void Guesses::drawAtoms(std::span<const Ref> cone)
{
    // The first lane is all false and the last all true, and those between get denser, so that the lowest lane that
    // fits has little in it.
    constexpr Lanes sparse = 0x0000'0000'000f'ffff;
    constexpr Lanes dense = 0xfff0'0000'0000'0000;
    constexpr Lanes firstLane = 1;
    constexpr Lanes lastLane = Lanes(1) << 63;
    for (const Ref node : cone) {
        for (int step = 0; m_graph.kind(node) == Kind::Atom && step < m_outline.length; ++step) {
            const Lanes bias = random();
            const Lanes drawn = (((random() & (bias | ~sparse)) | (bias & dense)) & ~firstLane) | lastLane;
            const Lanes living = step < m_outline.loopStart ? everyLane : 0;
            m_atoms[m_graph.number(node)][step] = node == m_alive ? living : drawn;
        }
    }
    for (const Form& form : m_theory.forms()) {
        Steps tighter{};
        for (const Threshold& threshold : form.thresholds) {
            Steps& values = m_atoms[m_graph.number(threshold.atom)];
            const Lanes sign = threshold.atom.negated() ? everyLane : 0;
            for (int step = 0; step < m_outline.length; ++step) {
                tighter[step] |= values[form.rigid ? 0 : step] ^ sign;
                values[step] = tighter[step] ^ sign;
            }
        }
    }
}

Guesses::Steps Guesses::evaluate(Ref node) const
{
    const Kind kind = m_graph.kind(node);
    if (kind == Kind::Atom) {
        return m_atoms[m_graph.number(node)];
    }
    if (kind == Kind::Until) {
        return evaluateUntil(node);
    }
    Steps values{};
    for (int step = 0; step < m_outline.length; ++step) {
        const int source = kind == Kind::Next ? m_outline.after(step, m_graph.number(node)) : step;
        values[step] = everyLane;
        for (const Ref operand : m_graph.operands(node)) {
            values[step] &= at(operand, source);
        }
    }
    return values;
}

Guesses::Steps Guesses::evaluateUntil(Ref node) const
{
    const auto operands = m_graph.operands(node);
    const int last = m_outline.length - 1;
    Steps values{};
    // Each pass looks one step further, and after `last` steps a lasso has nothing new to show.
    for (int pass = 0; pass <= std::min(m_graph.number(node), last); ++pass) {
        const Lanes wrapped = values[m_outline.loopStart];
        for (int step = 0; step <= last; ++step) {
            values[step] = at(operands[1], step) | (at(operands[0], step) & (step < last ? values[step + 1] : wrapped));
        }
    }
    return values;
}

Lanes Guesses::draw(Outline outline, Ref root, std::span<const Ref> cone)
{
    m_outline = outline;
    drawAtoms(cone);
    for (const Ref node : cone) {
        m_nodes[node.node()] = evaluate(node);
    }
    return at(root, 0);
}

Lasso Guesses::lasso(int lane) const
{
    Lasso result;
    Letter letter(m_atoms.size());
    for (int step = 0; step < m_outline.length; ++step) {
        for (size_t atom = 0; atom < letter.size(); ++atom) {
            letter[atom] = (m_atoms[atom][step] >> lane & 1) != 0;
        }
        if (step == m_outline.loopStart) {
            result.startLoop();
        }
        result.add(letter);
    }
    return result;
}

} // namespace

std::optional<Lasso> guessLasso(const Graph& graph, Theory& theory, Ref root, std::span<const Ref> cone, Ref alive,
                                const Deadline& deadline)
{
    constexpr int triesPerOutline = 2;
    Guesses guesses(graph, theory, alive);
    for (const Outline outline : alive == trueRef ? infiniteOutlines : finiteOutlines) {
        Lanes fitting = guesses.draw(outline, root, cone);
        for (int tries = 0; fitting != 0 && tries < triesPerOutline; ++tries, fitting &= fitting - 1) {
            Lasso lasso = guesses.lasso(std::countr_zero(fitting));
            if (theory.allows(lasso, deadline) == Answer::Yes) {
                return lasso;
            }
        }
    }
    return std::nullopt;
}

} // namespace core::reasoning
