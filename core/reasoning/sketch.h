#pragma once

#include "core/reasoning/lasso.h"
#include "core/reasoning/lowering.h"

#include <bitset>

namespace core::reasoning {

/// A short lasso as one bit for each atom and step, on which formulas are evaluated at all steps at once.
/// At first no atom is ever true.
class Sketch {
public:
    static constexpr int maxLength = 128;
    using Steps = std::bitset<maxLength>;

    /// Both must outlive it, and no atom may be added. The loop must not start at the first step.
    Sketch(const Graph& graph, const Lowering& lowering, Outline outline);

    Outline outline() const { return m_outline; }
    /// The trace stays the same, so it must repeat with this outline too.
    void setOutline(Outline outline);

    Steps atom(int number) const { return m_atoms[number] & m_every; }
    void setAtom(int number, Steps steps);
    bool isChoice(Ref atom) const { return m_lowering->isChoice(Ref(atom.node())); }

    /// The steps at which it surely holds: on every round of the loop, and for every value of the parameters.
    /// So there may be steps at which neither a formula nor its negation does.
    Steps holds(Ref ref);

private:
    struct Known {
        Steps steps;
        qint64 version = 0;
    };

    Steps evaluate(Ref ref);
    Steps evaluateUntil(Ref ref);
    Steps shifted(Steps steps, Direction direction, bool beforeStart) const;

    const Graph* m_graph;
    const Lowering* m_lowering;
    Outline m_outline;
    Steps m_every;
    std::vector<Steps> m_atoms; ///< Written out to maxLength.
    std::vector<Known> m_known; ///< By Ref::index().
    qint64 m_version = 1;
};

/// A distance that leads to the same steps in either direction, and is below twice the length.
inline int shortened(int distance, Outline outline)
{
    return distance <= outline.length ? distance : outline.length + (distance - outline.length) % outline.period();
}

} // namespace core::reasoning
